"""Reductions, statistics and running results. `axis=None` stands for all axes."""

from __future__ import annotations

from . import _core
from ._array import ndarray
from ._creation import asarray, full
from ._manipulation import atleast_1d, ravel, vstack
from ._typing import ArrayLike, Axes, DTypeLike

__all__ = [
    "all", "any", "argmax", "argmin", "corrcoef", "count_nonzero", "cov", "cumprod", "cumsum",
    "cumulative_prod", "cumulative_sum", "diff", "layer_norm", "log_softmax", "logsumexp", "max",
    "mean", "median", "min", "nanmax", "nanmean", "nanmin", "nansum", "percentile", "prod",
    "quantile", "segment_sum", "softmax", "std", "sum", "var"]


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


def _correction(correction: float, ddof: float) -> float:
    if correction and ddof:
        raise ValueError("give correction or ddof, which mean the same, but not both")
    return float(correction or ddof)


def var(x: ArrayLike, /, axis: Axes | None = None, *, correction: float = 0.0, ddof: float = 0,
        keepdims: bool = False) -> ndarray:
    """The variance, which divides by the count less `correction`, or `ddof`."""
    return _core.var(x, axis, keepdims, _correction(correction, ddof))


def std(x: ArrayLike, /, axis: Axes | None = None, *, correction: float = 0.0, ddof: float = 0,
        keepdims: bool = False) -> ndarray:
    """The square root of `var`."""
    return _core.std(x, axis, keepdims, _correction(correction, ddof))


def min(x: ArrayLike, /, axis: Axes | None = None, *, keepdims: bool = False) -> ndarray:
    """The least element, or NaN if there is one."""
    return _core.min(x, axis, keepdims)


def max(x: ArrayLike, /, axis: Axes | None = None, *, keepdims: bool = False) -> ndarray:
    """The greatest element, or NaN if there is one."""
    return _core.max(x, axis, keepdims)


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


def median(x: ArrayLike, /, axis: Axes | None = None, *, keepdims: bool = False) -> ndarray:
    """The middle element, or the mean of the two there."""
    return _core.median(x, axis, keepdims)


def logsumexp(x: ArrayLike, /, axis: Axes | None = None, *, keepdims: bool = False) -> ndarray:
    """log(sum(exp(x))) without overflow."""
    return _core.logsumexp(x, axis, keepdims)


def nansum(x: ArrayLike, /, axis: Axes | None = None, *, keepdims: bool = False) -> ndarray:
    """The sum without NaNs."""
    return _core.nansum(x, axis, keepdims)


def nanmean(x: ArrayLike, /, axis: Axes | None = None, *, keepdims: bool = False) -> ndarray:
    """The mean without NaNs."""
    return _core.nanmean(x, axis, keepdims)


def nanmin(x: ArrayLike, /, axis: Axes | None = None, *, keepdims: bool = False) -> ndarray:
    """The least element but for NaNs."""
    return _core.nanmin(x, axis, keepdims)


def nanmax(x: ArrayLike, /, axis: Axes | None = None, *, keepdims: bool = False) -> ndarray:
    """The greatest element but for NaNs."""
    return _core.nanmax(x, axis, keepdims)


def quantile(x: ArrayLike, q: ArrayLike, /, axis: Axes | None = None, *,
             keepdims: bool = False) -> ndarray:
    """The value below which a share `q` of the elements lie, interpolated linearly."""
    values, shares = _core.as_arrays(x, q)
    return _core.quantile(values, shares, axis, keepdims)


def percentile(x: ArrayLike, q: ArrayLike, /, axis: Axes | None = None, *,
               keepdims: bool = False) -> ndarray:
    """`quantile`, in hundredths."""
    values, percents = _core.as_arrays(x, q)
    return quantile(values, percents / 100, axis, keepdims=keepdims)


def _variables(x: ArrayLike, y: ArrayLike | None, rowvar: bool) -> ndarray:
    x, y = _core.as_arrays(x, y)
    each = [asarray(part) if rowvar else asarray(part).T for part in (x, y) if part is not None]
    return each[0] if y is None else vstack(each)


def cov(x: ArrayLike, y: ArrayLike | None = None, /, rowvar: bool = True, *,
        ddof: float = 1) -> ndarray:
    """The covariances between the rows, or the columns, of one matrix or two."""
    return _core.cov(_variables(x, y, rowvar), float(ddof))


def corrcoef(x: ArrayLike, y: ArrayLike | None = None, /, rowvar: bool = True) -> ndarray:
    """Pearson's correlations, as for `cov`."""
    return _core.corrcoef(_variables(x, y, rowvar))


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


def diff(x: ArrayLike, /, n: int = 1, axis: int = -1, prepend: ArrayLike | None = None,
         append: ArrayLike | None = None) -> ndarray:
    """Each element less the one before it, `n` times over."""
    x, prepend, append = _core.as_arrays(x, prepend, append)
    return _core.diff(x, axis, n, prepend, append)


def segment_sum(values: ArrayLike, ids: ArrayLike, /, count: int) -> ndarray:
    """For each number below `count`, the sum of the slices of `values` whose id it is."""
    values, ids = _core.as_arrays(values, ids)
    return _core.segment_sum(values, ids, count)
