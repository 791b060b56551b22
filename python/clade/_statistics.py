"""Statistics, and reductions that leave NaNs out. `axis=None` stands for all axes."""

from __future__ import annotations

from typing import Literal, overload

from numpy.lib.array_utils import normalize_axis_tuple

from . import _core
from ._array import ndarray
from ._creation import asarray
from ._dtypes import result_type
from ._manipulation import broadcast_to, moveaxis, vstack
from ._typing import ArrayLike, Axes

__all__ = [
    "average", "corrcoef", "cov", "median", "nanargmax", "nanargmin", "nanmax", "nanmean",
    "nanmedian", "nanmin", "nanpercentile", "nanprod", "nanquantile", "nanstd", "nansum", "nanvar",
    "percentile", "quantile", "std", "var"]


@overload
def average(x: ArrayLike, /, axis: Axes | None = None, weights: ArrayLike | None = None,
            returned: Literal[False] = False, *, keepdims: bool = False) -> ndarray: ...


@overload
def average(x: ArrayLike, /, axis: Axes | None = None, weights: ArrayLike | None = None, *,
            returned: Literal[True], keepdims: bool = False) -> tuple[ndarray, ndarray]: ...


def average(x: ArrayLike, /, axis: Axes | None = None, weights: ArrayLike | None = None,
            returned: bool = False, *, keepdims: bool = False) -> ndarray | tuple[ndarray, ndarray]:
    """The weighted mean, and with `returned` the sum of the weights too.

    The weights have the shape of `x`, or of the axes that are averaged. If their sum is 0, the mean
    is not finite.
    """
    x, given = _core.as_arrays(x, weights)
    x = asarray(x)
    shares = broadcast_to(asarray(True, device=x.device), x.shape) if given is None else given
    if shares.shape != x.shape:
        axes = normalize_axis_tuple(range(x.ndim) if axis is None else axis, x.ndim)
        if shares.shape != tuple(x.shape[at] for at in axes):
            raise ValueError(f"average: weights of shape {shares.shape} fit neither shape "
                             f"{x.shape} nor its axis {axis}")
        shares = moveaxis(shares[(..., *[None] * (x.ndim - len(axes)))], range(len(axes)), axes)
    dtype = result_type(x, shares, 1.0)
    # The sums of half floats would overflow long before their quotient.
    shares = broadcast_to(shares.astype(result_type(dtype, "float32")), x.shape)
    total = shares.sum(axis, keepdims=keepdims)
    mean = ((x * shares).sum(axis, keepdims=keepdims) / total).astype(dtype)
    return (mean, total.astype(dtype)) if returned else mean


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


def median(x: ArrayLike, /, axis: Axes | None = None, *, keepdims: bool = False) -> ndarray:
    """The middle element, or the mean of the two there."""
    return _core.median(x, axis, keepdims)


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


def nansum(x: ArrayLike, /, axis: Axes | None = None, *, keepdims: bool = False) -> ndarray:
    """The sum without NaNs."""
    return _core.nansum(x, axis, keepdims)


def nanprod(x: ArrayLike, /, axis: Axes | None = None, *, keepdims: bool = False) -> ndarray:
    """The product without NaNs."""
    return _core.nanprod(x, axis, keepdims)


def nanmean(x: ArrayLike, /, axis: Axes | None = None, *, keepdims: bool = False) -> ndarray:
    """The mean without NaNs."""
    return _core.nanmean(x, axis, keepdims)


def nanvar(x: ArrayLike, /, axis: Axes | None = None, *, correction: float = 0.0, ddof: float = 0,
           keepdims: bool = False) -> ndarray:
    """`var` without NaNs."""
    return _core.nanvar(x, axis, keepdims, _correction(correction, ddof))


def nanstd(x: ArrayLike, /, axis: Axes | None = None, *, correction: float = 0.0, ddof: float = 0,
           keepdims: bool = False) -> ndarray:
    """`std` without NaNs."""
    return _core.nanstd(x, axis, keepdims, _correction(correction, ddof))


def nanmin(x: ArrayLike, /, axis: Axes | None = None, *, keepdims: bool = False) -> ndarray:
    """The least element but for NaNs."""
    return _core.nanmin(x, axis, keepdims)


def nanmax(x: ArrayLike, /, axis: Axes | None = None, *, keepdims: bool = False) -> ndarray:
    """The greatest element but for NaNs."""
    return _core.nanmax(x, axis, keepdims)


def nanargmin(x: ArrayLike, /, axis: int | None = None, *, keepdims: bool = False) -> ndarray:
    """`argmin` without NaNs. If there is nothing else, reading the result raises `ValueError`."""
    return _core.nanargmin(x, axis, keepdims)


def nanargmax(x: ArrayLike, /, axis: int | None = None, *, keepdims: bool = False) -> ndarray:
    """`argmax` without NaNs. If there is nothing else, reading the result raises `ValueError`."""
    return _core.nanargmax(x, axis, keepdims)


def nanmedian(x: ArrayLike, /, axis: Axes | None = None, *, keepdims: bool = False) -> ndarray:
    """`median` without NaNs."""
    return _core.nanmedian(x, axis, keepdims)


def nanquantile(x: ArrayLike, q: ArrayLike, /, axis: Axes | None = None, *,
                keepdims: bool = False) -> ndarray:
    """`quantile` without NaNs."""
    values, shares = _core.as_arrays(x, q)
    return _core.nanquantile(values, shares, axis, keepdims)


def nanpercentile(x: ArrayLike, q: ArrayLike, /, axis: Axes | None = None, *,
                  keepdims: bool = False) -> ndarray:
    """`percentile` without NaNs."""
    values, percents = _core.as_arrays(x, q)
    return nanquantile(values, percents / 100, axis, keepdims=keepdims)
