"""Comparing a translation with its English: formulas, numbers, code and links must be the same."""

import ast
import re
from collections.abc import Callable

from markdown_it import MarkdownIt

from helpers.course.translation.messages import Message

_CODE = re.compile(r"(?s)```.*?```|`[^`\n]+`")
_FORMULA = re.compile(r"(?s)(?<!\\)\$\$.+?\$\$|(?<!\\)\$(?:[^$\n\\]|\\.)+\$")
_FIELD = re.compile(r"<<\w+(?::[^<>]*)?>>")
_FORMAT_FIELD = re.compile(r"\{\w*(?:[!:][^{}]*)?\}|%\(\w+\)[sd]")
_LINK = re.compile(r"\]\(([^)]*)\)")
_TAG = re.compile(r"</?(?:details|summary|a|b|br|kbd|img|div|span|p|sub|sup|code)\b[^<>]*>")
_NUMBER = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?")

# A translation may write in digits what the English spells out.
_COUNTING = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty"
)
_SPELT = {word: str(value) for value, word in enumerate(_COUNTING.split())} | {
    "thirty": "30",
    "forty": "40",
    "fifty": "50",
    "sixty": "60",
    "seventy": "70",
    "eighty": "80",
    "ninety": "90",
    "hundred": "100",
    "thousand": "1000",
    "million": "100",  # 100만
    "billion": "10",  # 10억
    "second": "2",
    "twice": "2",
    "doubl": "2",
    "half": "2",
    "quadratic": "2",
    "third": "3",
    "cubic": "3",
    "quarter": "4",
    "fifth": "5",
    "decade": "10",
}


def differences(message: Message, translation: str) -> list[str]:
    """Say in what a translation differs from its English, other than its words."""
    english = message.plural or message.text
    if message.kind == "code":
        return _in_code(english, translation)
    checks: dict[str, Callable[[str], set[str]]] = {
        "code": lambda text: set(map(_code_span, _CODE.findall(text))),
        "formulas": _formulas,
        "fields": lambda text: set(_FIELD.findall(text)),
        "links": lambda text: set(_LINK.findall(_prose(text))),
    }
    if message.kind == "message":
        checks["fields"] = lambda text: set(_FORMAT_FIELD.findall(text))
    found = [
        f"Its {name} differ: {sorted(take(english) ^ take(translation))}"
        for name, take in checks.items()
        if take(english) != take(translation)
    ]
    found += _in_numbers(_prose(english), _prose(translation))
    if _structure(english) != _structure(translation):
        found.append("Its headings, list items, table rows or HTML tags differ.")
    if message.kind == "markdown" and _loose_stars(translation) > _loose_stars(english):
        found.append("Some * would show. Emphasis cannot end in a bracket just before a letter.")
    return found


def _code_span(span: str) -> str:
    return re.sub(r"(?m) *# .*$", "", span)  # comments are translated


def _formulas(text: str) -> set[str]:
    formulas = _FORMULA.findall(_CODE.sub("", text))
    return {re.sub(r"\\text\{[^}]*\}|\\[;, ]|\s|[.,](?=\s*\$)", "", each) for each in formulas}


def _prose(text: str) -> str:
    return _FORMULA.sub("x", _FIELD.sub("x", _CODE.sub("x", text)))


def _in_numbers(english: str, translation: str) -> list[str]:
    def numbers(text: str) -> set[str]:
        return {each.replace(",", "") for each in _NUMBER.findall(_FORMAT_FIELD.sub("", text))}

    spelt = {digits for word, digits in _SPELT.items() if re.search(rf"(?i)\b{word}", english)}
    allowed = numbers(english) | spelt | {"1"}  # "a year" and "per unit" are 1년 and 1단위
    differing = (numbers(english) - numbers(translation)) | (numbers(translation) - allowed)
    return [f"Its numbers differ: {sorted(differing)}"] if differing else []


def _structure(text: str) -> list[str]:
    prose = _prose(text)
    return re.findall(r"(?m)^(?:#+ |- |\d+\. |\|)", prose) + _TAG.findall(prose)


def _loose_stars(text: str) -> int:
    """Count the stars that Markdown would show as they are."""
    as_marks = _FORMULA.sub("(x)", _FIELD.sub("0", _CODE.sub("(x)", text)))
    return _MARKDOWN.render(as_marks).count("*")


_MARKDOWN = MarkdownIt("commonmark", {"html": False})


def _in_code(english: str, translation: str) -> list[str]:
    try:
        (skeleton, words), (new_skeleton, new_words) = _parsed(english), _parsed(translation)
    except SyntaxError as error:
        return [f"It is not Python: {error}"]
    if skeleton != new_skeleton:
        return ["Its code differs. Only comments and the words in strings may change."]
    return _in_numbers(words, new_words)


def _parsed(source: str) -> tuple[str, str]:
    """Return code with its strings emptied, and the text of its strings and comments."""
    tree, words = ast.parse(source), re.findall(r"# .*", source)
    for node in ast.walk(tree):
        if isinstance(node, ast.FormattedValue) and node.format_spec:
            node.format_spec = ast.Name(ast.unparse(node.format_spec))  # a format is not words
    for node in ast.walk(tree):
        if isinstance(node, ast.JoinedStr):  # its fields may come in another order
            words += [str(part.value) for part in node.values if isinstance(part, ast.Constant)]
            fields = [part for part in node.values if not isinstance(part, ast.Constant)]
            node.values = sorted(fields, key=ast.dump)
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            words.append(node.value)
            node.value = ""
    return ast.dump(tree), " ".join(words)
