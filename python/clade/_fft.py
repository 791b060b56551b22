"""The contents of `clade.fft`, which shows only the names in `__all__`."""

from __future__ import annotations

from collections.abc import Sequence

from . import _core
from ._array import ndarray
from ._device import DeviceLike, stream_of
from ._typing import ArrayLike, Axes, DTypeLike, choice

__all__ = ["convolve", "fft", "fft2", "fftfreq", "fftn", "fftshift", "hfft", "ifft", "ifft2",
           "ifftn", "ifftshift", "ihfft", "irfft", "irfft2", "irfftn", "rfft", "rfft2", "rfftfreq",
           "rfftn"]


def _norm(name: str | None) -> _core.Norm:
    return choice(_core.Norm, "norm", name or "backward")


def fft(x: ArrayLike, /, n: int | None = None, axis: int = -1,
        norm: str | None = "backward") -> ndarray:
    """The transform along one axis, which is first truncated or padded to `n`."""
    return _core.fft(x, n, axis, _norm(norm))


def ifft(x: ArrayLike, /, n: int | None = None, axis: int = -1,
         norm: str | None = "backward") -> ndarray:
    """The inverse of `fft`."""
    return _core.ifft(x, n, axis, _norm(norm))


def rfft(x: ArrayLike, /, n: int | None = None, axis: int = -1,
         norm: str | None = "backward") -> ndarray:
    """The first n // 2 + 1 bins of the transform of real numbers."""
    return _core.rfft(x, n, axis, _norm(norm))


def irfft(x: ArrayLike, /, n: int | None = None, axis: int = -1,
          norm: str | None = "backward") -> ndarray:
    """The inverse of `rfft`. `n` is the result's length, so give it if that is odd."""
    return _core.irfft(x, n, axis, _norm(norm))


def hfft(x: ArrayLike, /, n: int | None = None, axis: int = -1,
         norm: str | None = "backward") -> ndarray:
    """The real transform of a signal with Hermitian symmetry, from its first half."""
    return _core.hfft(x, n, axis, _norm(norm))


def ihfft(x: ArrayLike, /, n: int | None = None, axis: int = -1,
          norm: str | None = "backward") -> ndarray:
    """The inverse of `hfft`."""
    return _core.ihfft(x, n, axis, _norm(norm))


def fftn(x: ArrayLike, /, s: Sequence[int] | None = None, axes: Sequence[int] | None = None,
         norm: str | None = "backward") -> ndarray:
    """`fft` along several axes, by default all."""
    return _core.fftn(x, s, axes, _norm(norm))


def fft2(x: ArrayLike, /, s: Sequence[int] | None = None, axes: Sequence[int] = (-2, -1),
         norm: str | None = "backward") -> ndarray:
    """`fftn` along the last two axes."""
    return fftn(x, s, axes, norm)


def ifftn(x: ArrayLike, /, s: Sequence[int] | None = None, axes: Sequence[int] | None = None,
          norm: str | None = "backward") -> ndarray:
    """`ifft` along several axes, by default all."""
    return _core.ifftn(x, s, axes, _norm(norm))


def ifft2(x: ArrayLike, /, s: Sequence[int] | None = None, axes: Sequence[int] = (-2, -1),
          norm: str | None = "backward") -> ndarray:
    """`ifftn` along the last two axes."""
    return ifftn(x, s, axes, norm)


def rfftn(x: ArrayLike, /, s: Sequence[int] | None = None, axes: Sequence[int] | None = None,
          norm: str | None = "backward") -> ndarray:
    """`rfft` along several axes, by default all."""
    return _core.rfftn(x, s, axes, _norm(norm))


def rfft2(x: ArrayLike, /, s: Sequence[int] | None = None, axes: Sequence[int] = (-2, -1),
          norm: str | None = "backward") -> ndarray:
    """`rfftn` along the last two axes."""
    return rfftn(x, s, axes, norm)


def irfftn(x: ArrayLike, /, s: Sequence[int] | None = None, axes: Sequence[int] | None = None,
           norm: str | None = "backward") -> ndarray:
    """`irfft` along several axes, by default all."""
    return _core.irfftn(x, s, axes, _norm(norm))


def irfft2(x: ArrayLike, /, s: Sequence[int] | None = None, axes: Sequence[int] = (-2, -1),
           norm: str | None = "backward") -> ndarray:
    """`irfftn` along the last two axes."""
    return irfftn(x, s, axes, norm)


def fftfreq(n: int, /, d: float = 1.0, *, dtype: DTypeLike | None = None,
            device: DeviceLike | None = None) -> ndarray:
    """The frequency of each bin of `fft`, for samples that are `d` apart."""
    stream = stream_of(device)
    return _core.fftfreq(n, float(d), dtype or stream.default_float, stream, False)


def rfftfreq(n: int, /, d: float = 1.0, *, dtype: DTypeLike | None = None,
             device: DeviceLike | None = None) -> ndarray:
    """The frequency of each bin of `rfft`, for samples that are `d` apart."""
    stream = stream_of(device)
    return _core.fftfreq(n, float(d), dtype or stream.default_float, stream, True)


def fftshift(x: ArrayLike, /, axes: Axes | None = None) -> ndarray:
    """Moves frequency 0 to the middle."""
    return _core.fftshift(x, axes, False)


def ifftshift(x: ArrayLike, /, axes: Axes | None = None) -> ndarray:
    """The inverse of `fftshift`."""
    return _core.fftshift(x, axes, True)


def convolve(a: ArrayLike, b: ArrayLike, /, mode: str = "full",
             axes: Axes | None = None) -> ndarray:
    """The linear convolution, as SciPy's `fftconvolve`: "full", "same" or "valid"."""
    a, b = _core.as_arrays(a, b)
    return _core.fft_convolve(a, b, axes, choice(_core.ConvolveMode, "mode", mode))
