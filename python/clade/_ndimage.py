"""The contents of `clade.ndimage`, which shows only the names in `__all__`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from . import _core
from ._array import ndarray
from ._creation import asarray, diag
from ._manipulation import broadcast_to, hstack
from ._trees import leaves_of
from ._typing import ArrayLike, Axes, choice

__all__ = [
    "affine_transform", "convolve", "convolve1d", "correlate", "correlate1d", "gaussian_filter",
    "gaussian_filter1d", "label", "map_coordinates", "maximum_filter", "median_filter",
    "minimum_filter", "rotate", "sobel", "uniform_filter", "zoom"]

PerAxis = float | Sequence[float] | ndarray


def _each(values: Any) -> list[float]:
    is_one = not isinstance(values, Iterable) or getattr(values, "ndim", 1) == 0
    return list(map(float, [values] if is_one else values))


def _filtering(mode: str, cval: float, origin: Axes, axes: Axes | None) -> _core.FilterOptions:
    return _core.FilterOptions(choice(_core.Mode, "mode", mode), cval, origin, axes)


def _sampling(order: int, mode: str, cval: float) -> _core.SampleOptions:
    if order not in (0, 1):
        raise NotImplementedError(f"the order of interpolation must be 0 or 1, but is {order}")
    return _core.SampleOptions(order == 1, choice(_core.Mode, "mode", mode), cval)


def _box(size: Axes | None, footprint: ArrayLike | None) -> Axes:
    if (size is None) == (footprint is None):
        raise ValueError("give either a size or a footprint")
    return () if size is None else size


def correlate(input: ArrayLike, weights: ArrayLike, *, mode: str = "reflect", cval: float = 0.0,
              origin: Axes = 0, axes: Axes | None = None) -> ndarray:
    """The sum of each neighbourhood times the weights."""
    input, weights = _core.as_arrays(input, weights)
    return _core.correlate(input, weights, _filtering(mode, cval, origin, axes))


def convolve(input: ArrayLike, weights: ArrayLike, *, mode: str = "reflect", cval: float = 0.0,
             origin: Axes = 0, axes: Axes | None = None) -> ndarray:
    """`correlate` with the weights flipped."""
    input, weights = _core.as_arrays(input, weights)
    return _core.convolve(input, weights, _filtering(mode, cval, origin, axes))


def correlate1d(input: ArrayLike, weights: ArrayLike, axis: int = -1, *, mode: str = "reflect",
                cval: float = 0.0, origin: int = 0) -> ndarray:
    """`correlate` along one axis."""
    return correlate(input, weights, mode=mode, cval=cval, origin=origin, axes=axis)


def convolve1d(input: ArrayLike, weights: ArrayLike, axis: int = -1, *, mode: str = "reflect",
               cval: float = 0.0, origin: int = 0) -> ndarray:
    """`convolve` along one axis."""
    return convolve(input, weights, mode=mode, cval=cval, origin=origin, axes=axis)


def gaussian_filter(input: ArrayLike, sigma: PerAxis, order: Axes = 0, *, mode: str = "reflect",
                    cval: float = 0.0, truncate: float = 4.0, axes: Axes | None = None) -> ndarray:
    """A Gaussian blur, or its derivative of some order along each axis."""
    return _core.gaussian_filter(input, _each(sigma), _filtering(mode, cval, 0, axes), order,
                                 float(truncate))


def gaussian_filter1d(input: ArrayLike, sigma: float, axis: int = -1, order: int = 0, *,
                      mode: str = "reflect", cval: float = 0.0, truncate: float = 4.0) -> ndarray:
    """`gaussian_filter` along one axis."""
    return gaussian_filter(input, sigma, order, mode=mode, cval=cval, truncate=truncate, axes=axis)


def sobel(input: ArrayLike, axis: int = -1, *, mode: str = "reflect", cval: float = 0.0) -> ndarray:
    """The derivative along one axis, smoothed along the others."""
    return _core.sobel(input, axis, _filtering(mode, cval, 0, None))


def uniform_filter(input: ArrayLike, size: Axes = 3, *, mode: str = "reflect", cval: float = 0.0,
                   origin: Axes = 0, axes: Axes | None = None) -> ndarray:
    """The mean of each box."""
    return _core.uniform_filter(input, size, _filtering(mode, cval, origin, axes))


def minimum_filter(input: ArrayLike, size: Axes | None = None, footprint: ArrayLike | None = None,
                   *, mode: str = "reflect", cval: float = 0.0, origin: Axes = 0,
                   axes: Axes | None = None) -> ndarray:
    """The least element of each box or footprint."""
    options = _filtering(mode, cval, origin, axes)
    input, footprint = _core.as_arrays(input, footprint)
    return _core.minimum_filter(input, _box(size, footprint), footprint, options)


def maximum_filter(input: ArrayLike, size: Axes | None = None, footprint: ArrayLike | None = None,
                   *, mode: str = "reflect", cval: float = 0.0, origin: Axes = 0,
                   axes: Axes | None = None) -> ndarray:
    """The greatest element of each box or footprint."""
    options = _filtering(mode, cval, origin, axes)
    input, footprint = _core.as_arrays(input, footprint)
    return _core.maximum_filter(input, _box(size, footprint), footprint, options)


def median_filter(input: ArrayLike, size: Axes | None = None, footprint: ArrayLike | None = None,
                  *, mode: str = "reflect", cval: float = 0.0, origin: Axes = 0,
                  axes: Axes | None = None) -> ndarray:
    """The middle element of each box or footprint."""
    options = _filtering(mode, cval, origin, axes)
    input, footprint = _core.as_arrays(input, footprint)
    return _core.median_filter(input, _box(size, footprint), footprint, options)


def map_coordinates(input: ArrayLike, coordinates: ArrayLike, *, order: int = 1,
                    mode: str = "constant", cval: float = 0.0) -> ndarray:
    """The values at some points, whose coordinates lie along the first axis."""
    input, coordinates = _core.as_arrays(input, coordinates)
    return _core.map_coordinates(input, coordinates, _sampling(order, mode, cval))


def affine_transform(input: ArrayLike, matrix: ArrayLike, offset: PerAxis = 0.0,
                     output_shape: Axes | None = None, *, order: int = 1, mode: str = "constant",
                     cval: float = 0.0) -> ndarray:
    """Element `o` of the result is the input at `matrix @ o + offset`."""
    input, matrix = map(asarray, _core.as_arrays(input, matrix))
    rank = input.ndim
    if matrix.shape in ((rank,), (rank, rank)) and any(
            isinstance(each, ndarray) for each in leaves_of(offset)):
        # As the matrix's last column, the offset stays on the device and keeps its derivative.
        column = broadcast_to(asarray(offset, device=input.device), rank)[:, None]
        matrix, offset = hstack([diag(matrix) if matrix.ndim == 1 else matrix, column]), 0.0
    return _core.affine_transform(input, matrix, _each(offset), output_shape or (),
                                  _sampling(order, mode, cval))


def zoom(input: ArrayLike, zoom: PerAxis, *, order: int = 1, mode: str = "constant",
         cval: float = 0.0, grid_mode: bool = False) -> ndarray:
    """Resizes each axis by a factor."""
    return _core.zoom(input, _each(zoom), _sampling(order, mode, cval), grid_mode)


def rotate(input: ArrayLike, angle: float, axes: Axes = (1, 0), reshape: bool = True, *,
           order: int = 1, mode: str = "constant", cval: float = 0.0) -> ndarray:
    """Turns the plane of two axes counter-clockwise, by an angle in degrees."""
    return _core.rotate(input, float(angle), _sampling(order, mode, cval), reshape, axes)


def label(input: ArrayLike, structure: ArrayLike | None = None) -> tuple[ndarray, int]:
    """Numbers the connected components of the elements that are not zero, and counts them."""
    input, structure = _core.as_arrays(input, structure)
    labels, count = _core.label(input, structure)
    return labels, int(count)
