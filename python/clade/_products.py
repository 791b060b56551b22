"""Products of arrays. For float32, a `precision` of "tf32" or "tf32x3" asks for tensor cores."""

from __future__ import annotations

from collections.abc import Sequence

from . import _core
from ._array import ndarray
from ._creation import asarray, ones_like
from ._manipulation import atleast_1d, diagonal, pad
from ._typing import ArrayLike, Axes, choice

__all__ = [
    "attention", "conv2d", "convolve", "dot", "einsum", "kron", "matmul", "outer", "tensordot",
    "trace", "vecdot"]


def matmul(x1: ArrayLike, x2: ArrayLike, /, *, precision: str = "f32") -> ndarray:
    """The matrix product over the last two axes; those before broadcast."""
    x1, x2 = _core.as_arrays(x1, x2)
    return _core.matmul(x1, x2, choice(_core.Precision, "precision", precision))


def dot(a: ArrayLike, b: ArrayLike, /) -> ndarray:
    """NumPy's: the sum over the last axis of `a`, and the last but one of `b`."""
    a, b = map(asarray, _core.as_arrays(a, b))
    if a.ndim == 0 or b.ndim == 0:
        return a * b
    return a @ b if b.ndim <= 2 else _core.tensordot(a, b, -1, -2)


def tensordot(x1: ArrayLike, x2: ArrayLike, /, axes: int | Sequence[Axes] = 2) -> ndarray:
    """The sum over so many last axes of the first and first ones of the second, or over pairs."""
    x1, x2 = _core.as_arrays(x1, x2)
    if isinstance(axes, Sequence):
        return _core.tensordot(x1, x2, *axes)
    if axes < 0:
        raise ValueError(f"the number of axes must not be negative, but is {axes}")
    return _core.tensordot(x1, x2, range(-axes, 0), range(axes))


def vecdot(x1: ArrayLike, x2: ArrayLike, /, *, axis: int = -1) -> ndarray:
    """The sum of conj(x1) * x2 along an axis. The other axes broadcast."""
    x1, x2 = _core.as_arrays(x1, x2)
    return _core.vecdot(x1, x2, axis)


def outer(a: ArrayLike, b: ArrayLike, /) -> ndarray:
    """The matrix of each element of the first times each of the second."""
    a, b = _core.as_arrays(a, b)
    return _core.outer(a, b)


def kron(a: ArrayLike, b: ArrayLike, /) -> ndarray:
    """The Kronecker product."""
    a, b = _core.as_arrays(a, b)
    return _core.kron(a, b)


def trace(x: ArrayLike, /, offset: int = 0, axis1: int = 0, axis2: int = 1) -> ndarray:
    """The sum of `diagonal`. For batches, see `linalg.trace`."""
    return diagonal(x, offset, axis1, axis2).sum(-1)


def einsum(subscripts: str, /, *operands: ArrayLike, precision: str = "f32",
           optimize: object = True) -> ndarray:
    """Einstein summation. It always multiplies in the cheapest order, whatever `optimize` says."""
    result = _core.einsum(subscripts, operands, choice(_core.Precision, "precision", precision))
    taken, _, kept = subscripts.replace(" ", "").partition("->")
    # NumPy's would be a view, so a write to it must not pass unnoticed.
    return _core.broadcast(result, result.shape) if set(taken) == set(kept) else result


def convolve(a: ArrayLike, v: ArrayLike, /, mode: str = "full") -> ndarray:
    """The convolution of two vectors by direct sums: "full", "same" or "valid".

    If both are long, `fft.convolve` is faster.
    """
    longer, shorter = sorted(map(atleast_1d, _core.as_arrays(a, v)), key=len, reverse=True)
    size = shorter.size
    if longer.ndim > 1 or shorter.ndim > 1 or size == 0:
        raise ValueError(f"convolve takes vectors that are not empty, but the shapes are "
                         f"{longer.shape} and {shorter.shape}")
    margins = {"full": (size - 1, size - 1), "same": (size // 2, (size - 1) // 2), "valid": (0, 0)}
    margin = margins[choice(_core.ConvolveMode, "mode", mode).name]
    products = _core.windows(pad(longer, margin), size) * shorter[::-1]
    # The padding times an infinite weight would be NaN.
    is_inside = _core.windows(pad(ones_like(longer, bool), margin), size)
    return _core.where(is_inside, products, False).sum(-1).astype(products.dtype)


def conv2d(images: ArrayLike, filters: ArrayLike, /, *, stride: Axes = 1, padding: Axes = 0,
           dilation: Axes = 1, groups: int = 1, channels_first: bool = False,
           precision: str = "f32") -> ndarray:
    """Slides filters [height, width, channels, filters] over images [n, height, width, channels].

    With `channels_first`, both have PyTorch's order of axes.
    """
    images, filters = _core.as_arrays(images, filters)
    return _core.conv2d(images, filters, stride, padding, dilation, groups, channels_first,
                        choice(_core.Precision, "precision", precision))


def attention(q: ArrayLike, k: ArrayLike, v: ArrayLike, /, *, causal: bool = False,
              mask: ArrayLike | None = None, scale: float | None = None) -> ndarray:
    """Scaled dot-product attention on [batch, heads, length, width].

    With `causal` and fewer queries than keys, the last query is at the last key, as a cache needs.
    A mask of bools says which keys a query sees; floats are added to the scores.
    """
    q, k, v, mask = _core.as_arrays(q, k, v, mask)
    return _core.attention(q, k, v, causal, mask, None if scale is None else float(scale))
