"""Control over when arrays are computed, which changes only the speed."""

from __future__ import annotations

from typing import Any, NamedTuple

from . import _core
from ._trees import leaves_of

__all__ = [
    "counters", "evaluate", "explain"]


class Counters(NamedTuple):
    """Kernels enqueued, programs built, and sources given to a compiler, in the whole process."""

    launches: int
    builds: int
    compilations: int


def evaluate(*trees: Any) -> None:
    """Starts to compute arrays, or lists and dicts of them, together. It does not wait."""
    _core.evaluate([leaf for leaf in leaves_of(trees) if isinstance(leaf, _core.Array)])


def explain(*trees: Any, source: bool = False) -> str:
    """The kernels that `evaluate` would launch, and why each ends where it does."""
    return _core.explain(leaves_of(trees), source)


def counters() -> Counters:
    """The totals so far."""
    return Counters(*_core.counters())
