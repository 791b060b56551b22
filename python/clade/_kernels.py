"""Your own OpenCL C."""

from __future__ import annotations

import itertools
import os
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import as_strided

from . import _core
from ._array import ndarray
from ._device import DeviceLike, stream_of
from ._errors import ArgumentError
from ._typing import ArrayLike, DTypeLike

Sizes = int | Sequence[int]


def _sizes(sizes: Sizes | None) -> list[int]:
    each = [] if sizes is None else list(sizes) if isinstance(sizes, Sequence) else [sizes]
    if any(size < 0 for size in each):
        raise ValueError(f"the sizes of a grid must not be negative, but are {sizes}")
    return each


def _argument(value: Any) -> Any:
    return value.tobytes() if isinstance(value, (np.ndarray, np.void)) else value


def _require_apart(arrays: list[ndarray]) -> None:
    """A view is launched as a copy that is written back, which would undo another's writes."""
    places = [(x, *_core.place_of(x)) for x in arrays]
    for pair in itertools.combinations(places, 2):
        (first, first_base, *_), (second, second_base, *_) = pair
        if first_base != second_base or first is second:
            continue
        # These are never read.
        origin = np.empty(1, "u1")
        models = [as_strided(as_strided(origin, (2,), (offset * x.itemsize,))[1:],
                             (*x.shape, x.itemsize), (*np.multiply(strides, x.itemsize), 1))
                  for x, _, offset, strides in pair]
        if np.shares_memory(models[0], models[1]):
            raise ArgumentError("two arrays that the kernel may write overlap; make the pointer "
                                "of one const, or pass a copy")


class Kernel:
    """A function of a `Program`. Its arguments are checked against its signature.

    Pointers take arrays, `Local` memory or None. Scalars take numbers, which are converted where
    they fit. A vector or a struct takes its bytes, or NumPy's array or record of them.
    """

    def __init__(self, kernel: _core.Kernel) -> None:
        self._kernel = kernel

    def __call__(self, grid: Sizes, /, *arguments: Any, local: Sizes | None = None,
                 offset: Sizes | None = None, round_up: bool = False) -> None:
        """Enqueues it over one to three sizes. It may write arrays whose pointer is not const."""
        written = [x for at, x in enumerate(arguments)
                   if isinstance(x, ndarray) and self._kernel.is_written(at)]
        if len(written) > 1:
            _require_apart(written)
        self._kernel.launch(_core.Grid(_sizes(grid), _sizes(local), _sizes(offset), round_up),
                            list(map(_argument, arguments)))

    def call(self, grid: Sizes, /, *arguments: Any, local: Sizes | None = None,
             offset: Sizes | None = None, round_up: bool = False) -> list[ndarray]:
        """The same as a lazy operation, which gives an array for each `Output` and changes none."""
        return self._kernel.call(_core.Grid(_sizes(grid), _sizes(local), _sizes(offset), round_up),
                                 list(map(_argument, arguments)))

    def __repr__(self) -> str:
        return f"<clade.Kernel {self._kernel.signature}>"


class Program:
    """OpenCL C, from text or from a `pathlib.Path`, built at once. `program.name` is a `Kernel`.

    A mistake raises `BuildError`. What has been built before comes from the disk cache.
    """

    def __init__(self, source: str | os.PathLike[str], /, *, device: DeviceLike | None = None,
                 defines: Mapping[str, object] | None = None,
                 include_dirs: Sequence[str | os.PathLike[str]] = (), flags: str = "") -> None:
        options = _core.BuildOptions()
        for name, value in (defines or {}).items():
            options.define(name, str(int(value) if isinstance(value, bool) else value))
        for folder in include_dirs:
            options.include_dir(os.fspath(folder))
        if flags:
            options.flag(flags)
        self._stream = stream_of(device)
        self._program = _core.Program(os.fspath(source), not isinstance(source, str), options,
                                      self._stream)
        self._kernels: dict[str, Kernel] = {}

    @property
    def build_log(self) -> str:
        """What the compiler said, such as warnings."""
        return self._program.build_log

    @property
    def kernel_names(self) -> list[str]:
        """In alphabetical order."""
        return self._program.kernel_names

    def __getitem__(self, name: str) -> Kernel:
        if name not in self._kernels:
            self._kernels[name] = Kernel(_core.Kernel(self._program, name, self._stream))
        return self._kernels[name]

    def __getattr__(self, name: str) -> Kernel:
        if name.startswith("_") or name not in self._kernels and name not in self.kernel_names:
            known = "" if name.startswith("_") else f"; it has {', '.join(self.kernel_names)}"
            raise AttributeError(f"the program has no kernel {name!r}{known}")
        return self[name]


class ElementFunction:
    """An element-wise function in OpenCL C, which fuses like the built-in ones.

    `ElementFunction(["x", "edge"], "smoothstep(0.0f, edge, x)")(array, 2.0)`. The code is an
    expression, or statements that `return`. `helpers` is source that stands before it.
    """

    def __init__(self, parameters: Sequence[str], code: str, /, *, dtype: DTypeLike | None = None,
                 helpers: str = "") -> None:
        self._function = _core.ElementFunction(parameters, code, dtype, helpers)

    def __call__(self, *operands: ArrayLike) -> ndarray:
        return self._function.apply(operands)
