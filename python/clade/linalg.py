"""Dense linear algebra. The last two axes hold the matrices, and those before are a batch.

A function that can fail waits to know, and raises `LinAlgError`. With `on_failure="nan"` it gives
NaN for that matrix instead, and stays lazy.
"""

from ._linalg import *
from ._linalg import __all__ as __all__
