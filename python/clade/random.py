"""Random numbers that are made on the device, and fuse like any formula.

The methods are named as in NumPy's `Generator`, but give other numbers: those of Philox4x32-10.
"""

from ._random import *
from ._random import __all__ as __all__
