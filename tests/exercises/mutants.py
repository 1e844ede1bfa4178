"""Small wrong edits to a solution's source, of the kinds that students make."""

import ast
import copy

COMPARISONS = {
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
}
OPPOSITES = {ast.Add: ast.Sub, ast.Sub: ast.Add, ast.Mult: ast.Div, ast.Div: ast.Mult}
CLIPS = ["at_least_0", "at_most_1"]
PRELUDE = """
import numpy
def at_least_0(value): return numpy.maximum(value, 0)
def at_most_1(value): return numpy.minimum(value, 1)
"""


def changed(node, **fields):
    node = copy.deepcopy(node)
    for name, value in fields.items():
        setattr(node, name, value)
    return node


def replacements(node):
    """Yield what a student might have written in place of a node."""
    if isinstance(node, ast.Compare):
        for position, comparison in enumerate(node.ops):
            for other in COMPARISONS.get(type(comparison), []):
                yield changed(node, ops=[*node.ops[:position], other(), *node.ops[position + 1 :]])
    if isinstance(node, ast.BinOp | ast.AugAssign) and type(node.op) in OPPOSITES:
        yield changed(node, op=OPPOSITES[type(node.op)]())
        if isinstance(node, ast.BinOp):
            yield from (node.left, node.right)
    if isinstance(node, ast.UnaryOp):
        yield node.operand
    if isinstance(node, ast.Call) and ast.unparse(node.func) in ("abs", "np.abs", "np.sqrt"):
        yield node.args[0]
    if isinstance(node, ast.Call) and ast.unparse(node.func) == "len":
        yield ast.BinOp(node, ast.Sub(), ast.Constant(1))
    if isinstance(node, ast.Constant) and type(node.value) is int:
        yield from (ast.Constant(node.value + 1), ast.Constant(node.value - 1))


def clipped(value):
    """Yield a returned value with itself, or one of its entries, clipped."""
    if isinstance(value, ast.Tuple):
        for position, entry in enumerate(value.elts):
            for new in clipped(entry):
                yield changed(
                    value, elts=[*value.elts[:position], new, *value.elts[position + 1 :]]
                )
    else:
        yield from (ast.Call(ast.Name(clip), [value], []) for clip in CLIPS)


class Swap(ast.NodeTransformer):
    def __init__(self, old, new):
        self.old, self.new = old, new

    def visit(self, node):
        return self.new if node is self.old else self.generic_visit(node)


def mutants(source, name):
    """Yield each mutant function, with the line in which it differs from the source."""
    original = ast.parse(source)
    lines = ast.unparse(original).splitlines()
    for position, node in enumerate(ast.walk(original)):
        news = list(replacements(node))
        if isinstance(node, ast.Return):
            news = [ast.Return(value) for value in clipped(node.value)]
        for new in news:
            tree = copy.deepcopy(original)
            text = ast.unparse(Swap(list(ast.walk(tree))[position], new).visit(tree))
            differing = [line.strip() for line in text.splitlines() if line not in lines]
            if differing:
                namespace = {}
                exec(PRELUDE + text, namespace)
                yield differing[0], namespace[name]
