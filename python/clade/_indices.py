"""Arrays of indices: of diagonals and triangles, and between coordinates and flat positions."""

from __future__ import annotations

import math
import operator
from collections.abc import Sequence

import numpy as np

from . import _core
from ._array import ndarray
from ._creation import arange, asarray
from ._device import DeviceLike
from ._typing import ArrayLike, Integers, is_first

__all__ = [
    "diag_indices", "diag_indices_from", "fill_diagonal", "ravel_multi_index", "tril_indices",
    "triu_indices", "unravel_index"]


def diag_indices(n: int, ndim: int = 2, *, device: DeviceLike | None = None) -> tuple[ndarray, ...]:
    """The subscripts of the main diagonal of an array with `ndim` axes of extent `n`."""
    return tuple(arange(n, device=device) for _ in range(ndim))


def diag_indices_from(x: ArrayLike, /) -> tuple[ndarray, ...]:
    """`diag_indices` for an array."""
    x = asarray(x)
    if x.ndim < 2 or len(set(x.shape)) > 1:
        raise ValueError(f"a main diagonal needs two or more axes of one extent, but the shape is "
                         f"{x.shape}")
    return diag_indices(len(x), x.ndim, device=x.device)


def fill_diagonal(x: ndarray, values: ArrayLike, /) -> None:
    """Writes the main diagonal in place. The values are repeated or truncated to its length."""
    if not isinstance(x, ndarray):
        raise TypeError(f"fill_diagonal writes to a clade.ndarray, but got {type(x).__name__}")
    square = x[:min(x.shape), :min(x.shape)] if x.ndim == 2 else x
    subscripts = diag_indices_from(square)
    diagonal = square[subscripts]
    diagonal.flat = values
    square[subscripts] = diagonal


def tril_indices(n: int, k: int = 0, m: int | None = None, *,
                 device: DeviceLike | None = None) -> tuple[ndarray, ...]:
    """The rows and the columns of what `tril` keeps of an `n` by `m` matrix."""
    return tuple(asarray(each, device=device) for each in np.tril_indices(n, k, m))


def triu_indices(n: int, k: int = 0, m: int | None = None, *,
                 device: DeviceLike | None = None) -> tuple[ndarray, ...]:
    """The rows and the columns of what `triu` keeps of an `n` by `m` matrix."""
    return tuple(asarray(each, device=device) for each in np.triu_indices(n, k, m))


def _extents_and_strides(shape: Integers, order: str) -> tuple[list[int], list[int]]:
    extents = list(map(operator.index, np.atleast_1d(np.asarray(shape))))
    if min(extents, default=0) < 0 or math.prod(extents) >= 2**63:
        raise ValueError(f"no array has shape {shape}")
    is_row_major = is_first("order", order, "C", "F")
    return extents, [math.prod(extents[axis + 1:] if is_row_major else extents[:axis])
                     for axis in range(len(extents))]


def _in_range(action: str, indices: ndarray, extent: int, mode: str = "raise") -> ndarray:
    if indices.dtype.kind not in "biu":
        raise TypeError(f"{action} takes integers, but got {indices.dtype}")
    indices = indices.astype("int64")
    if mode != "raise" and extent > 0:
        return indices % extent if mode == "wrap" else indices.clip(0, extent - 1)
    is_outside = (indices < 0) | (indices >= extent)
    if is_outside.any():
        raise ValueError(f"{action}: index {indices[is_outside][0]} is out of range for {extent} "
                         "elements")
    return indices


def unravel_index(indices: ArrayLike, shape: Integers, order: str = "C") -> tuple[ndarray, ...]:
    """For each axis, the coordinates of flat positions. It waits to check their range."""
    extents, strides = _extents_and_strides(shape, order)
    positions = _in_range("unravel_index", asarray(indices), math.prod(extents))
    return tuple(positions // stride % extent for extent, stride in zip(extents, strides))


def ravel_multi_index(multi_index: Sequence[ArrayLike] | ndarray, dims: Integers,
                      mode: str = "raise", order: str = "C") -> ndarray:
    """The inverse of `unravel_index`. Coordinates out of range "raise", "wrap" or "clip"."""
    if mode not in ("raise", "wrap", "clip"):
        raise ValueError(f"mode must be 'raise', 'wrap' or 'clip', but is {mode!r}")
    extents, strides = _extents_and_strides(dims, order)
    coordinates = _core.as_arrays(*multi_index)
    if len(coordinates) != len(extents):
        raise ValueError(f"ravel_multi_index: shape {dims} needs {len(extents)} coordinates, but "
                         f"got {len(coordinates)}")
    return _core.as_result(sum(_in_range("ravel_multi_index", each, extent, mode) * stride
                               for each, extent, stride in zip(coordinates, extents, strides)))
