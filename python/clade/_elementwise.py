"""Element-wise functions. Their operands broadcast, and may be Python's numbers."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any, overload

from . import _core, _dtypes
from ._array import ndarray
from ._creation import asarray, asarray_beside, zeros_like
from ._typing import ArrayLike, is_first

__all__ = [
    "abs", "absolute", "acos", "acosh", "add", "allclose", "angle", "arccos", "arccosh", "arcsin",
    "arcsinh", "arctan", "arctan2", "arctanh", "array_equal", "asin", "asinh", "atan", "atan2",
    "atanh", "bitwise_and", "bitwise_invert", "bitwise_left_shift", "bitwise_or",
    "bitwise_right_shift", "bitwise_xor", "cbrt", "ceil", "clip", "conj", "conjugate", "copysign",
    "cos", "cosh", "deg2rad", "degrees", "digamma", "divide", "equal", "erf", "erfc", "erfinv",
    "exp", "expm1", "floor", "floor_divide", "gelu", "greater", "greater_equal", "hypot", "imag",
    "invert", "isclose", "isfinite", "isinf", "isnan", "left_shift", "less", "less_equal", "lgamma",
    "log", "log10", "log1p", "log2", "logaddexp", "logical_and", "logical_not", "logical_or",
    "logical_xor", "maximum", "minimum", "mod", "multiply", "nan_to_num", "negative", "nextafter",
    "not_equal", "positive", "pow", "power", "rad2deg", "radians", "real", "reciprocal", "relu",
    "remainder", "right_shift", "rint", "round", "sigmoid", "sign", "signbit", "sin", "sinh",
    "sqrt", "square", "subtract", "tan", "tanh", "true_divide", "trunc", "where"]


def _written(out: ndarray, result: ndarray) -> ndarray:
    if not isinstance(out, ndarray):
        raise TypeError(f"out must be a clade.ndarray, but is {type(out).__name__}")
    _core.write_result(out, result)
    return out


class _Function:
    def __init__(self, function: Callable[..., ndarray], doc: str) -> None:
        self._function = function
        self.__name__ = function.__name__.removeprefix("_")
        self.__doc__ = doc

    def __repr__(self) -> str:
        return f"<function clade.{self.__name__}>"

    def __reduce__(self) -> str:
        return self.__name__


class _Unary(_Function):
    def __call__(self, x: ArrayLike, /, out: ndarray | None = None) -> ndarray:
        return self._function(x) if out is None else _written(out, self._function(x))


class _Binary(_Function):
    def __call__(self, x1: ArrayLike, x2: ArrayLike, /, out: ndarray | None = None) -> ndarray:
        return self._function(x1, x2) if out is None else _written(out, self._function(x1, x2))

    def outer(self, x1: ArrayLike, x2: ArrayLike, /) -> ndarray:
        """The function of each element of the first with each of the second."""
        return self._function(asarray_beside(x1, x2)[(..., *[None] * asarray(x2).ndim)], x2)


class _Accumulating(_Binary):
    def at(self, x: ndarray, key: Any, values: ArrayLike, /) -> None:
        """Combines `x[key]` with values in place. An element that is picked twice takes both."""
        if not isinstance(x, ndarray):
            raise TypeError(f"{self.__name__}.at writes to a clade.ndarray, but got "
                            f"{type(x).__name__}")
        getattr(_core, f"{self.__name__}_at")(x, key, values)


def _rint(x: ArrayLike) -> ndarray:
    x = asarray(x)
    return _core.round(x.astype(_dtypes.result_type(x, 1.0), copy=False))


def _scaling(name: str, factor: float, doc: str) -> _Unary:
    def scale(x: ArrayLike) -> ndarray:
        return _core.multiply(x, factor)

    scale.__name__ = name
    return _Unary(scale, doc)


add = _Accumulating(_core.add, "The sum. Integers wrap.")
subtract = _Accumulating(_core.subtract, "The difference.")
multiply = _Accumulating(_core.multiply, "The product.")
divide = true_divide = _Binary(_core.divide, "The quotient, as a float.")
floor_divide = _Binary(_core.floor_divide, "The quotient, rounded down; 0 for integers over 0.")
remainder = mod = _Binary(_core.remainder, "The remainder, with the divisor's sign.")
pow = power = _Binary(_core.pow, "The first to the power of the second.")
minimum = _Accumulating(_core.minimum, "The lesser, or NaN if either is.")
maximum = _Accumulating(_core.maximum, "The greater, or NaN if either is.")
hypot = _Binary(_core.hypot, "sqrt(x1**2 + x2**2) without overflow.")
logaddexp = _Binary(_core.logaddexp, "log(exp(x1) + exp(x2)) without overflow.")
atan2 = arctan2 = _Binary(_core.atan2, "The angle of the point (x2, x1), in radians.")
copysign = _Binary(_core.copysign, "The magnitude of the first, with the sign of the second.")
nextafter = _Binary(_core.nextafter, "The next float after the first, towards the second.")

equal = _Binary(_core.equal, "x1 == x2.")
not_equal = _Binary(_core.not_equal, "x1 != x2.")
less = _Binary(_core.less, "x1 < x2.")
less_equal = _Binary(_core.less_equal, "x1 <= x2.")
greater = _Binary(_core.greater, "x1 > x2.")
greater_equal = _Binary(_core.greater_equal, "x1 >= x2.")

logical_and = _Binary(_core.logical_and, "Whether neither is zero.")
logical_or = _Binary(_core.logical_or, "Whether either is not zero.")
logical_xor = _Binary(_core.logical_xor, "Whether just one is not zero.")
logical_not = _Unary(_core.logical_not, "Whether it is zero.")
bitwise_and = _Binary(_core.bitwise_and, "x1 & x2.")
bitwise_or = _Binary(_core.bitwise_or, "x1 | x2.")
bitwise_xor = _Binary(_core.bitwise_xor, "x1 ^ x2.")
bitwise_invert = invert = _Unary(_core.bitwise_invert, "~x.")
bitwise_left_shift = left_shift = _Binary(_core.bitwise_left_shift, "x1 << x2.")
bitwise_right_shift = right_shift = _Binary(_core.bitwise_right_shift, "x1 >> x2.")

positive = _Unary(_core.positive, "+x.")
negative = _Unary(_core.negative, "-x.")
abs = absolute = _Unary(_core.abs, "The magnitude.")
sign = _Unary(_core.sign, "x / abs(x), or 0.")
conj = conjugate = _Unary(_core.conj, "The complex conjugate.")
square = _Unary(_core.square, "x * x.")
reciprocal = _Unary(_core.reciprocal, "1 / x, as a float.")
sqrt = _Unary(_core.sqrt, "The square root.")
cbrt = _Unary(_core.cbrt, "The cube root.")
floor = _Unary(_core.floor, "Rounds down.")
ceil = _Unary(_core.ceil, "Rounds up.")
trunc = _Unary(_core.trunc, "Rounds towards zero.")
rint = _Unary(_rint, "Rounds to the nearest whole number, as a float, and halves to the even one.")

exp = _Unary(_core.exp, "e to the power of x.")
expm1 = _Unary(_core.expm1, "exp(x) - 1, accurate near 0.")
log = _Unary(_core.log, "The natural logarithm.")
log1p = _Unary(_core.log1p, "log(1 + x), accurate near 0.")
log2 = _Unary(_core.log2, "The logarithm to base 2.")
log10 = _Unary(_core.log10, "The logarithm to base 10.")
sin = _Unary(_core.sin, "The sine of radians.")
cos = _Unary(_core.cos, "The cosine of radians.")
tan = _Unary(_core.tan, "The tangent of radians.")
asin = arcsin = _Unary(_core.asin, "The inverse sine.")
acos = arccos = _Unary(_core.acos, "The inverse cosine.")
atan = arctan = _Unary(_core.atan, "The inverse tangent.")
sinh = _Unary(_core.sinh, "The hyperbolic sine.")
cosh = _Unary(_core.cosh, "The hyperbolic cosine.")
tanh = _Unary(_core.tanh, "The hyperbolic tangent.")
asinh = arcsinh = _Unary(_core.asinh, "The inverse hyperbolic sine.")
acosh = arccosh = _Unary(_core.acosh, "The inverse hyperbolic cosine.")
atanh = arctanh = _Unary(_core.atanh, "The inverse hyperbolic tangent.")
deg2rad = radians = _scaling("deg2rad", math.pi / 180, "Degrees in radians.")
rad2deg = degrees = _scaling("rad2deg", 180 / math.pi, "Radians in degrees.")

erf = _Unary(_core.erf, "The error function.")
erfc = _Unary(_core.erfc, "1 - erf(x), accurate in the tail.")
erfinv = _Unary(_core.erfinv, "The inverse of the error function.")
lgamma = _Unary(_core.lgamma, "The logarithm of the gamma function's magnitude.")
digamma = _Unary(_core.digamma, "The derivative of lgamma.")
relu = _Unary(_core.relu, "maximum(x, 0).")
sigmoid = _Unary(_core.sigmoid, "1 / (1 + exp(-x)).")

isnan = _Unary(_core.isnan, "Whether it is NaN.")
isinf = _Unary(_core.isinf, "Whether it is infinite.")
isfinite = _Unary(_core.isfinite, "Whether it is neither infinite nor NaN.")
signbit = _Unary(_core.signbit, "Whether the sign bit is set.")


def round(x: ArrayLike, /, decimals: int = 0, out: ndarray | None = None) -> ndarray:
    """Rounds to a number of decimals, and halves to the even neighbour."""
    if out is not None:
        return _written(out, round(x, decimals))
    x = asarray(x)
    if decimals == 0 or (decimals > 0 and x.dtype.kind in "biu"):
        return _core.round(x)
    wide = x.astype(_dtypes.float32) if x.dtype.kind == "f" and x.itemsize == 2 else x
    factor = 10.0 ** max(decimals, -decimals)
    rounded = rint(wide * factor) / factor if decimals > 0 else rint(wide / factor) * factor
    return _core.where(isfinite(rounded), rounded, wide).astype(x.dtype)


def real(x: ArrayLike, /) -> ndarray:
    """A view of the real parts."""
    x = asarray(x)
    return _core.part(x, 0) if x.dtype.kind == "c" else x


def imag(x: ArrayLike, /) -> ndarray:
    """A view of the imaginary parts. Those of real numbers are read-only zeros."""
    x = asarray(x)
    return _core.part(x, 1) if x.dtype.kind == "c" else _core.broadcast(zeros_like(x), x.shape)


def angle(z: ArrayLike, /) -> ndarray:
    """The argument of complex numbers, in radians."""
    return atan2(imag(z), real(z))


@overload
def where(condition: ArrayLike, /) -> tuple[ndarray, ...]: ...


@overload
def where(condition: ArrayLike, x1: ArrayLike, x2: ArrayLike, /) -> ndarray: ...


def where(condition: ArrayLike, x1: ArrayLike | None = None, x2: ArrayLike | None = None,
          /) -> ndarray | tuple[ndarray, ...]:
    """The first where the condition holds, and the second elsewhere. Without them, `nonzero`."""
    if x1 is None or x2 is None:
        if x1 is not x2:
            raise ValueError("where takes both values or neither")
        return tuple(_core.nonzero(condition))
    return _core.where(condition, x1, x2)


def clip(x: ArrayLike, /, min: ArrayLike | None = None, max: ArrayLike | None = None,
         out: ndarray | None = None) -> ndarray:
    """Limits the elements to a range. The dtype stays, unless a limit is of a higher kind."""
    if out is not None:
        return _written(out, clip(x, min, max))
    x = asarray_beside(x, min, max)
    if x.dtype.kind in "iu":
        limits = _dtypes.iinfo(x.dtype)
        min = None if isinstance(min, int) and min < limits.min else min
        max = None if isinstance(max, int) and max > limits.max else max
    result = x.copy() if min is None else _core.maximum(x, min)
    result = result if max is None else _core.minimum(result, max)
    is_same_kind = result.dtype.kind == x.dtype.kind or {result.dtype.kind, x.dtype.kind} <= {*"iu"}
    return result.astype(x.dtype, copy=False) if is_same_kind else result


def gelu(x: ArrayLike, /, *, approximate: str = "none") -> ndarray:
    """`x` times the normal distribution function, or with "tanh" the form that GPT-2 uses."""
    return _core.gelu(x, is_first("approximate", approximate, "tanh", "none"))


def nan_to_num(x: ArrayLike, /, *, nan: float = 0.0, posinf: float | None = None,
               neginf: float | None = None) -> ndarray:
    """Replaces NaNs, and infinities by the dtype's extremes unless others are given."""
    high, low = (None if limit is None else float(limit) for limit in (posinf, neginf))
    return _core.nan_to_num(x, float(nan), high, low)


def isclose(a: ArrayLike, b: ArrayLike, /, rtol: float = 1e-5, atol: float = 1e-8,
            equal_nan: bool = False) -> ndarray:
    """Whether `a` equals `b`, or lies within `atol + rtol * abs(b)` of a finite `b`."""
    result = _core.isclose(a, b, float(rtol), float(atol))
    if not equal_nan:
        return result
    a, b = _core.as_arrays(a, b)
    return result | (isnan(a) & isnan(b))


def allclose(a: ArrayLike, b: ArrayLike, /, rtol: float = 1e-5, atol: float = 1e-8,
             equal_nan: bool = False) -> bool:
    """Whether `isclose` holds everywhere."""
    return bool(isclose(a, b, rtol, atol, equal_nan).all())


def array_equal(a: ArrayLike, b: ArrayLike, /) -> bool:
    """Whether two arrays have the same shape and elements."""
    return asarray(a).shape == asarray(b).shape and bool(equal(a, b).all())
