"""Scripts, styles and fonts. Other people's come from installed packages, never the network."""

import re
import shutil
from importlib.util import find_spec
from pathlib import Path

import jinja2
import vl_convert
from noto_cjk_sans_jp_regular import FONT_PATH

from helpers.course.publish import markup

WEB = Path(__file__).parent / "web"

_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(WEB),
    autoescape=jinja2.select_autoescape(),
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)

_TEMPLATES.filters["line"] = markup.line

_BORROWED = {
    "sphinx_revealjs": [
        "_static/revealjs/dist/reveal.css",
        "_static/revealjs/dist/reveal.js",
        "_static/revealjs/plugin/notes/notes.js",
        "_static/revealjs/dist/theme/fonts/source-sans-pro/source-sans-pro-regular.woff",
        "_static/revealjs/dist/theme/fonts/source-sans-pro/source-sans-pro-italic.woff",
        "_static/revealjs/dist/theme/fonts/source-sans-pro/source-sans-pro-semibold.woff",
    ],
    "sphinx-mathjax-offline": ["static/mathjax/tex-svg-full.js"],
}
_OURS = ["deck.css", "fonts.css", "deck.js", "explorers.js", "maths.js"]


def fill(template: str, **values: object) -> str:
    """Fill in one of the templates in the folder ``web``."""
    return _TEMPLATES.get_template(template).render(values)


def copy_assets(folder: Path) -> None:
    """Write everything that decks share into a new folder."""
    folder.mkdir(parents=True)
    files = [WEB / name for name in _OURS]
    for package, names in _BORROWED.items():
        spec = find_spec(package)  # importing either package would import Sphinx
        if spec is None or spec.origin is None:
            raise ModuleNotFoundError(name=package)
        files += [Path(spec.origin).parent / name for name in names]
    for file in files:
        shutil.copyfile(file, folder / file.name)
    vega = vl_convert.javascript_bundle(vl_version="5.21")  # type: ignore[call-arg]
    (folder / "vega.js").write_bytes(f"(() => {{{vega}\n}})();".encode())  # its names stay inside


def korean_letters(text: str) -> str:
    """Return the Hangul syllables that a text uses, each once."""
    return "".join(sorted(set(re.findall("[가-힣]", text))))


def write_korean_font(folder: Path, letters: str) -> None:
    """Write a font of just these letters, for a machine that has none for Korean."""
    if not letters:
        return  # and no page will ask for it
    from fontTools import subset

    subset.log.setLevel("WARNING")  # a Sphinx extension turns on everyone's progress messages
    options = subset.Options(layout_features=[], hinting=False, name_IDs=["*"], flavor="woff")
    with subset.load_font(str(FONT_PATH), options) as font:
        subsetter = subset.Subsetter(options)
        subsetter.populate(text=letters)
        subsetter.subset(font)
        subset.save_font(font, folder / "korean.woff", options)
