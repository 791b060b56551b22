"""What `ndarray.flat` gives."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

import clade

from . import _core
from ._typing import ArrayLike

if TYPE_CHECKING:
    from ._array import ndarray


class FlatIterator:
    """An array's elements by their row-major positions. A read copies; a write changes `base`."""

    __slots__ = ("base", "index")

    def __init__(self, base: ndarray) -> None:
        self.base = base
        #: The position of the element that the iteration gives next.
        self.index = 0

    def __len__(self) -> int:
        return self.base.size

    def __iter__(self) -> FlatIterator:
        return self

    def __next__(self) -> ndarray:
        if self.index >= len(self):
            raise StopIteration
        self.index += 1
        return self[self.index - 1]

    def __getitem__(self, key: Any) -> ndarray:
        return self.base.flatten()[key]

    def __setitem__(self, key: Any, values: ArrayLike) -> None:
        line = self.base.ravel()
        if isinstance(values, (list, tuple, range, FlatIterator)) or getattr(values, "ndim", 0) > 0:
            # A list takes the array's dtype at once, which refuses numbers that do not fit.
            dtype = line.dtype if isinstance(values, (list, tuple)) else None
            given = clade.asarray(values, dtype, device=line.device).ravel()
            if given.size == 0:
                return
            # As in NumPy, the values are repeated or truncated to the number of elements.
            picked = line[key]
            if picked.ndim == 0 and given.size > 1:
                raise ValueError(f"flat: {given.size} values cannot be assigned to one element")
            repeated = clade.tile(given, -(-picked.size // given.size))[:picked.size]
            values = repeated.reshape(picked.shape)
        line[key] = values
        if not _core.is_contiguous(self.base):
            self.base[...] = line.reshape(self.base.shape)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> np.ndarray[Any, Any]:
        return self.base.ravel().__array__(dtype, copy)

    def __eq__(self, other: object) -> Any:
        return self.copy() == other

    def __ne__(self, other: object) -> Any:
        return self.copy() != other

    def copy(self) -> ndarray:
        """The elements as an array of their own, with one axis."""
        return self.base.flatten()
