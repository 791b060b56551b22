"""The standard's inspection API."""

from . import _dtypes
from ._device import Device, DeviceLike, default_device, devices, stream_of
from ._dtypes import dtype, isdtype


class __array_namespace_info__:
    """What this library and its devices can do."""

    def capabilities(self) -> dict[str, bool | int]:
        """The optional features of the standard."""
        return {"boolean indexing": True, "data-dependent shapes": True, "max dimensions": 64}

    def default_device(self) -> Device:
        """Where new arrays go."""
        return default_device()

    def default_dtypes(self, *, device: DeviceLike | None = None) -> dict[str, dtype]:
        """Floats have 64 bits where the device has such."""
        real = stream_of(device).default_float
        return {"real floating": real, "complex floating": _dtypes.result_type(real, 1j),
                "integral": _dtypes.int64, "indexing": _dtypes.int64}

    def dtypes(self, *, device: DeviceLike | None = None,
               kind: str | tuple[str, ...] | None = None) -> dict[str, dtype]:
        """Those of the standard's dtypes in which a device computes."""
        left_out = [_dtypes.float16, _dtypes.bfloat16]
        if not stream_of(device).has_doubles:
            left_out += [_dtypes.float64, _dtypes.complex128]
        return {each.name: each for each in _dtypes.ALL_DTYPES
                if each not in left_out and (kind is None or isdtype(each, kind))}

    def devices(self) -> tuple[Device, ...]:
        """The devices of every platform."""
        return devices()
