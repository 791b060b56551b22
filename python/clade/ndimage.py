"""Filters and interpolation for images and volumes, with the results of `scipy.ndimage`.

Interpolation has the orders 0 and 1, and unlike SciPy's is linear by default. Options that follow
SciPy's `output` there must be given by keyword here.
"""

from ._ndimage import *
from ._ndimage import __all__ as __all__
