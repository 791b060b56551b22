"""Files of arrays. Saving replaces a file whole or not at all."""

from __future__ import annotations

import os
import tempfile
import zipfile
from collections.abc import Mapping

from . import _core
from ._array import ndarray
from ._device import DeviceLike, stream_of
from ._typing import ArrayLike

__all__ = [
    "load", "load_safetensors", "save", "save_safetensors", "savez", "savez_compressed"]

Path = str | os.PathLike[str]


def _readable(path: Path) -> bytes:
    open(path, "rb").close()
    return os.fsencode(path)


def _writable(path: Path, suffix: str = "") -> bytes:
    name = os.fspath(path)
    if "\0" in name:
        raise ValueError("embedded null byte")
    tempfile.TemporaryFile(dir=os.path.dirname(name) or os.curdir).close()
    return os.fsencode(name if name.endswith(suffix) else name + suffix)


def load(path: Path, /, *, device: DeviceLike | None = None) -> ndarray | dict[str, ndarray]:
    """The array of a NumPy .npy file, or those of an .npz archive by their names."""
    if zipfile.is_zipfile(path) and not os.fspath(path).endswith(".npy"):
        return dict(_core.load_npz(_readable(path), stream_of(device)))
    return _core.load_npy(_readable(path), stream_of(device))


def save(path: Path, x: ArrayLike, /) -> None:
    """Writes a .npy file. As in NumPy, that suffix is added if it is missing."""
    _core.save_npy(_writable(path, ".npy"), x)


def savez(path: Path, /, **arrays: ArrayLike) -> None:
    """Writes an .npz archive. As in NumPy, that suffix is added if it is missing."""
    _core.save_npz(_writable(path, ".npz"), list(arrays), list(arrays.values()), False)


def savez_compressed(path: Path, /, **arrays: ArrayLike) -> None:
    """`savez`, with compression."""
    _core.save_npz(_writable(path, ".npz"), list(arrays), list(arrays.values()), True)


def load_safetensors(path: Path, /, *, device: DeviceLike | None = None) -> dict[str, ndarray]:
    """The arrays of a safetensors file, by their names."""
    return dict(_core.load_safetensors(_readable(path), stream_of(device)))


def save_safetensors(path: Path, arrays: Mapping[str, ArrayLike], /,
                     metadata: Mapping[str, str] | None = None) -> None:
    """Writes a safetensors file."""
    _core.save_safetensors(_writable(path), list(arrays), list(arrays.values()), metadata or {})
