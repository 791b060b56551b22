"""The exceptions. Each is also the one that NumPy would raise."""

import numpy as np


class Error(RuntimeError):
    """The base of everything that Clade itself raises."""


class ArgumentError(Error, ValueError, TypeError, OverflowError):
    """A value or a dtype that the function cannot take, or a number that a dtype cannot hold."""


class ShapeError(Error, ValueError):
    """Shapes or axes do not fit the operation."""


class OutOfRangeError(Error, IndexError):
    """An index is out of range."""


class LinAlgError(Error, np.linalg.LinAlgError):
    """A matrix is singular, not positive definite, or not finite."""


class BuildError(Error):
    """OpenCL C did not compile. The message holds the compiler's log."""


class Unsupported(Error, NotImplementedError):
    """The device, its driver or Clade lacks what was asked for."""


class OutOfMemory(Error, MemoryError):
    """The device ran out of memory."""
