"""Arrays to and from NumPy, DLPack and PyOpenCL."""

from __future__ import annotations

import enum
import functools
from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, Any

import numpy as np

import clade

from . import _core, _dtypes
from ._device import DeviceLike, stream_of, stream_on_queue
from ._trees import leaves_of, with_leaves

if TYPE_CHECKING:
    from ._array import ndarray

__all__ = ["from_dlpack", "from_pyopencl", "to_pyopencl"]


class DLDeviceType(enum.IntEnum):
    """DLPack's numbers for the two places in which an array may be."""

    CPU = 1
    OPENCL = 4


def to_numpy(x: ndarray, dtype: Any, copy: bool | None) -> np.ndarray[Any, Any]:
    """Without `copy` it is read-only on every device, so that no write to it is lost unnoticed."""
    if copy is False and (x.dtype is _dtypes.bfloat16 or not x._stream.works_in_host_memory):
        raise ValueError("NumPy cannot take this array without a copy")
    if x.dtype is _dtypes.bfloat16:
        x = _core.astype(x, _dtypes.float32)
    values = _core.copy_to_numpy(x) if copy else _core.snapshot(x)
    return np.asarray(values, dtype, copy=False if copy is False else None)


@functools.cache
def _own_ufuncs() -> frozenset[str]:
    """Made on first use, since the element-wise functions are imported after this module."""
    return frozenset(("matmul", *clade._elementwise.__all__))


def apply_ufunc(ufunc: np.ufunc, method: str, inputs: tuple[Any, ...],
                options: dict[str, Any]) -> Any:
    """`numpy.exp(x)` is Clade's `exp`. What Clade lacks, or writes to NumPy's array, NumPy does."""
    if method == "__call__" and not options and ufunc.__name__ in _own_ufuncs():
        return getattr(clade, ufunc.__name__)(*inputs)
    if method == "at" and isinstance(inputs[0], _core.Array):
        own: Any = getattr(clade, ufunc.__name__, None)
        return own.at(*inputs) if hasattr(own, "at") else NotImplemented
    if any(isinstance(x, _core.Array) for x in options.get("out", ())):
        return NotImplemented
    if "where" in options:
        options["where"] = np.asarray(options["where"])
    return getattr(ufunc, method)(
        *(np.asarray(x) if isinstance(x, _core.Array) else x for x in inputs), **options)


_COMPARISONS = frozenset((np.allclose, np.array_equal, np.array_equiv, np.isclose))
_NUMPY_ARRAY = np.empty(0)


def apply_function(function: Callable[..., Any], kinds: Collection[Any], arguments: tuple[Any, ...],
                   options: dict[str, Any]) -> Any:
    """NumPy's other functions run as they are, unless a third library's array takes them over."""
    if any(not issubclass(kind, _core.Array)
           and kind.__array_function__ is not np.ndarray.__array_function__ for kind in kinds):
        return NotImplemented
    # These need no derivative, and `array_equal` would take the refusal to convert for False.
    if function in _COMPARISONS:
        arguments = tuple(map(_constant, arguments))
        options = {name: _constant(x) for name, x in options.items()}
    return _NUMPY_ARRAY.__array_function__(function, (np.ndarray,), arguments, options)


def _constant(tree: Any) -> Any:
    return with_leaves(tree, (_core.stop_gradient(x) if isinstance(x, _core.Array) else x
                              for x in leaves_of(tree)))


def dlpack_device(x: ndarray) -> tuple[DLDeviceType, int]:
    if x._stream.works_in_host_memory:
        return DLDeviceType.CPU, 0
    return DLDeviceType.OPENCL, x._stream.position


def to_dlpack(x: ndarray, stream: Any, max_version: tuple[int, int] | None,
              dl_device: tuple[int, int] | None, copy: bool | None) -> Any:
    if stream is not None:
        raise ValueError("the export is complete when this returns, so stream must be None")
    own = dlpack_device(x)
    target = own if dl_device is None else tuple(dl_device)
    if target not in (own, (DLDeviceType.CPU, 0)):
        raise BufferError(f"an array on DLPack device {own} cannot go to {target}")
    can_share = target == own and _core.can_share(x)
    if copy is False and not can_share and x.size > 0:
        raise BufferError("this array cannot be exported there without a copy")
    if can_share and not copy:
        return _core.share_out(x, own[1]).__dlpack__(max_version=max_version)
    exported = (_core.copy_out(x) if target[0] == DLDeviceType.CPU
                else _core.share_out(x.copy(), own[1]))
    capsule = exported.__dlpack__(max_version=max_version)
    _core.mark_as_copied(capsule)
    return capsule


def from_host(source: Any, stream: _core.Stream, copy: bool | None) -> ndarray:
    """Shares the memory if it may and can."""
    shared = None if copy else _core.share_in(source, stream)
    if shared is not None:
        return shared
    if copy is False:
        raise BufferError("sharing needs a CPU device, and a writable array in row-major order")
    return _core.copy_in(source, stream)


def from_dlpack(x: Any, /, *, device: DeviceLike | None = None,
                copy: bool | None = None) -> ndarray:
    """An array from another library's.

    On a CPU device it shares the memory of a writable array in row-major order, and operations on
    it then run at once. Anything else is copied. `asarray` always copies, and so stays lazy.
    """
    if isinstance(x, _core.Array):
        try:
            return clade.asarray(x, device=device, copy=copy)
        except ValueError as error:
            raise BufferError(str(error)) from None
    if not hasattr(x, "__dlpack__"):
        raise AttributeError(f"{type(x).__name__} has no __dlpack__; use asarray")
    if x.__dlpack_device__()[0] == DLDeviceType.CPU:
        return from_host(x, stream_of(device), copy)
    if copy is False:
        raise BufferError("an array on another library's device can only be copied")
    return from_host(x.__dlpack__(max_version=(1, 0), dl_device=(DLDeviceType.CPU, 0)),
                     stream_of(device), True)


def from_pyopencl(x: Any, /) -> ndarray:
    """An array in the memory of a `pyopencl.array.Array`, on the device of its queue.

    Each library sees what the other writes through that queue. Operations on it run at once.
    """
    if x.queue is None:
        raise ValueError("the array has no queue; pass x.with_queue(queue)")
    if not x.flags.forc or x.offset % x.dtype.itemsize != 0:
        raise BufferError("only a contiguous array can be shared")
    stream = stream_on_queue(x.queue.int_ptr)
    if x.size == 0:
        return _core.full(x.shape, 0, x.dtype, stream)
    x.finish()
    shape = x.shape if x.flags.c_contiguous else x.shape[::-1]
    result = _core.borrow_buffer(x.base_data.int_ptr, x.offset // x.dtype.itemsize, shape, x.dtype,
                                 stream)
    return result if x.flags.c_contiguous else result.T


def to_pyopencl(x: ndarray, /) -> Any:
    """A `pyopencl.array.Array` in the same memory, on the same queue.

    From then on, operations on `x` run at once; `x.copy()` is lazy again.
    """
    import pyopencl
    import pyopencl.array

    queue = x.device.to_pyopencl()
    if x.size == 0:
        return pyopencl.array.Array(queue, x.shape, x.dtype.dtype)
    buffer, offset, strides = _core.lend_buffer(x)
    return pyopencl.array.Array(queue, x.shape, x.dtype.dtype, offset=offset,
                                data=pyopencl.Buffer.from_int_ptr(buffer),
                                strides=tuple(stride * x.itemsize for stride in strides))
