"""Reductions and running results. `axis=None` stands for all axes."""

from __future__ import annotations

from . import _core
from ._array import ndarray
from ._creation import asarray, full
from ._manipulation import atleast_1d, ravel
from ._typing import ArrayLike, Axes, DTypeLike

__all__ = [
    "all", "any", "argmax", "argmin", "count_nonzero", "cumprod", "cumsum", "cumulative_prod",
    "cumulative_sum", "layer_norm", "log_softmax", "logsumexp", "max", "mean", "min", "prod", "ptp",
    "segment_sum", "softmax", "sum"]


def _in_dtype(result: ndarray, dtype: DTypeLike | None) -> ndarray:
    return result if dtype is None else _core.astype(result, dtype)


def sum(x: ArrayLike, /, axis: Axes | None = None, dtype: DTypeLike | None = None, *,
        keepdims: bool = False) -> ndarray:
    """The sum. That of integers has 64 bits, unless a dtype is given."""
    if dtype is None:
        return _core.sum(x, axis, keepdims)
    return _in_dtype(_core.sum(asarray(x, dtype), axis, keepdims), dtype)


def prod(x: ArrayLike, /, axis: Axes | None = None, dtype: DTypeLike | None = None, *,
         keepdims: bool = False) -> ndarray:
    """The product. That of integers has 64 bits, unless a dtype is given."""
    return _in_dtype(_core.prod(asarray(x, dtype), axis, keepdims), dtype)


def mean(x: ArrayLike, /, axis: Axes | None = None, dtype: DTypeLike | None = None, *,
         keepdims: bool = False) -> ndarray:
    """The arithmetic mean."""
    return _in_dtype(_core.mean(asarray(x, dtype), axis, keepdims), dtype)


def min(x: ArrayLike, /, axis: Axes | None = None, *, keepdims: bool = False) -> ndarray:
    """The least element, or NaN if there is one."""
    return _core.min(x, axis, keepdims)


def max(x: ArrayLike, /, axis: Axes | None = None, *, keepdims: bool = False) -> ndarray:
    """The greatest element, or NaN if there is one."""
    return _core.max(x, axis, keepdims)


def ptp(x: ArrayLike, /, axis: Axes | None = None, *, keepdims: bool = False) -> ndarray:
    """The greatest element less the least."""
    x = asarray(x)
    return max(x, axis, keepdims=keepdims) - min(x, axis, keepdims=keepdims)


def argmin(x: ArrayLike, /, axis: int | None = None, *, keepdims: bool = False) -> ndarray:
    """The position of the first NaN, or else of the first least element."""
    return _core.argmin(x, axis, keepdims)


def argmax(x: ArrayLike, /, axis: int | None = None, *, keepdims: bool = False) -> ndarray:
    """The position of the first NaN, or else of the first greatest element."""
    return _core.argmax(x, axis, keepdims)


def all(x: ArrayLike, /, axis: Axes | None = None, *, keepdims: bool = False) -> ndarray:
    """Whether no element is zero."""
    return _core.all(x, axis, keepdims)


def any(x: ArrayLike, /, axis: Axes | None = None, *, keepdims: bool = False) -> ndarray:
    """Whether any element is not zero."""
    return _core.any(x, axis, keepdims)


def count_nonzero(x: ArrayLike, /, axis: Axes | None = None, *, keepdims: bool = False) -> ndarray:
    """How many elements are not zero."""
    return _core.count_nonzero(x, axis, keepdims)


def logsumexp(x: ArrayLike, /, axis: Axes | None = None, *, keepdims: bool = False) -> ndarray:
    """log(sum(exp(x))) without overflow."""
    return _core.logsumexp(x, axis, keepdims)


def softmax(x: ArrayLike, /, axis: Axes = -1) -> ndarray:
    """exp(x) / sum(exp(x)) without overflow."""
    return _core.softmax(x, axis)


def log_softmax(x: ArrayLike, /, axis: Axes = -1) -> ndarray:
    """The logarithm of `softmax`, which stays finite where that rounds to 0."""
    return _core.log_softmax(x, axis)


def layer_norm(x: ArrayLike, /, axis: Axes = -1, *, eps: float = 1e-5) -> ndarray:
    """(x - mean(x)) / sqrt(var(x) + eps)."""
    return _core.layer_norm(x, axis, float(eps))


def _running(x: ArrayLike, axis: int | None, dtype: DTypeLike | None, include_initial: bool,
             identity: int) -> ndarray:
    x = atleast_1d(asarray(x, dtype))
    if axis is None and x.ndim > 1:
        raise ValueError(f"an array of shape {x.shape} needs an axis")
    axis = axis or 0
    scan = _core.cumulative_prod if identity else _core.cumulative_sum
    result = _in_dtype(scan(x, axis), dtype)
    if not include_initial:
        return result
    shape = list(x.shape)
    shape[axis] = 1
    return _core.concatenate([full(shape, identity, result.dtype, device=x.device), result], axis)


def cumulative_sum(x: ArrayLike, /, *, axis: int | None = None, dtype: DTypeLike | None = None,
                   include_initial: bool = False) -> ndarray:
    """The running sum along an axis, which only a vector may leave out."""
    return _running(x, axis, dtype, include_initial, 0)


def cumulative_prod(x: ArrayLike, /, *, axis: int | None = None, dtype: DTypeLike | None = None,
                    include_initial: bool = False) -> ndarray:
    """The running product along an axis, which only a vector may leave out."""
    return _running(x, axis, dtype, include_initial, 1)


def cumsum(x: ArrayLike, /, axis: int | None = None, dtype: DTypeLike | None = None) -> ndarray:
    """`cumulative_sum`; without an axis, of all elements."""
    return cumulative_sum(ravel(x) if axis is None else x, axis=axis, dtype=dtype)


def cumprod(x: ArrayLike, /, axis: int | None = None, dtype: DTypeLike | None = None) -> ndarray:
    """`cumulative_prod`; without an axis, of all elements."""
    return cumulative_prod(ravel(x) if axis is None else x, axis=axis, dtype=dtype)


def segment_sum(values: ArrayLike, ids: ArrayLike, /, count: int) -> ndarray:
    """For each number below `count`, the sum of the slices of `values` whose id it is."""
    values, ids = _core.as_arrays(values, ids)
    return _core.segment_sum(values, ids, count)
