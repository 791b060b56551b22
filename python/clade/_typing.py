"""Names for the kinds of argument."""

import enum
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, SupportsIndex, TypeAlias, TypeVar, Union

import numpy as np

if TYPE_CHECKING:
    from . import _core
    from ._dtypes import dtype

ArrayLike: TypeAlias = Union[
    "_core.Array", complex, Sequence[Any], "np.ndarray[Any, Any]", np.generic]
DTypeLike: TypeAlias = Union["dtype", "np.dtype[Any]", type, str]
Integers: TypeAlias = SupportsIndex | Sequence[SupportsIndex]
Axes: TypeAlias = int | Sequence[int]

Choice = TypeVar("Choice", bound=enum.Enum)


def choice(choices: type[Choice], parameter: str, name: str) -> Choice:
    """The member of an enumeration that a string names."""
    try:
        return choices[str(name).replace("-", "_")]
    except KeyError:
        names = ", ".join(repr(each.replace("_", "-")) for each in choices.__members__)
        raise ValueError(f"{parameter} must be one of {names}, but is {name!r}") from None


def is_first(parameter: str, name: str, first: str, second: str) -> bool:
    """Whether a string that must be one of two is the first."""
    if name not in (first, second):
        raise ValueError(f"{parameter} must be {first!r} or {second!r}, but is {name!r}")
    return name == first
