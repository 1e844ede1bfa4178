"""Making a page light, and its formulas fit a phone."""

import hashlib
import io
import re
from base64 import b64decode
from pathlib import Path

from PIL import Image

_PICTURE = re.compile(
    r'<img src="data:image/png;base64,([^"]+)"( alt="[^"]*")(?: width="([\d.]+)")?>'
)
_INLINE = re.compile(r'<span class="math[^"]*">\\\(([^<]{30,}?)\\\)</span>')
_TOKEN = re.compile(r"\\[a-zA-Z]+|\\.|.", re.DOTALL)
_OPENING = {"{", "(", r"\left", r"\begin"}
_CLOSING = {"}", ")", r"\right", r"\end"}


def as_files(html: str, folder: Path, linked: bool) -> str:
    """Move pictures into ``folder``, beside the page. Each loads when a reader comes near it.

    A ``linked`` one opens by itself on a tap, to be enlarged.
    """

    def move(found: re.Match[str]) -> str:
        content = b64decode(found[1])
        file = folder / f"{hashlib.sha256(content).hexdigest()[:16]}.png"
        folder.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)
        across, down = Image.open(io.BytesIO(content)).size
        width = float(found[3] or across)
        address = f"{folder.name}/{file.name}"
        size = f'width="{width:.0f}" height="{width * down / across:.0f}"'
        image = f'<img src="{address}"{found[2]} {size} loading="lazy">'
        return f'<a href="{address}">{image}</a>' if linked else image

    return _PICTURE.sub(move, html)


def breakable(html: str) -> str:
    """Let long formulas in a sentence break before an equals sign, which MathJax 3 does not."""

    def split(found: re.Match[str]) -> str:
        pieces, depth = [""], 0
        for token in _TOKEN.findall(found[1]):
            depth += (token in _OPENING) - (token in _CLOSING)
            if token in ("=", r"\approx") and depth == 0 and pieces[-1].strip():
                pieces.append("{}")  # which keeps the space before the sign
            pieces[-1] += token
        return "<wbr>".join(rf'<span class="math">\({piece}\)</span>' for piece in pieces)

    return _INLINE.sub(split, html)
