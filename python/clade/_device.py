"""Devices, and which one new arrays go to."""

from __future__ import annotations

import contextlib
import contextvars
import functools
import os
import threading
from typing import Any, NamedTuple

from . import _core

_DEFAULT_HOST_ELEMENTS = 1024

_lock = threading.RLock()
_streams: dict[int, _core.Stream] = {}
_default: _core.Stream | None = None
_entered: contextvars.ContextVar[tuple[_core.Stream, ...]] = contextvars.ContextVar(
    "clade.device", default=())


@functools.cache
def _start_other_loader() -> None:
    """PyOpenCL's wheels have an ICD loader of their own. On a driver with cl_khr_icd 2, such as
    PoCL 7, that crashes on any object that was made before it started."""
    with contextlib.suppress(ImportError):
        import pyopencl

        with contextlib.suppress(pyopencl.Error):
            pyopencl.get_platforms()


def _configured(stream: _core.Stream) -> _core.Stream:
    text = os.environ.get("CLADE_HOST_ELEMENTS") or str(_DEFAULT_HOST_ELEMENTS)
    if not text.isdecimal():
        raise ValueError(f"CLADE_HOST_ELEMENTS must be a whole number, but is {text!r}")
    stream.host_elements = int(text)
    return stream


def _first_stream(position: int) -> _core.Stream:
    with _lock:
        if position not in _streams:
            _start_other_loader()
            _streams[position] = _configured(_core.Stream.on_device(position))
        return _streams[position]


def stream_on_queue(queue: int) -> _core.Stream:
    """The one stream on a native queue."""
    with _lock:
        stream = _core.find_shared_stream(queue) or _configured(_core.stream_on_queue(queue))
        stream.lend_queue()
        return stream


def stream_of(device: DeviceLike | None) -> _core.Stream:
    """The stream of a `device=` argument."""
    global _default
    if isinstance(device, Device):
        return device._stream
    if device is not None:
        return Device(device)._stream
    if entered := _entered.get():
        return entered[-1]
    if _default is None:
        _default = _first_stream(_core.find_device(None))
    return _default


class MemoryUsage(NamedTuple):
    """In bytes: what arrays use now, the most that they have, and what is kept for reuse."""

    live: int
    peak: int
    pooled: int


class Device:
    """An OpenCL device, and one in-order queue on it. Arrays that meet must be on the same one.

    `Device("gpu")` takes what CLADE_DEVICE does: "gpu", "cpu", "PLATFORM:DEVICE" by position, or
    part of a name. In `with device:`, this thread's new arrays go to that device.
    """

    __slots__ = ("_stream",)

    def __init__(self, wanted: str | _core.Stream, /) -> None:
        if not isinstance(wanted, (str, _core.Stream)):
            raise TypeError(f"a device is a clade.Device or a name, but got {wanted!r}")
        self._stream: _core.Stream = (
            _first_stream(_core.find_device(wanted)) if isinstance(wanted, str) else wanted)

    @staticmethod
    def from_pyopencl(queue: Any, /) -> Device:
        """A device that enqueues on an in-order `pyopencl.CommandQueue`, in its context."""
        return Device(stream_on_queue(queue.int_ptr))

    def to_pyopencl(self) -> Any:
        """This device's queue as a `pyopencl.CommandQueue`, which has its `context`."""
        import pyopencl

        return pyopencl.CommandQueue.from_int_ptr(self._stream.lend_queue())

    def new_queue(self) -> Device:
        """The same hardware with a queue of its own, so that its work does not wait for this."""
        return Device(_configured(self._stream.sibling()))

    @property
    def name(self) -> str:
        """As the driver gives it."""
        return self._stream.name

    @property
    def host_elements(self) -> int:
        """A formula in which no array is larger is computed on the host. 0 turns that off."""
        return self._stream.host_elements

    @host_elements.setter
    def host_elements(self, count: int) -> None:
        self._stream.host_elements = count

    def synchronize(self) -> None:
        """Waits for all that has been evaluated on it."""
        self._stream.synchronize()

    def memory_usage(self) -> MemoryUsage:
        """What its arrays take of the device's memory."""
        return MemoryUsage(*self._stream.usage())

    def trim(self) -> None:
        """Gives unused memory back to the driver, and forgets built kernels."""
        self._stream.trim()

    def __enter__(self) -> Device:
        _entered.set((*_entered.get(), self._stream))
        return self

    def __exit__(self, *exception: object) -> None:
        _entered.set(_entered.get()[:-1])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Device) and self._stream == other._stream

    def __hash__(self) -> int:
        return hash(self._stream)

    def __deepcopy__(self, memo: object) -> Device:
        return self

    def __repr__(self) -> str:
        return f"clade.Device({self.name!r})"


DeviceLike = Device | str


def devices() -> tuple[Device, ...]:
    """The devices of every platform."""
    return tuple(Device(_first_stream(position)) for position in range(_core.device_count()))


def default_device() -> Device:
    """That of the innermost `with`; else the one that CLADE_DEVICE names, or the best."""
    return Device(stream_of(None))
