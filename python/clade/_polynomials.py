"""Polynomials, as their coefficients from the highest power down."""

from __future__ import annotations

import warnings

import numpy as np

from . import _core
from ._array import ndarray
from ._creation import asarray, ones_like, zeros_like
from ._dtypes import result_type
from ._linalg import lstsq, vector_norm
from ._typing import ArrayLike

__all__ = ["polyfit", "polyval"]


def polyval(p: ArrayLike, x: ArrayLike, /) -> ndarray:
    """The polynomial's values at `x`, by Horner's rule."""
    coefficients, points = _core.as_arrays(p, x)
    result = zeros_like(points)
    for coefficient in coefficients:
        result = result * points + coefficient
    return result


def polyfit(x: ArrayLike, y: ArrayLike, /, deg: int, rcond: float | None = None, *,
            w: ArrayLike | None = None) -> ndarray:
    """The polynomial that fits `y`, or each of its columns, by least squares.

    Each error is multiplied by its weight in `w`. `rcond` is that of `linalg.lstsq`.
    """
    points, values, weights = _core.as_arrays(x, y, w)
    weights = ones_like(points) if weights is None else weights
    if deg < 0:
        raise ValueError(f"polyfit: the degree must not be negative, but is {deg}")
    if points.size == 0 or values.ndim not in (1, 2) or not (
            points.shape == weights.shape == values.shape[:1]):
        raise TypeError(f"polyfit: x and w must be vectors with an element for each row of y, but "
                        f"x, y and w have shapes {points.shape}, {values.shape}, {weights.shape}")
    powers = [asarray(weights, result_type(points, values, weights, 1.0))]
    for _ in range(deg):
        powers.append(powers[-1] * points)
    vandermonde = _core.join(powers[::-1], 1)
    # Columns of one length make the system far better conditioned.
    lengths = vector_norm(vandermonde, axis=0)
    lengths = _core.where(lengths == 0, 1, lengths)
    solution, _, rank, _ = lstsq(vandermonde / lengths, (values.T * powers[0]).T, rcond)
    if rank <= deg:
        warnings.warn(f"polyfit: the points determine only {rank} of {deg + 1} coefficients",
                      np.exceptions.RankWarning, stacklevel=2)
    return (solution.T / lengths).T
