"""A docstring's examples as code that runs when it is pasted into a new Python."""

import ast
import doctest
import inspect
import re
import sys
import textwrap
from collections.abc import Mapping
from typing import Any

import helpers
from helpers import explorers

_EXAMPLES = re.compile(r"^>>> .*(?:\n.+)*", re.MULTILINE)  # up to a blank line


def make_runnable(_app: Any, _kind: str, _name: str, thing: Any, _: Any, lines: list[str]) -> None:
    """Rewrite a docstring for Sphinx: imports first, no prompts, and results as comments."""
    owner = getattr(thing, "fget", None) or getattr(thing, "func", thing)  # of a property
    module = sys.modules.get(getattr(owner, "__module__", ""))
    known = dict(vars(module)) if module else {}

    def rewrite(found: re.Match[str]) -> str:
        examples = doctest.DocTestParser().get_examples(found[0])
        imports = _imports("".join(each.source for each in examples), known)
        code = "\n\n".join(filter(None, [imports, "".join(map(_as_code, examples))]))
        return f".. code-block:: python\n\n{textwrap.indent(code, '   ')}"

    lines[:] = _EXAMPLES.sub(rewrite, "\n".join(lines)).split("\n")


def _as_code(example: doctest.Example) -> str:
    code = re.sub(r" *# doctest:.*", "", example.source)
    if hasattr(ast.parse(code).body[-1], "body"):
        code += "\n"  # at Python's prompt, a blank line ends a block
    return code + textwrap.indent(example.want.replace("<BLANKLINE>", ""), "# ")


def _imports(source: str, known: Mapping[str, Any]) -> str:
    """Return imports for the names that a doctest takes from its own module."""
    nodes = list(ast.walk(ast.parse(source)))
    names = [node for node in nodes if isinstance(node, ast.Name)]
    bound = {name.id for name in names if isinstance(name.ctx, ast.Store)}
    bound |= {node.asname or node.name for node in nodes if isinstance(node, ast.alias)}
    lines = []
    for name in sorted({each.id for each in names} & set(known) - bound):
        value = known[name]
        if name in dir(helpers) and getattr(helpers, name) is value:
            lines.append(f"from helpers import {name}")
        elif inspect.ismodule(value):
            lines.append(f"import {value.__name__} as {name}".replace(f" {name} as ", " "))
        else:
            lines.append(f"from {_home(name, value, known['__name__'])} import {name}")
    return "\n".join(sorted(lines, key=lambda line: (line.startswith("from"), line)))


def _home(name: str, value: Any, module: str) -> str:
    """Return the outermost package that offers a name, such as helpers.plots."""
    parts = module.split(".")
    packages = [explorers.__name__]  # which offers what the lessons' packages define
    packages += [".".join(parts[:count]) for count in range(1, len(parts) + 1)]
    return next(each for each in packages if getattr(sys.modules[each], name, None) is value)
