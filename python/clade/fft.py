"""Fourier transforms of any length. `norm` is "backward", "ortho" or "forward"."""

from ._fft import *
from ._fft import __all__ as __all__
