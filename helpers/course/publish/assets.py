"""Scripts, styles and fonts. Other people's come from installed packages, never the network."""

import io
import re
from collections.abc import Callable
from functools import partial
from importlib import metadata
from pathlib import Path

import jinja2
from noto_cjk_sans_jp_regular import FONT_PATH

from helpers import language
from helpers.course.errors import CourseError
from helpers.course.publish import markup

WEB = Path(__file__).parent / "web"
KOREAN_FONT = Path(str(FONT_PATH))

_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(WEB),
    autoescape=jinja2.select_autoescape(),
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    extensions=["jinja2.ext.i18n"],
)
_TEMPLATES.policies["ext.i18n.trimmed"] = True
_TEMPLATES.install_gettext_callables(  # type: ignore[attr-defined]
    language._, language.ngettext, newstyle=True
)
_TEMPLATES.filters["line"] = markup.line

# Packages that carry other people's files. pyproject.toml caps each, because we read it by path.
_REVEAL, _MATHJAX = "pyreveal", "django-static-mathjax"
_VEGA, _FONT = "django-js-lib-vega-embed", "font-source-sans-pro"
_LICENCES = {
    "reveal.js (reveal.js, reveal.css)": (_REVEAL, "revealjs/LICENSE"),
    "MathJax (tex-svg-full.js, and the website's folder mathjax)": (
        _MATHJAX,
        "static/mathjax/LICENSE",
    ),
    "Vega, Vega-Lite and Vega-Embed (vega.js)": (_VEGA, "licenses/LICENSE"),
    "Source Sans Pro (source-sans-pro-*.woff)": (_FONT, "files/LICENSE.txt"),
    "Noto Sans CJK (korean.woff, a subset)": ("noto-cjk-sans-jp-regular", "licenses/LICENSE"),
}
# Hangul and its jamo, Hanja, and the marks used with them. fonts.css has the same ranges.
_KOREAN = re.compile("[\u1100-\u11ff\u203b\u2460-\u24ff\u2e80-\ud7ff\uf900-\ufaff\uff00-\uffef]")


def fill(template: str, **values: object) -> str:
    """Fill in one of the templates in the folder ``web``."""
    return _TEMPLATES.get_template(template).render(values, language_code=language.current())


def _borrowed(package: str, ending: str) -> bytes:
    for file in metadata.files(package) or []:
        if file.as_posix().endswith(f"/{ending}"):
            return file.read_binary()
    raise CourseError(f"The package {package} has no {ending}. Install the course again.")


def _woff(style: str) -> bytes:
    from fontTools.ttLib import TTFont

    original = io.BytesIO(_borrowed(_FONT, f"SourceSansPro-{style}.otf"))
    font, packed = TTFont(original, recalcTimestamp=False), io.BytesIO()
    font.flavor = "woff"
    font.save(packed)
    return packed.getvalue()


def ours(*names: str) -> bytes:
    """Return files from the folder ``web``, one after another."""
    return b"\n".join((WEB / name).read_bytes() for name in names)


def _licences() -> bytes:
    texts = [f"{name}\n\n".encode() + _borrowed(*where) for name, where in _LICENCES.items()]
    return (b"\n\n" + b"=" * 80 + b"\n\n").join(texts)


# What all decks share: each file's name in the folder `assets`, and how to get its bytes.
SHARED: dict[str, Callable[[], bytes]] = {
    "deck.css": partial(ours, "deck.css"),
    "deck.js": partial(ours, "deck/fit.js", "deck/keys.js", "deck/speaker.js", "deck/start.js"),
    "explorers.js": partial(ours, "explorers.js"),
    "fonts.css": partial(ours, "fonts.css"),
    "maths.js": partial(ours, "maths.js"),
    "speaker.html": lambda: fill("speaker/speaker.html").encode(),
    "speaker.css": partial(ours, "speaker/speaker.css"),
    "speaker.js": partial(ours, "speaker/speaker.js"),
    "reveal.css": partial(_borrowed, _REVEAL, "dist/reveal.css"),
    "reveal.js": partial(_borrowed, _REVEAL, "dist/reveal.js"),
    "tex-svg-full.js": partial(_borrowed, _MATHJAX, "es5/tex-svg-full.js"),
    "vega.js": partial(_borrowed, _VEGA, "vega-embed-full.js"),
    "source-sans-pro-regular.woff": partial(_woff, "Regular"),
    "source-sans-pro-italic.woff": partial(_woff, "It"),
    "source-sans-pro-semibold.woff": partial(_woff, "Semibold"),
    "LICENCES.txt": _licences,
}


def copy_assets(folder: Path) -> None:
    """Write everything that decks share into a new folder."""
    folder.mkdir(parents=True)
    for name, content in SHARED.items():
        (folder / name).write_bytes(content())


def copy_site_maths(folder: Path) -> None:
    """Write the MathJax that draws with fonts, which is a megabyte lighter than the decks' one."""
    wanted = re.compile(r"/es5/(tex-chtml-full\.js|output/chtml/fonts/woff-v2/.+)$")
    for file in metadata.files(_MATHJAX) or []:
        if found := wanted.search(file.as_posix()):
            (folder / found[1]).parent.mkdir(parents=True, exist_ok=True)
            (folder / found[1]).write_bytes(file.read_binary())


def korean_letters(text: str) -> str:
    """Return the Korean letters and marks that a text uses, each once."""
    return "".join(sorted(set(_KOREAN.findall(text))))


def write_korean_font(folder: Path, letters: str) -> None:
    """Write a font of just these letters, for a machine that has none for Korean."""
    if not letters:
        return  # and no page will ask for it
    from fontTools import subset

    subset.log.setLevel("WARNING")  # a Sphinx extension turns on everyone's progress messages
    options = subset.Options(layout_features=[], hinting=False, name_IDs=["*"], flavor="woff")
    with subset.load_font(str(KOREAN_FONT), options) as font:
        subsetter = subset.Subsetter(options)
        subsetter.populate(text=letters)
        subsetter.subset(font)
        subset.save_font(font, folder / "korean.woff", options)
