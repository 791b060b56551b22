"""Trees of arrays: an array, or a list, a tuple or a dict of trees."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any


def leaves_of(tree: Any) -> list[Any]:
    """In the order in which they stand."""
    if isinstance(tree, dict):
        tree = list(tree.values())
    if isinstance(tree, (list, tuple)):
        return [leaf for branch in tree for leaf in leaves_of(branch)]
    return [tree]


def leaves_like(model: Any, tree: Any, what: str) -> list[Any]:
    """In the order of another tree, whose keys and lengths it must have."""
    if isinstance(model, dict):
        if not isinstance(tree, dict) or tree.keys() != model.keys():
            raise ValueError(f"{what} must be a dict with the keys {list(model)}")
        model, tree = list(model.values()), [tree[key] for key in model]
    if not isinstance(model, (list, tuple)):
        return [tree]
    if not isinstance(tree, (list, tuple)) or len(tree) != len(model):
        raise ValueError(f"{what} must be a sequence of length {len(model)}")
    return [leaf for pair in zip(model, tree) for leaf in leaves_like(*pair, what)]


def with_leaves(tree: Any, leaves: Iterable[Any]) -> Any:
    """The same structure around other leaves."""
    return _rebuilt(tree, iter(leaves))


def _rebuilt(tree: Any, leaves: Iterator[Any]) -> Any:
    if isinstance(tree, dict):
        return {key: _rebuilt(branch, leaves) for key, branch in tree.items()}
    if not isinstance(tree, (list, tuple)):
        return next(leaves)
    branches = [_rebuilt(branch, leaves) for branch in tree]
    return getattr(tree, "_make", type(tree))(branches)
