"""Functions that make arrays."""

from __future__ import annotations

import math
import numbers
import operator
from typing import Any

import numpy as np

from . import _core, _dtypes
from ._array import ndarray
from ._device import Device, DeviceLike, stream_of
from ._exchange import from_host
from ._typing import ArrayLike, DTypeLike, Integers, is_first

__all__ = [
    "arange", "array", "asarray", "ascontiguousarray", "astype", "copy", "diag", "empty",
    "empty_like", "eye", "full", "full_like", "identity", "linspace", "logspace", "meshgrid",
    "mgrid", "ones", "ones_like", "tril", "triu", "zeros", "zeros_like"]


def _first_array(values: list[Any] | tuple[Any, ...]) -> ndarray | None:
    if set(map(type, values)) <= {bool, int, float, complex}:
        return None
    for each in values:
        found = _first_array(each) if isinstance(each, (list, tuple)) else each
        if isinstance(found, ndarray):
            return found
    return None


def _from_python(obj: Any, dtype: _dtypes.dtype | None, stream: _core.Stream) -> ndarray:
    is_plain = isinstance(obj, (list, tuple, range, int, float, complex))
    # NumPy refuses a number that the dtype cannot hold, where a later cast would wrap it.
    wanted = dtype.name if is_plain and dtype and dtype is not _dtypes.bfloat16 else None
    values = np.asarray(obj, wanted)
    if values.dtype.kind not in "biufc":
        raise TypeError(f"an array holds numbers, but these have NumPy's dtype {values.dtype}")
    if dtype is None and is_plain and values.dtype.kind in "fc" and not stream.has_doubles:
        values = values.astype("float32" if values.dtype.kind == "f" else "complex64")
    if values.dtype.name == "bfloat16" or values.dtype.char in "gG":
        values = values.astype("complex128" if values.dtype.kind == "c" else "float64")
    result = _core.copy_in(np.require(values, values.dtype.newbyteorder("="), ["C", "A"]), stream)
    return result if dtype in (None, result.dtype) else _core.astype(result, dtype or result.dtype)


def asarray(obj: Any, /, dtype: DTypeLike | None = None, *, device: DeviceLike | None = None,
            copy: bool | None = None) -> ndarray:
    """An array from numbers, nested sequences, or anything that NumPy takes.

    An array of Clade's is passed on if it can be. The host's memory is copied, unless `copy` is
    False: a CPU device then shares it, as for `from_dlpack`.
    """
    if isinstance(obj, ndarray):
        x = _core.as_variable(obj) if obj._is_scalar else obj
        if dtype is None and device is None and not copy:
            return x
        result = astype(x, x.dtype if dtype is None else dtype, copy=bool(copy), device=device)
        if copy is False and result is not x:
            raise ValueError("another dtype or device needs a copy")
        return result
    wanted = None if dtype is None else _dtypes.dtype(dtype)
    if copy is False:
        source = np.asarray(obj, wanted and wanted.dtype, copy=False)
        try:
            return from_host(source, stream_of(device), False)
        except BufferError as error:
            raise ValueError(str(error)) from None
    if isinstance(obj, (list, tuple)) and (first := _first_array(obj)) is not None:
        on = device or first.device
        return _core.join([asarray(each, wanted, device=on) for each in obj], 0)
    return _from_python(obj, wanted, stream_of(device))


def as_array(obj: object, stream: _core.Stream | None, dtype: DTypeLike | None = None) -> ndarray:
    """For the extension: an argument that must be an array."""
    if isinstance(obj, (int, float, complex)):
        return _core.full((), obj, dtype, stream or stream_of(None))
    return asarray(obj, dtype, device=None if stream is None else Device(stream))


def asarray_beside(x: ArrayLike, *others: object) -> ndarray:
    """`asarray`, but what is not yet an array goes to the device of the first other that is."""
    if isinstance(x, ndarray):
        return asarray(x)
    return asarray(x, device=next((y.device for y in others if isinstance(y, ndarray)), None))


def as_operand(obj: object, stream: _core.Stream | None) -> ndarray | complex | None:
    """For the extension: an operand, or None if the object is neither an array nor a number."""
    if isinstance(obj, (ndarray, int, float, complex)):
        return obj
    if isinstance(obj, (np.number, np.bool_)):
        return complex(obj) if isinstance(obj, np.complexfloating) else obj.item()
    if isinstance(obj, (list, tuple, range)) or hasattr(obj, "__array__"):
        return as_array(obj, stream)
    return None


def array(obj: Any, /, dtype: DTypeLike | None = None, *, device: DeviceLike | None = None,
          copy: bool | None = True) -> ndarray:
    """`asarray`, but by default the result is an array of its own."""
    return asarray(obj, dtype, device=device, copy=copy)


def copy(x: ArrayLike, /) -> ndarray:
    """An array of its own. Nothing is copied unless one of the two is written."""
    return asarray(x, copy=True)


def ascontiguousarray(x: ArrayLike, /, dtype: DTypeLike | None = None) -> ndarray:
    """The array with at least one axis, or a copy if it is a view that is not row-major."""
    result = asarray(x, dtype)
    result = result if result.ndim else result[None]
    return result if _core.is_contiguous(result) else result.copy()


def astype(x: ndarray, dtype: DTypeLike, /, *, copy: bool = True,
           device: DeviceLike | None = None) -> ndarray:
    """Converts the elements. Integers wrap; floats are truncated to integers, and saturate."""
    x = x if isinstance(x, ndarray) else asarray(x)
    x = x if device is None else x.to_device(device)
    return x if not copy and x.dtype is _dtypes.dtype(dtype) else _core.astype(x, dtype)


def full(shape: Integers, fill_value: ArrayLike, dtype: DTypeLike | None = None, *,
         device: DeviceLike | None = None) -> ndarray:
    """One value everywhere, by default in its own dtype."""
    if type(fill_value) in (bool, int, float, complex):
        truncates = isinstance(fill_value, float) and dtype and _dtypes.dtype(dtype).kind in "iu"
        if not truncates:
            return _core.full(shape, fill_value, dtype, stream_of(device))
    return _core.as_variable(_core.broadcast(asarray(fill_value, dtype, device=device), shape))


def zeros(shape: Integers, dtype: DTypeLike | None = None, *,
          device: DeviceLike | None = None) -> ndarray:
    """Zeros, which take no memory until they are written."""
    return _core.full(shape, 0.0, dtype, stream_of(device))


def ones(shape: Integers, dtype: DTypeLike | None = None, *,
         device: DeviceLike | None = None) -> ndarray:
    """Ones."""
    return _core.full(shape, 1.0, dtype, stream_of(device))


def empty(shape: Integers, dtype: DTypeLike | None = None, *,
          device: DeviceLike | None = None) -> ndarray:
    """An array to be filled."""
    return zeros(shape, dtype, device=device)


def full_like(x: ArrayLike, /, fill_value: ArrayLike, dtype: DTypeLike | None = None, *,
              device: DeviceLike | None = None) -> ndarray:
    """`full`, with the shape, and by default the dtype and the device, of another array."""
    x = asarray(x)
    return full(x.shape, fill_value, x.dtype if dtype is None else dtype, device=device or x.device)


def zeros_like(x: ArrayLike, /, dtype: DTypeLike | None = None, *,
               device: DeviceLike | None = None) -> ndarray:
    """`zeros`, like another array."""
    return full_like(x, 0, dtype, device=device)


def ones_like(x: ArrayLike, /, dtype: DTypeLike | None = None, *,
              device: DeviceLike | None = None) -> ndarray:
    """`ones`, like another array."""
    return full_like(x, 1, dtype, device=device)


def empty_like(x: ArrayLike, /, dtype: DTypeLike | None = None, *,
               device: DeviceLike | None = None) -> ndarray:
    """`empty`, like another array."""
    return full_like(x, 0, dtype, device=device)


def arange(start: float, /, stop: float | None = None, step: float = 1,
           dtype: DTypeLike | None = None, *, device: DeviceLike | None = None) -> ndarray:
    """From 0, or `start`, up to but not including `stop`."""
    if stop is None:
        start, stop = 0, start
    return _core.arange(start, stop, step, dtype, stream_of(device))


def _linspace_of_arrays(start: ndarray, stop: ndarray, num: int, endpoint: bool,
                        dtype: _dtypes.dtype) -> ndarray:
    if operator.index(num) < 0:
        raise ValueError(f"linspace: num must not be negative, but is {num}")
    wide = _dtypes.result_type(start, stop, start._stream.default_float)
    start, stop = start.astype(wide), stop.astype(wide)
    intervals = max(num - bool(endpoint), 1)
    step = (stop - start) / intervals
    steps = arange(num, device=start.device)[(..., *[None] * step.ndim)]
    result = _core.where(steps == intervals, stop, steps * step + start)
    return (_core.floor(result) if dtype.kind in "iu" else result).astype(dtype)


def linspace(start: ArrayLike, stop: ArrayLike, /, num: int = 50, endpoint: bool = True, *,
             dtype: DTypeLike | None = None, device: DeviceLike | None = None) -> ndarray:
    """`num` evenly spaced numbers. Between arrays, they run along a new first axis."""
    if not all(isinstance(end, (numbers.Number, np.generic)) for end in (start, stop)):
        ends = [asarray(end, device=device) for end in _core.as_arrays(start, stop)]
        # A number takes the dtype of the array at the other end.
        if dtype is None:
            dtype = _dtypes.result_type(1.0, *(
                given if isinstance(given, (int, float, complex)) else end
                for given, end in zip((start, stop), ends)))
        return _linspace_of_arrays(ends[0], ends[1], num, endpoint, _dtypes.dtype(dtype))
    stream = stream_of(device)
    first, last = complex(*_core.as_number(start)), complex(*_core.as_number(stop))
    kind = 1j if "c" in (as_array(end, stream).dtype.kind for end in (start, stop)) else 1.0
    wanted = _dtypes.dtype(dtype or _dtypes.result_type(stream.default_float, kind))
    part = _dtypes.finfo(wanted).dtype if wanted.kind == "c" else wanted
    result = _core.linspace(first.real, last.real, num, part, endpoint, stream)
    if part is wanted:
        return result
    result = _core.astype(result, wanted)
    result.imag = _core.linspace(first.imag, last.imag, num, part, endpoint, stream)
    return result


def logspace(start: ArrayLike, stop: ArrayLike, /, num: int = 50, endpoint: bool = True,
             base: float = 10.0, *, dtype: DTypeLike | None = None,
             device: DeviceLike | None = None) -> ndarray:
    """`base` to the powers of `linspace`."""
    result = float(base) ** linspace(start, stop, num, endpoint, device=device)
    return result if dtype is None else result.astype(dtype)


def eye(n_rows: int, n_cols: int | None = None, /, k: int = 0, dtype: DTypeLike | None = None, *,
        device: DeviceLike | None = None) -> ndarray:
    """Ones on the diagonal, or on the one `k` above it, and zeros elsewhere."""
    stream = stream_of(device)
    n_cols = n_rows if n_cols is None else n_cols
    return _core.eye(n_rows, n_cols, max(-n_rows, min(k, n_cols)),
                     dtype or stream.default_float, stream)


def identity(n: int, dtype: DTypeLike | None = None, *,
             device: DeviceLike | None = None) -> ndarray:
    """A square `eye`."""
    return eye(n, dtype=dtype, device=device)


def diag(x: ArrayLike, /, k: int = 0) -> ndarray:
    """A diagonal of a matrix, or the matrix with a vector on that diagonal."""
    x = asarray(x)
    if x.ndim == 2:
        return _core.diagonal(x, k)
    if x.ndim != 1:
        raise ValueError(f"diag takes a vector or a matrix, but the shape is {x.shape}")
    square = _core.where(eye(x.size, dtype=_dtypes.bool, device=x.device), x, zeros_like(x))
    return _core.pad(square, (max(-k, 0), max(k, 0)), (max(k, 0), max(-k, 0)), None, 0)


def tril(x: ArrayLike, /, k: int = 0) -> ndarray:
    """Matrices with zeros above the diagonal that is `k` above the main one."""
    return _core.tril(x, k)


def triu(x: ArrayLike, /, k: int = 0) -> ndarray:
    """Matrices with zeros below the diagonal that is `k` above the main one."""
    return _core.triu(x, k)


def meshgrid(*arrays: ArrayLike, indexing: str = "xy") -> tuple[ndarray, ...]:
    """Each vector of coordinates, repeated along the axes of the others."""
    return tuple(_core.meshgrid(arrays, is_first("indexing", indexing, "xy", "ij")))


class _Grid:
    """`mgrid[0:3, 0:1:5j]` stacks the coordinates of a grid. An imaginary step is a count."""

    def __getitem__(self, key: slice | tuple[slice, ...]) -> ndarray:
        if isinstance(key, tuple):
            return _core.join(meshgrid(*(self[each] for each in key), indexing="ij"), 0)
        start, step = key.start or 0, 1 if key.step is None else key.step
        if not isinstance(step, numbers.Real):
            return linspace(start, key.stop, math.floor(abs(step)))
        return arange(start, key.stop, key.step or 1)


mgrid = _Grid()
