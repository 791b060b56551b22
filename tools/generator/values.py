"""Evaluates the C expressions that the registry gives as the values of constants."""

import ast
import operator
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from .errors import RegistryError

_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.UAdd: operator.pos,
    ast.USub: operator.neg,
    ast.Sub: operator.sub,
    ast.LShift: operator.lshift,
    ast.BitOr: operator.or_,
}
_CAST = r"\((cl_\w+)\)"
_FLOAT_SUFFIX = r"(\.\d*(?:e[-+]?\d+)?)f\b"
_INTEGER_SUFFIX = r"\b(0x[0-9a-fA-F]+|\d+)(?:ULL|LL|U)\b"
_FLOAT_OVERFLOW = 2.0**128


@dataclass(frozen=True)
class Value:
    number: int | float
    c_type: str


def evaluate(expression: str, names: Mapping[str, str]) -> Value:
    """The value of `expression`, in which `names` stand for other expressions."""
    if expression == "SIZE_MAX":
        return Value(-1, "size_t")
    expanded = _expand(expression, names)
    python = re.sub(_CAST, "", expanded)
    python = re.sub(_INTEGER_SUFFIX, r"\1", re.sub(_FLOAT_SUFFIX, r"\1", python))
    c_type = _stated_type(expanded)
    try:
        number = _fold(ast.parse(python.strip(), mode="eval").body, c_type)
    except (SyntaxError, TypeError, ValueError) as error:
        raise RegistryError(f"cannot evaluate '{expression}'") from error
    return Value(number, c_type or _smallest_type(number))


def _expand(expression: str, names: Mapping[str, str]) -> str:
    def replace(name: re.Match[str]) -> str:
        if name[0] not in names:
            raise RegistryError(f"'{expression}' uses the unknown constant {name[0]}")
        others = {key: text for key, text in names.items() if key != name[0]}  # Ends any cycle.
        return f"({_expand(names[name[0]], others)})"

    return re.sub(r"\bCL_\w+", replace, expression)


def _stated_type(expression: str) -> str | None:
    if cast := re.search(_CAST, expression):
        return cast[1]
    return "cl_float" if re.search(_FLOAT_SUFFIX, expression) else None


def _smallest_type(number: int | float) -> str:
    if isinstance(number, float):
        return "cl_double"
    if number < 2**31:
        return "cl_int"
    return "cl_uint" if number < 2**32 else "cl_ulong"


def _fold(node: ast.expr, c_type: str | None) -> int | float:
    if isinstance(node, ast.Constant) and isinstance(node.value, (int, float)):
        overflows = c_type == "cl_float" and node.value >= _FLOAT_OVERFLOW
        return float("inf") if overflows else node.value
    if isinstance(node, ast.UnaryOp):
        operation: ast.AST = node.op
        operands = [node.operand]
    elif isinstance(node, ast.BinOp):
        operation = node.op
        operands = [node.left, node.right]
    else:
        raise ValueError(ast.dump(node))
    if type(operation) not in _OPERATORS:
        raise ValueError(ast.dump(operation))
    result: int | float = _OPERATORS[type(operation)](*(_fold(each, c_type) for each in operands))
    return result
