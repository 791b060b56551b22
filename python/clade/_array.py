"""The class of arrays. Its operators and its indexing are in the extension."""

from __future__ import annotations

import sys
import types
from collections.abc import Callable, Collection, Iterator
from typing import Any

import numpy as np

import clade

from . import _core, _dtypes, _exchange
from ._device import Device, DeviceLike, stream_of
from ._flat import FlatIterator
from ._typing import ArrayLike, Axes, DTypeLike, Integers

API_VERSIONS = ("2021.12", "2022.12", "2023.12", "2024.12", "2025.12")


class ndarray(_core.Array):
    """A mutable array on an OpenCL device, which acts as NumPy's does.

    Operations are lazy: they are fused into kernels and run when a result is read.
    """

    __slots__ = ()
    __module__ = "clade"

    def __init__(self, shape: Integers, dtype: DTypeLike = float) -> None:
        super().__init__(_core.full(shape, 0, dtype, stream_of(None)))

    @property
    def shape(self) -> tuple[int, ...]:
        """The extent of each axis. Assigning to it reshapes, where that needs no copy."""
        return self._shape

    @shape.setter
    def shape(self, shape: Integers) -> None:
        _core.rebind(self, clade.reshape(self, shape, copy=False))

    @property
    def device(self) -> Device:
        """Where the array is."""
        return Device(self._stream)

    @property
    def itemsize(self) -> int:
        """The bytes of one element."""
        return self.dtype.itemsize

    @property
    def nbytes(self) -> int:
        """The bytes of all elements."""
        return self.size * self.itemsize

    @property
    def T(self) -> ndarray:
        """A view with the axes reversed."""
        return _core.permute(self, range(self.ndim - 1, -1, -1))

    @property
    def mT(self) -> ndarray:
        """A view with the last two axes swapped."""
        return clade.matrix_transpose(self)

    @property
    def real(self) -> ndarray:
        """A view of the real parts."""
        return clade.real(self)

    @real.setter
    def real(self, values: ArrayLike) -> None:
        clade.real(self)[...] = values

    @property
    def imag(self) -> ndarray:
        """A view of the imaginary parts."""
        return clade.imag(self)

    @imag.setter
    def imag(self, values: ArrayLike) -> None:
        clade.imag(self)[...] = values

    @property
    def flat(self) -> FlatIterator:
        """The elements in row-major order, to iterate over, index or assign to."""
        return FlatIterator(self)

    @flat.setter
    def flat(self, values: ArrayLike) -> None:
        FlatIterator(self)[:] = values

    def __array_namespace__(self, /, *, api_version: str | None = None) -> types.ModuleType:
        if api_version not in (None, *API_VERSIONS):
            raise ValueError(f"there is no version {api_version!r} of the array API standard")
        return sys.modules["clade"]

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> np.ndarray[Any, Any]:
        return _exchange.to_numpy(self, dtype, copy)

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Any, **options: Any) -> Any:
        return _exchange.apply_ufunc(ufunc, method, inputs, options)

    def __array_function__(self, function: Callable[..., Any], kinds: Collection[type],
                           arguments: tuple[Any, ...], options: dict[str, Any]) -> Any:
        return _exchange.apply_function(function, kinds, arguments, options)

    def _printed_values(self) -> np.ndarray[Any, Any]:
        return np.asarray(_core.stop_gradient(self))

    def __dlpack__(self, /, *, stream: Any = None, max_version: tuple[int, int] | None = None,
                   dl_device: tuple[int, int] | None = None, copy: bool | None = None) -> Any:
        return _exchange.to_dlpack(self, stream, max_version, dl_device, copy)

    def __dlpack_device__(self, /) -> tuple[_exchange.DLDeviceType, int]:
        return _exchange.dlpack_device(self)

    def _without_axes(self, wanted: str) -> ndarray:
        if self.ndim != 0:
            raise TypeError(f"only an array with no axes converts to {wanted}; use item()")
        return self

    def __bool__(self, /) -> bool:
        return bool(self._constant_item())

    def __int__(self, /) -> int:
        return int(self._without_axes("int")._constant_item())

    def __float__(self, /) -> float:
        return float(self._without_axes("float").item())

    def __complex__(self, /) -> complex:
        return complex(self._without_axes("complex").item())

    def __index__(self, /) -> int:
        if self.dtype.kind not in "iu":
            raise TypeError(f"only an integer is an index, but this is {self.dtype}")
        return int(self._without_axes("an index")._constant_item())

    def __round__(self, ndigits: int | None = None) -> Any:
        return round(self._without_axes("a rounded number")._constant_item(), ndigits)

    def __divmod__(self, other: ArrayLike) -> tuple[ndarray, ndarray]:
        return self // other, self % other

    def __hash__(self) -> int:
        if not self._is_scalar:
            raise TypeError("an array is mutable, and so has no hash")
        return hash(self._constant_item())

    def __len__(self) -> int:
        if self.ndim == 0:
            raise TypeError("an array with no axes has no length")
        return self._shape[0]

    def __iter__(self) -> Iterator[ndarray]:
        return map(self.__getitem__, range(len(self)))

    def __contains__(self, value: ArrayLike) -> bool:
        return bool(clade.any(self == value))

    def __copy__(self) -> ndarray:
        return self.copy()

    def __deepcopy__(self, memo: object) -> ndarray:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle, (np.asarray(self), self.dtype.name)

    def __str__(self) -> str:
        return str(self._printed_values())

    def __format__(self, spec: str) -> str:
        return format(self._constant_item() if spec and self.ndim == 0 else str(self), spec)

    def __repr__(self) -> str:
        text = np.array2string(self._printed_values(), separator=", ", prefix="array(")
        is_abridged = self.size == 0 or self.size > np.get_printoptions()["threshold"]
        return f"array({text}{f', shape={self.shape}' * is_abridged}, dtype={self.dtype})"

    def to_device(self, device: DeviceLike, /, *, stream: None = None) -> ndarray:
        """This array if it is there, and else a copy on that device."""
        if stream is not None:
            raise ValueError("a device has its own queue, so stream must be None")
        target = stream_of(device)
        return self if target == self._stream else _core.move(self, target)

    def tolist(self) -> Any:
        """The elements as nested lists of Python's numbers."""
        return _exchange.to_numpy(self, None, None).tolist()

    def copy(self) -> ndarray:
        """An array of its own. Nothing is copied unless one of the two is written."""
        return _core.astype(self, self.dtype)

    def fill(self, value: complex) -> None:
        """Sets all elements."""
        self[...] = value

    def astype(self, dtype: DTypeLike, *, copy: bool = True) -> ndarray:
        """See `clade.astype`."""
        return clade.astype(self, dtype, copy=copy)

    def reshape(self, *shape: Integers, order: str = "C", copy: bool | None = None) -> ndarray:
        """See `clade.reshape`."""
        wanted: Any = shape[0] if len(shape) == 1 else shape
        view = None if copy or order != "C" else _core.reshape_view(self, wanted)
        return clade.reshape(self, wanted, order, copy=copy) if view is None else view

    def transpose(self, *axes: Axes | None) -> ndarray:
        """See `clade.transpose`."""
        order: Any = axes[0] if len(axes) == 1 else axes or None
        return clade.transpose(self, order)

    def swapaxes(self, axis1: int, axis2: int) -> ndarray:
        """See `clade.swapaxes`."""
        return clade.swapaxes(self, axis1, axis2)

    def squeeze(self, axis: Axes | None = None) -> ndarray:
        """See `clade.squeeze`."""
        return clade.squeeze(self, axis)

    def ravel(self, order: str = "C") -> ndarray:
        """See `clade.ravel`."""
        return clade.ravel(self, order)

    def flatten(self, order: str = "C") -> ndarray:
        """A copy with one axis."""
        return clade.reshape(self, self.size, order, copy=True)

    def conj(self) -> ndarray:
        """See `clade.conj`."""
        return clade.conj(self)

    def round(self, decimals: int = 0, out: ndarray | None = None) -> ndarray:
        """See `clade.round`."""
        return clade.round(self, decimals, out)

    def clip(self, min: ArrayLike | None = None, max: ArrayLike | None = None,
             out: ndarray | None = None) -> ndarray:
        """See `clade.clip`."""
        return clade.clip(self, min, max, out)

    def dot(self, other: ArrayLike) -> ndarray:
        """See `clade.dot`."""
        return clade.dot(self, other)

    def nonzero(self) -> tuple[ndarray, ...]:
        """See `clade.nonzero`."""
        return clade.nonzero(self)

    def diagonal(self, offset: int = 0, axis1: int = 0, axis2: int = 1) -> ndarray:
        """See `clade.diagonal`."""
        return clade.diagonal(self, offset, axis1, axis2)

    def trace(self, offset: int = 0, axis1: int = 0, axis2: int = 1) -> ndarray:
        """See `clade.trace`."""
        return clade.trace(self, offset, axis1, axis2)

    def take(self, indices: ArrayLike, axis: int | None = None) -> ndarray:
        """See `clade.take`."""
        return clade.take(self, indices, axis)

    def repeat(self, repeats: ArrayLike, axis: int | None = None) -> ndarray:
        """See `clade.repeat`."""
        return clade.repeat(self, repeats, axis)

    def sort(self, axis: int = -1, kind: str | None = None) -> None:
        """Sorts in place."""
        self[...] = clade.sort(self, axis, kind)

    def argsort(self, axis: int | None = -1, kind: str | None = None) -> ndarray:
        """See `clade.argsort`."""
        return clade.argsort(self, axis, kind)

    def cumsum(self, axis: int | None = None, dtype: DTypeLike | None = None) -> ndarray:
        """See `clade.cumsum`."""
        return clade.cumsum(self, axis, dtype)

    def cumprod(self, axis: int | None = None, dtype: DTypeLike | None = None) -> ndarray:
        """See `clade.cumprod`."""
        return clade.cumprod(self, axis, dtype)

    # numpy.sum(x) and its like call these, with `out=None`.

    def sum(self, axis: Axes | None = None, dtype: DTypeLike | None = None, out: None = None,
            keepdims: bool = False) -> ndarray:
        """See `clade.sum`."""
        if dtype is None and out is None:
            return _core.sum(self, axis, keepdims)
        return _into(out, clade.sum(self, axis, dtype, keepdims=keepdims))

    def prod(self, axis: Axes | None = None, dtype: DTypeLike | None = None, out: None = None,
             keepdims: bool = False) -> ndarray:
        """See `clade.prod`."""
        return _into(out, clade.prod(self, axis, dtype, keepdims=keepdims))

    def mean(self, axis: Axes | None = None, dtype: DTypeLike | None = None, out: None = None,
             keepdims: bool = False) -> ndarray:
        """See `clade.mean`."""
        return _into(out, clade.mean(self, axis, dtype, keepdims=keepdims))

    def var(self, axis: Axes | None = None, dtype: DTypeLike | None = None, out: None = None,
            ddof: float = 0, keepdims: bool = False) -> ndarray:
        """See `clade.var`."""
        return _into(out, clade.var(clade.asarray(self, dtype), axis, ddof=ddof, keepdims=keepdims))

    def std(self, axis: Axes | None = None, dtype: DTypeLike | None = None, out: None = None,
            ddof: float = 0, keepdims: bool = False) -> ndarray:
        """See `clade.std`."""
        return _into(out, clade.std(clade.asarray(self, dtype), axis, ddof=ddof, keepdims=keepdims))

    def min(self, axis: Axes | None = None, out: None = None, keepdims: bool = False) -> ndarray:
        """See `clade.min`."""
        return _into(out, clade.min(self, axis, keepdims=keepdims))

    def max(self, axis: Axes | None = None, out: None = None, keepdims: bool = False) -> ndarray:
        """See `clade.max`."""
        return _into(out, clade.max(self, axis, keepdims=keepdims))

    def argmin(self, axis: int | None = None, out: None = None, keepdims: bool = False) -> ndarray:
        """See `clade.argmin`."""
        return _into(out, clade.argmin(self, axis, keepdims=keepdims))

    def argmax(self, axis: int | None = None, out: None = None, keepdims: bool = False) -> ndarray:
        """See `clade.argmax`."""
        return _into(out, clade.argmax(self, axis, keepdims=keepdims))

    def all(self, axis: Axes | None = None, out: None = None, keepdims: bool = False) -> ndarray:
        """See `clade.all`."""
        return _into(out, clade.all(self, axis, keepdims=keepdims))

    def any(self, axis: Axes | None = None, out: None = None, keepdims: bool = False) -> ndarray:
        """See `clade.any`."""
        return _into(out, clade.any(self, axis, keepdims=keepdims))


def _into(out: object, result: ndarray) -> ndarray:
    if out is not None:
        raise TypeError("a reduction takes no `out`; assign its result")
    return result


def _unpickle(values: np.ndarray[Any, Any], dtype: str) -> ndarray:
    return clade.asarray(values, _dtypes.dtype(dtype))
