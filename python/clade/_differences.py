"""Differences between samples, and values between them."""

from __future__ import annotations

from typing import Any

from numpy.lib.array_utils import normalize_axis_tuple

from . import _core
from ._array import ndarray
from ._creation import asarray_beside
from ._typing import ArrayLike, Axes

__all__ = ["diff", "gradient", "interp"]


def diff(x: ArrayLike, /, n: int = 1, axis: int = -1, prepend: ArrayLike | None = None,
         append: ArrayLike | None = None) -> ndarray:
    """Each element less the one before it, `n` times over."""
    x, prepend, append = _core.as_arrays(x, prepend, append)
    return _core.diff(x, axis, n, prepend, append)


def gradient(x: ArrayLike, /, *spacings: ArrayLike, axis: Axes | None = None) -> Any:
    """The slope along an axis, or a tuple of those along several, by default all.

    The differences are central inside, and one-sided at the ends. A spacing is the distance between
    samples, or a vector of their coordinates. Give one for each axis, or one distance for all.
    """
    x = asarray_beside(x, *spacings)
    axes = normalize_axis_tuple(range(x.ndim) if axis is None else axis, x.ndim)
    spacings = spacings or (1,)
    if len(spacings) == 1 and asarray_beside(spacings[0], x).ndim == 0:
        spacings *= len(axes)
    if len(spacings) != len(axes):
        raise TypeError(f"gradient: {len(axes)} axes need one distance, or a spacing for each, but "
                        f"got {len(spacings)}")
    slopes = tuple(_core.gradient(x, at, spacing) for at, spacing in zip(axes, spacings))
    return slopes[0] if len(slopes) == 1 else slopes


def interp(x: ArrayLike, xp: ArrayLike, fp: ArrayLike, /, left: float | None = None,
           right: float | None = None) -> ndarray:
    """The function that runs straight between the points (`xp`, `fp`), at `x`."""
    x, xp, fp = _core.as_arrays(x, xp, fp)
    return _core.interp(x, xp, fp, left, right)
