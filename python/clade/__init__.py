"""Arrays on any OpenCL device, by the Python array API standard."""

from math import e as e, inf as inf, nan as nan, pi as pi

from . import _core, _creation, _dtypes
from . import fft as fft, linalg as linalg, ndimage as ndimage, random as random
from ._array import API_VERSIONS as _API_VERSIONS, ndarray as ndarray
from ._autodiff import *
from ._core import Local as Local, Output as Output
from ._creation import *
from ._device import Device as Device, default_device as default_device, devices as devices
from ._differences import *
from ._dtypes import *
from ._elementwise import *
from ._errors import (
    ArgumentError as ArgumentError, BuildError as BuildError, Error as Error,
    LinAlgError as LinAlgError, OutOfMemory as OutOfMemory, OutOfRangeError as OutOfRangeError,
    ShapeError as ShapeError, Unsupported as Unsupported)
from ._evaluation import *
from ._exchange import *
from ._files import *
from ._indices import *
from ._info import __array_namespace_info__ as __array_namespace_info__
from ._kernels import ElementFunction as ElementFunction, Kernel as Kernel, Program as Program
from ._manipulation import *
from ._polynomials import *
from ._products import *
from ._reductions import *
from ._sorting import *
from ._statistics import *

__version__ = _core.version()
__array_api_version__ = _API_VERSIONS[-1]
newaxis = None

_core.introduce(ndarray, _dtypes.ALL_DTYPES, _dtypes.dtype, _creation.as_operand,
                _creation.as_array)
