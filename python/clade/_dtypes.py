"""Dtypes, and the functions that describe them."""

from __future__ import annotations

import builtins
import dataclasses
from typing import TYPE_CHECKING, Any

import numpy as np

from . import _core
from ._device import stream_of
from ._typing import ArrayLike, DTypeLike

if TYPE_CHECKING:
    from ._array import ndarray

__all__ = [
    "bfloat16", "bool", "bool_", "can_cast", "complex64", "complex128", "dtype", "finfo", "float16",
    "float32", "float64", "iinfo", "int8", "int16", "int32", "int64", "intp", "isdtype",
    "result_type", "uint8", "uint16", "uint32", "uint64"]

_BY_NAME: dict[str, dtype] = {}


class dtype:
    """The type of an array's elements. `dtype(x)` takes NumPy's names and dtypes too."""

    __slots__ = ("name", "kind", "itemsize")
    name: str
    #: NumPy's letter: "b", "i", "u", "f" or "c".
    kind: str
    itemsize: int

    def __new__(cls, like: DTypeLike, /) -> dtype:
        if isinstance(like, dtype):
            return like
        if like is float or like is complex:
            real = stream_of(None).default_float
            return real if like is float else _core.promote(real, complex64)
        name = like if isinstance(like, str) and like in _BY_NAME else np.dtype(like).name
        if name not in _BY_NAME:
            raise TypeError(f"Clade has no dtype {name}")
        return _BY_NAME[name]

    def __call__(self, value: ArrayLike = 0, /) -> ndarray:
        """The value in this dtype."""
        from ._creation import asarray

        result = asarray(value, dtype=self)
        return result[()] if result.ndim == 0 else result

    def __eq__(self, other: object) -> builtins.bool:
        if isinstance(other, dtype) or not isinstance(other, (np.dtype, type, str)):
            return self is other
        try:
            return self is dtype(other)
        except (TypeError, ValueError, SyntaxError):
            return False

    def __hash__(self) -> int:
        return hash(self.name)

    def __reduce__(self) -> tuple[type, tuple[str]]:
        return dtype, (self.name,)

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"clade.{self.name}"

    @property
    def dtype(self) -> np.dtype[Any]:
        """NumPy's, so that `numpy.dtype(x)` works. It has none for bfloat16."""
        return np.dtype(self.name)


def _define(name: str, kind: str, itemsize: int) -> dtype:
    result = _BY_NAME[name] = object.__new__(dtype)
    result.name, result.kind, result.itemsize = name, kind, itemsize
    return result


# In the order of C++'s DType.
bool = bool_ = _define("bool", "b", 1)
int8, int16, int32, int64 = (_define(f"int{8 * size}", "i", size) for size in (1, 2, 4, 8))
uint8, uint16, uint32, uint64 = (_define(f"uint{8 * size}", "u", size) for size in (1, 2, 4, 8))
float16 = _define("float16", "f", 2)
bfloat16 = _define("bfloat16", "f", 2)
float32 = _define("float32", "f", 4)
float64 = _define("float64", "f", 8)
complex64 = _define("complex64", "c", 8)
complex128 = _define("complex128", "c", 16)
intp = int64
ALL_DTYPES = list(_BY_NAME.values())

_KINDS = {"bool": "b", "signed integer": "i", "unsigned integer": "u", "integral": "iu",
          "real floating": "f", "complex floating": "c", "numeric": "iufc"}


def _dtype_of(x: DTypeLike | ndarray) -> dtype:
    return x.dtype if isinstance(x, _core.Array) else dtype(x)


def isdtype(dtype: DTypeLike, kind: DTypeLike | tuple[DTypeLike, ...]) -> builtins.bool:
    """Whether a dtype is another, is of a kind such as "real floating", or is any of a tuple."""
    if isinstance(kind, tuple):
        return any(isdtype(dtype, each) for each in kind)
    if not isinstance(kind, str):
        return _dtype_of(dtype) is _dtype_of(kind)
    if kind not in _KINDS:
        raise ValueError(f"kind must be a dtype or one of {', '.join(_KINDS)}, but is {kind!r}")
    return _dtype_of(dtype).kind in _KINDS[kind]


def can_cast(from_: DTypeLike | ndarray, to: DTypeLike, /) -> builtins.bool:
    """Whether promotion leads from one dtype to the other, which then holds all its values."""
    return _core.can_cast(_dtype_of(from_), to)


def result_type(*arrays_and_dtypes: DTypeLike | ndarray | complex) -> dtype:
    """The dtype in which arithmetic combines arrays, dtypes and Python's numbers."""
    numbers = [x for x in arrays_and_dtypes if isinstance(x, (int, float, complex))]
    others = [x for x in arrays_and_dtypes if not isinstance(x, (int, float, complex))]
    if not others and not numbers:
        raise ValueError("result_type needs at least one argument")
    stream = next((x._stream for x in others if isinstance(x, _core.Array)), None)
    result = bool
    for other in others:
        result = _core.promote(result, _dtype_of(other))
    for number in numbers:
        result = _core.promote_with_number(result, type(number)(0), stream or stream_of(None))
    return result


@dataclasses.dataclass(frozen=True)
class FloatInfo:
    """The limits of a real dtype."""

    bits: int
    eps: float
    max: float
    min: float
    smallest_normal: float
    dtype: dtype

    @property
    def tiny(self) -> float:
        """NumPy's name for `smallest_normal`."""
        return self.smallest_normal


@dataclasses.dataclass(frozen=True)
class IntegerInfo:
    """The limits of an integer dtype."""

    bits: int
    max: int
    min: int
    dtype: dtype


def finfo(type: DTypeLike | ndarray, /) -> FloatInfo:
    """The limits of a floating dtype; for a complex one, those of its parts."""
    return FloatInfo(*_core.finfo(_dtype_of(type)))


def iinfo(type: DTypeLike | ndarray, /) -> IntegerInfo:
    """The limits of an integer dtype."""
    return IntegerInfo(*_core.iinfo(_dtype_of(type)))
