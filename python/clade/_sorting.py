"""Sorting, searching, sets and counts."""

from __future__ import annotations

from typing import Any, NamedTuple

from . import _core, _dtypes
from ._array import ndarray
from ._creation import asarray, asarray_beside, linspace
from ._manipulation import ravel, take
from ._typing import ArrayLike, is_first

__all__ = [
    "argsort", "argwhere", "bincount", "flatnonzero", "histogram", "isin", "nonzero",
    "searchsorted", "sort", "top_k", "unique", "unique_all", "unique_counts", "unique_inverse",
    "unique_values"]


class TopK(NamedTuple):
    values: ndarray
    indices: ndarray


class UniqueCounts(NamedTuple):
    values: ndarray
    counts: ndarray


class UniqueInverse(NamedTuple):
    values: ndarray
    inverse_indices: ndarray


class UniqueAll(NamedTuple):
    values: ndarray
    indices: ndarray
    inverse_indices: ndarray
    counts: ndarray


def _check_kind(kind: str | None) -> None:
    if kind not in (None, "quicksort", "mergesort", "heapsort", "stable"):
        raise ValueError(f"kind must be one of NumPy's, such as 'stable', but is {kind!r}")


def sort(x: ArrayLike, /, axis: int | None = -1, kind: str | None = None, *,
         descending: bool = False, stable: bool = True) -> ndarray:
    """The elements in order. It is always stable, whatever `kind` says, and puts NaNs last."""
    _check_kind(kind)
    return _core.sort(ravel(x) if axis is None else x, axis or 0, descending)


def argsort(x: ArrayLike, /, axis: int | None = -1, kind: str | None = None, *,
            descending: bool = False, stable: bool = True) -> ndarray:
    """The positions from which the elements of `sort` come."""
    _check_kind(kind)
    return _core.argsort(ravel(x) if axis is None else x, axis or 0, descending)


def top_k(x: ArrayLike, k: int, /, axis: int = -1, *, largest: bool = True) -> TopK:
    """The `k` largest or smallest elements along an axis, in order, and their positions."""
    return TopK(*_core.top_k(x, k, axis, largest))


def searchsorted(x1: ArrayLike, x2: ArrayLike, /, side: str = "left",
                 sorter: ArrayLike | None = None) -> ndarray:
    """Where each of the second would go into the first, which ascends, or does by `sorter`."""
    line = asarray_beside(x1, x2, sorter)
    line = line if sorter is None else take(line, sorter)
    return _core.searchsorted(line, x2, is_first("side", side, "left", "right"))


def nonzero(x: ArrayLike, /) -> tuple[ndarray, ...]:
    """For each axis, the coordinates of the elements that are not zero."""
    return tuple(_core.nonzero(x))


def argwhere(x: ArrayLike, /) -> ndarray:
    """A row of coordinates for each element that is not zero."""
    x = asarray(x)
    return _core.join(nonzero(x), 1) if x.ndim else argwhere(x[None])[:, :0]


def flatnonzero(x: ArrayLike, /) -> ndarray:
    """The row-major positions of the elements that are not zero."""
    return nonzero(ravel(x))[0]


def isin(x1: ArrayLike, x2: ArrayLike, /, *, invert: bool = False) -> ndarray:
    """Whether each of the first is among the second, or with `invert` is not."""
    return ~_core.isin(x1, x2) if invert else _core.isin(x1, x2)


def unique_values(x: ArrayLike, /) -> ndarray:
    """The distinct elements, ascending. No NaN equals another."""
    return _core.unique(x)


def unique_counts(x: ArrayLike, /) -> UniqueCounts:
    """The distinct elements, and how often each occurs."""
    return UniqueCounts(*_core.unique_counts(x))


def unique_inverse(x: ArrayLike, /) -> UniqueInverse:
    """The distinct elements, and each element's position among those."""
    return UniqueInverse(*_core.unique_inverse(x))


def unique_all(x: ArrayLike, /) -> UniqueAll:
    """The distinct elements, where each first occurs, the inverse, and the counts."""
    return UniqueAll(*_core.unique_all(x))


def unique(x: ArrayLike, /, return_index: bool = False, return_inverse: bool = False,
           return_counts: bool = False) -> Any:
    """As in NumPy: the values of `unique_all` with at most one NaN, and what else is asked for."""
    wanted = [True, return_index, return_inverse, return_counts]
    parts = list(unique_all(x)) if any(wanted[1:]) else [unique_values(x)]
    nans = int(_core.isnan(parts[0]).sum()) if parts[0].dtype.kind == "f" else 0
    last = parts[0].size - max(nans, 1)
    if len(parts) == 1:
        return parts[0][:last + 1]
    values, indices, inverse, counts = parts
    counts[last:] = max(nans, 1) * counts[last:]
    merged = values[:last + 1], indices[:last + 1], inverse.clip(max=last), counts[:last + 1]
    return tuple(part for part, is_wanted in zip(merged, wanted) if is_wanted)


def histogram(x: ArrayLike, /, bins: int | ArrayLike = 10,
              range: tuple[float, float] | None = None, density: bool = False,
              weights: ArrayLike | None = None) -> tuple[ndarray, ndarray]:
    """The counts, or the sums of weights, in so many equal bins or between edges; and the edges.

    With `density`, they are scaled so that their integral over the bins is 1.
    """
    x = asarray_beside(x, bins, weights)
    edges = asarray(bins, device=x.device)
    if edges.ndim == 0:
        low, high = range or (_core.join([x.min(), x.max()], 0).tolist() if x.size else (0, 1))
        if not -float("inf") < low <= high < float("inf"):
            raise ValueError(f"the range of a histogram must be finite and ascend: {low} to {high}")
        margin = 0.5 * (low == high)
        edges = linspace(low - margin, high + margin, edges.__index__() + 1,
                         dtype=_dtypes.result_type(x, 1.0), device=x.device)
    edges, weights = _core.as_arrays(edges, weights)
    counts = _core.histogram(x, edges, weights)
    if density:
        bounds = edges.astype(edges._stream.default_float)
        counts = counts / (bounds[1:] - bounds[:-1]) / counts.sum()
    return counts, edges


def bincount(x: ArrayLike, /, weights: ArrayLike | None = None, minlength: int = 0) -> ndarray:
    """How often each number from 0 on is among the integers, or the sum of their weights."""
    x = asarray_beside(x, weights)
    low, high = _core.join([x.min(), x.max()], 0).tolist() if x.size else (0, -1)
    if low < 0:
        raise ValueError(f"bincount takes no negative number, but got {low}")
    x, weights = _core.as_arrays(x, weights)
    if weights is not None:
        weights = asarray(weights, _dtypes.result_type(asarray(weights), 1.0))
    return _core.bincount(x, max(minlength, high + 1), weights)
