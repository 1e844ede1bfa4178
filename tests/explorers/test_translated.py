"""In another language, an explorer has other words and the same numbers."""

import gettext
import html
import re

import numpy as np
import pytest
import vl_convert

from helpers import explorers, language

X, Y = [1, 2, 3, 4], [2, 4, 7, 8]
TWO = {"a": X, "b": [1, 3, 2, 5]}
NOISE = np.random.default_rng(0).normal(size=(20, 5))
ARGUMENTS = {
    "credit_officers": ([20, 40], [[7, 9], [10, 11]], lambda x: 6 + 0.1 * x),
    "one_guess": ([10, 11, 16],),
    "line_by_hand": (X, Y),
    "line_and_bowl": (X, Y),
    "degree_and_error": (X, Y, np.square, 1.0, 2),
    "noise_columns": (NOISE[:, 1:], NOISE[:, 0], 10),
    "learning_rate": (X, Y),
    "stray_point": (X, Y, 3, "y", (0, 10)),
    "sampling_distribution": (X, 0, 2, 1),
    "weight_budget": (TWO, Y),
    "arriving_points": (X, Y, [1, 5], 1),
    "components_kept": (TWO, Y, [1, 2]),
    "group_lines": ([1, 2, 1, 2], Y, ["a", "a", "b", "b"]),
}
NAMES = [name for name in explorers.__all__ if name.islower()]
OPENING, CLOSING = "【'\"\\", "】"


class Bracketed(gettext.NullTranslations):
    def gettext(self, message):
        return OPENING + message + CLOSING


def drawn(explorer):
    """Return the outlines of an explorer's marks, and all the text that it shows."""
    svg = vl_convert.vegalite_to_svg(explorer.spec, vl_version="5.21")
    marks = re.findall(r'<g class="mark-(?!text|group)\w+ role-mark.*?</g>', svg)
    texts = [html.unescape(text) for text in re.findall(r">([^<]+)</text>", svg)]
    for control in explorer.spec["params"]:
        bind = control["bind"]
        texts += [bind["name"], *bind.get("labels", bind.get("options", []))]
    return re.findall(r' (?:d|transform|x2|y2)="([^"]*)"', "".join(marks)), [*texts, explorer.alt]


@pytest.mark.parametrize("name", NAMES)
def test_only_the_words_change(name, monkeypatch):
    build, arguments = getattr(explorers, name), ARGUMENTS.get(name, ())
    marks, texts = drawn(build(*arguments))
    monkeypatch.setattr(language, "catalogue", lambda code, domain: Bracketed())
    new_marks, new_texts = drawn(build(*arguments))

    assert marks and new_marks == marks
    assert [text.replace(OPENING, "").replace(CLOSING, "") for text in new_texts] == texts
    unmarked = [re.sub("【.*】", "", text) for text in new_texts]
    assert not [text for text in unmarked if re.search("[a-z]{3}", text.replace("E_out", ""))]
