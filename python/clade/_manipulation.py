"""Views, and functions that move elements without computing on them."""

from __future__ import annotations

import operator
from collections.abc import Sequence, Sized
from typing import cast

import numpy as np
from numpy.lib.array_utils import normalize_axis_index, normalize_axis_tuple

from . import _core
from ._array import ndarray
from ._creation import asarray, asarray_beside
from ._typing import ArrayLike, Axes, Integers, choice

__all__ = [
    "append", "atleast_1d", "atleast_2d", "broadcast_arrays", "broadcast_shapes", "broadcast_to",
    "column_stack", "concat", "concatenate", "diagonal", "expand_dims", "flip", "hstack",
    "matrix_transpose", "moveaxis", "pad", "permute_dims", "ravel", "repeat", "reshape", "roll",
    "split", "squeeze", "stack", "swapaxes", "take", "take_along_axis", "tile", "transpose",
    "unstack", "vstack"]


def _is_column_major(x: ndarray, order: str) -> bool:
    if order not in ("C", "F", "A"):
        raise ValueError(f"order must be 'C', 'F' or 'A', but is {order!r}")
    if order == "A":
        return _core.is_contiguous(x.T) and not _core.is_contiguous(x)
    return order == "F"


def reshape(x: ArrayLike, /, shape: Integers, order: str = "C", *,
            copy: bool | None = None) -> ndarray:
    """The same elements in another shape, of which one extent may be -1.

    It is a view wherever NumPy's would be. The `order` is row-major for "C" and column-major for
    "F"; "A" is column-major only if the array is laid out so.
    """
    x = asarray(x)
    if _is_column_major(x, order):
        return reshape(x.T, np.atleast_1d(np.asarray(shape))[::-1].tolist(), copy=copy).T
    view = None if copy else _core.reshape_view(x, shape)
    if view is not None:
        return view
    if copy is False:
        raise ValueError("this view cannot be reshaped without a copy")
    return _core.reshape_copy(x, shape)


def ravel(x: ArrayLike, /, order: str = "C") -> ndarray:
    """The elements along one axis, in an order of `reshape`: a view if they are contiguous."""
    x = asarray(x)
    x = x.T if _is_column_major(x, order) else x
    return reshape(x, x.size, copy=not _core.is_contiguous(x))


def permute_dims(x: ArrayLike, /, axes: Axes) -> ndarray:
    """A view whose axis `i` is `axes[i]`."""
    return _core.permute(asarray(x), axes)


def transpose(x: ArrayLike, /, axes: Axes | None = None) -> ndarray:
    """`permute_dims`, which by default reverses the axes."""
    return asarray(x).T if axes is None else permute_dims(x, axes)


def swapaxes(x: ArrayLike, /, axis1: int, axis2: int) -> ndarray:
    """A view with two axes swapped."""
    x = asarray(x)
    order = list(range(x.ndim))
    first, second = normalize_axis_index(axis1, x.ndim), normalize_axis_index(axis2, x.ndim)
    order[first], order[second] = second, first
    return _core.permute(x, order)


def matrix_transpose(x: ArrayLike, /) -> ndarray:
    """A view with the last two axes swapped."""
    return swapaxes(x, -2, -1)


def moveaxis(x: ArrayLike, source: Axes, destination: Axes, /) -> ndarray:
    """A view with some axes in other places. The rest keep their order."""
    x = asarray(x)
    moved = dict(zip(normalize_axis_tuple(destination, x.ndim),
                     normalize_axis_tuple(source, x.ndim), strict=True))
    rest = (axis for axis in range(x.ndim) if axis not in moved.values())
    return _core.permute(x, [moved[at] if at in moved else next(rest) for at in range(x.ndim)])


def _along(x: ndarray, axes: Sequence[int], subscript: object, rank: int) -> ndarray:
    return x[(*(subscript if axis in axes else slice(None) for axis in range(rank)), ...)]


def expand_dims(x: ArrayLike, /, axis: Axes = 0) -> ndarray:
    """A view with axes of extent 1 at these places of the result."""
    x = asarray(x)
    rank = x.ndim + (len(axis) if isinstance(axis, Sequence) else 1)
    return _along(x, normalize_axis_tuple(axis, rank), None, rank)


def squeeze(x: ArrayLike, /, axis: Axes | None = None) -> ndarray:
    """A view without some axes of extent 1, by default all."""
    x = asarray(x)
    ones = [at for at, extent in enumerate(x.shape) if extent == 1]
    axes = ones if axis is None else normalize_axis_tuple(axis, x.ndim)
    if not set(axes) <= set(ones):
        raise ValueError(f"cannot squeeze axis {axis} of shape {x.shape}: its extent is not 1")
    return _along(x, axes, 0, x.ndim)


def flip(x: ArrayLike, /, axis: Axes | None = None) -> ndarray:
    """A view that is reversed along some axes, by default all."""
    x = asarray(x)
    axes = range(x.ndim) if axis is None else normalize_axis_tuple(axis, x.ndim)
    return _along(x, axes, slice(None, None, -1), x.ndim)


def unstack(x: ArrayLike, /, *, axis: int = 0) -> tuple[ndarray, ...]:
    """A view for each position along an axis."""
    return tuple(moveaxis(x, axis, 0))


def split(x: ArrayLike, indices_or_sections: Axes, /, axis: int = 0) -> list[ndarray]:
    """Views of so many equal parts, or of the parts between some positions."""
    x = asarray(x)
    axis = normalize_axis_index(axis, x.ndim)
    bounds = indices_or_sections
    if not isinstance(bounds, Sized) or getattr(bounds, "ndim", 1) == 0:
        count = operator.index(cast(int, bounds))
        if count < 1 or x.shape[axis] % count != 0:
            raise ValueError(f"an axis of extent {x.shape[axis]} has no {count} equal parts")
        bounds = [part * x.shape[axis] // count for part in range(1, count)]
    return [_along(x, [axis], slice(*ends), x.ndim) for ends in zip([0, *bounds], [*bounds, None])]


def diagonal(x: ArrayLike, /, offset: int = 0, axis1: int = 0, axis2: int = 1) -> ndarray:
    """A read-only view of the diagonal across two axes. For batches, see `linalg.diagonal`."""
    return _core.diagonal(moveaxis(x, (axis1, axis2), (-2, -1)), offset)


def broadcast_shapes(*shapes: Sequence[int]) -> tuple[int, ...]:
    """The shape to which all of these broadcast."""
    return np.broadcast_shapes(*shapes)


def broadcast_to(x: ArrayLike, /, shape: Integers) -> ndarray:
    """A read-only view that repeats the elements to fill a shape."""
    return _core.broadcast(asarray(x), shape)


def broadcast_arrays(*arrays: ArrayLike) -> tuple[ndarray, ...]:
    """The arrays, or read-only views of them, in one shape."""
    each = [asarray(x) for x in _core.as_arrays(*arrays)]
    shape = broadcast_shapes(*(x.shape for x in each))
    return tuple(x if x.shape == shape else broadcast_to(x, shape) for x in each)


def _at_least(x: ArrayLike, rank: int) -> ndarray:
    x = asarray(x)
    return x if x.ndim >= rank else x[(None,) * (rank - x.ndim)]


def atleast_1d(x: ArrayLike, /) -> ndarray:
    """The array, with an axis if it has none."""
    return _at_least(x, 1)


def atleast_2d(x: ArrayLike, /) -> ndarray:
    """The array, with leading axes up to two."""
    return _at_least(x, 2)


def concat(arrays: Sequence[ArrayLike], /, axis: int | None = 0) -> ndarray:
    """Lays arrays end to end along an axis; without one, their elements."""
    if axis is None:
        return _core.concatenate([ravel(x) for x in _core.as_arrays(*arrays)], 0)
    return _core.concatenate(arrays, axis)


concatenate = concat


def stack(arrays: Sequence[ArrayLike], /, axis: int = 0) -> ndarray:
    """Joins arrays of one shape along a new axis."""
    return _core.join(arrays, axis)


def hstack(arrays: Sequence[ArrayLike], /) -> ndarray:
    """`concat` along the second axis, or the only one."""
    each = [atleast_1d(x) for x in _core.as_arrays(*arrays)]
    return concat(each, 1 if each and each[0].ndim > 1 else 0)


def vstack(arrays: Sequence[ArrayLike], /) -> ndarray:
    """`concat` along the first axis, with vectors as rows."""
    return concat([atleast_2d(x) for x in _core.as_arrays(*arrays)])


def column_stack(arrays: Sequence[ArrayLike], /) -> ndarray:
    """`concat` along the second axis, with vectors as columns."""
    return concat([x if x.ndim > 1 else atleast_2d(x).T for x in _core.as_arrays(*arrays)], 1)


def append(x: ArrayLike, values: ArrayLike, /, axis: int | None = None) -> ndarray:
    """`concat` of two arrays, by default of their elements."""
    return concat([x, values], axis)


def tile(x: ArrayLike, repetitions: Integers, /) -> ndarray:
    """The whole array so many times along each axis."""
    return _core.tile(x, repetitions)


def repeat(x: ArrayLike, repeats: ArrayLike, /, axis: int | None = None) -> ndarray:
    """Each slice along an axis so many times; without one, each element."""
    x = asarray_beside(x, repeats)
    x = ravel(x) if axis is None else x
    if isinstance(repeats, int):
        return _core.repeat(x, repeats, axis or 0)
    return _core.repeat_each(x, asarray(repeats, device=x.device), axis or 0)


def roll(x: ArrayLike, /, shift: Axes, axis: Axes | None = None) -> ndarray:
    """Shifts the elements towards the end, and those that leave come in at the start."""
    x = asarray(x)
    if axis is None:
        total = sum(np.ravel(shift).tolist())
        return _core.reshape_copy(_core.roll(ravel(x), total, 0), x.shape)
    return _core.roll(x, shift, axis)


def pad(x: ArrayLike, /, pad_width: Axes | Sequence[Sequence[int]], mode: str = "constant", *,
        constant_values: complex = 0) -> ndarray:
    """Adds elements around the axes: a "constant", or by "edge", "reflect", "symmetric", "wrap"."""
    x = asarray(x)
    before, after = np.broadcast_to(pad_width, (x.ndim, 2)).T.tolist()
    how = None if mode == "constant" else choice(_core.PadMode, "mode", mode)
    return _core.pad(x, before, after, how, constant_values)


def take(x: ArrayLike, indices: ArrayLike, /, axis: int | None = None) -> ndarray:
    """Picks slices along an axis; without one, elements by their row-major positions."""
    x = asarray_beside(x, indices)
    x = ravel(x) if axis is None else x
    return _core.take(x, indices, normalize_axis_index(axis or 0, x.ndim))


def take_along_axis(x: ArrayLike, indices: ArrayLike, /, axis: int = -1) -> ndarray:
    """Picks one element along an axis for each index, as `argsort` gives them."""
    x = asarray_beside(x, indices)
    return _core.gather(x, indices, normalize_axis_index(axis, x.ndim))
