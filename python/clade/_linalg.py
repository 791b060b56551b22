"""The contents of `clade.linalg`, which shows only the names in `__all__`."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Literal, NamedTuple, TypeVar, overload

from numpy.lib.array_utils import normalize_axis_tuple

from . import _core
from ._array import ndarray
from ._creation import as_array, asarray
from ._dtypes import finfo, result_type
from ._errors import LinAlgError
from ._manipulation import hstack, matrix_transpose, moveaxis, split
from ._products import matmul, outer, tensordot, vecdot
from ._reductions import sum
from ._trees import leaves_of
from ._typing import ArrayLike, Axes, DTypeLike, choice, is_first

__all__ = [
    "LinAlgError", "cholesky", "cross", "det", "diagonal", "eigh", "eigvalsh", "inv", "lstsq", "lu",
    "matmul", "matrix_norm", "matrix_power", "matrix_rank", "matrix_transpose", "norm", "outer",
    "pinv", "qr", "slogdet", "solve", "solve_triangular", "svd", "svdvals", "tensordot", "trace",
    "vecdot", "vector_norm"]

_Result = TypeVar("_Result")


class EighResult(NamedTuple):
    eigenvalues: ndarray
    eigenvectors: ndarray


class LstsqResult(NamedTuple):
    solution: ndarray
    residuals: ndarray
    rank: ndarray
    singular_values: ndarray


class LUResult(NamedTuple):
    P: ndarray
    L: ndarray
    U: ndarray


class QRResult(NamedTuple):
    Q: ndarray
    R: ndarray


class SlogdetResult(NamedTuple):
    sign: ndarray
    logabsdet: ndarray


class SVDResult(NamedTuple):
    U: ndarray
    S: ndarray
    Vh: ndarray


def _checked(function: Callable[..., _Result], on_failure: str, *arguments: Any) -> _Result:
    result = function(*arguments, choice(_core.OnFailure, "on_failure", on_failure))
    if on_failure == "error":
        _core.raise_faults(leaves_of(result))
    return result


def _tolerance(rcond: ArrayLike | None, rtol: ArrayLike | None, x: ArrayLike) -> ndarray | None:
    if rcond is not None and rtol is not None:
        raise ValueError("give rcond or rtol, which mean the same, but not both")
    given = rcond if rtol is None else rtol
    return None if given is None else as_array(given, asarray(x)._stream)


def cholesky(x: ArrayLike, /, *, upper: bool = False, on_failure: str = "error") -> ndarray:
    """The triangular factor of a positive definite matrix, of which it reads that triangle."""
    return _checked(_core.cholesky, on_failure, x, upper)


def lu(x: ArrayLike, /) -> LUResult:
    """x = P @ L @ U, by partial pivoting."""
    return LUResult(*_core.lu(x))


def qr(x: ArrayLike, /, mode: str = "reduced") -> QRResult:
    """x = Q @ R, where Q is "reduced" or "complete"."""
    return QRResult(*_core.qr(x, is_first("mode", mode, "complete", "reduced")))


def eigh(x: ArrayLike, /, *, on_failure: str = "error") -> EighResult:
    """The ascending eigenvalues of a Hermitian matrix, and their vectors as columns."""
    return EighResult(*_checked(_core.eigh, on_failure, x))


def eigvalsh(x: ArrayLike, /, *, on_failure: str = "error") -> ndarray:
    """The eigenvalues of `eigh`."""
    return _checked(_core.eigvalsh, on_failure, x)


@overload
def svd(x: ArrayLike, /, full_matrices: bool = True, compute_uv: Literal[True] = True, *,
        on_failure: str = "error") -> SVDResult: ...


@overload
def svd(x: ArrayLike, /, full_matrices: bool = True, *, compute_uv: Literal[False],
        on_failure: str = "error") -> ndarray: ...


def svd(x: ArrayLike, /, full_matrices: bool = True, compute_uv: bool = True, *,
        on_failure: str = "error") -> SVDResult | ndarray:
    """x = U @ diag(S) @ Vh, with descending singular values. Without `compute_uv`, only those."""
    if not compute_uv:
        return svdvals(x, on_failure=on_failure)
    return SVDResult(*_checked(_core.svd, on_failure, x, full_matrices))


def svdvals(x: ArrayLike, /, *, on_failure: str = "error") -> ndarray:
    """The singular values of `svd`."""
    return _checked(_core.svdvals, on_failure, x)


def solve(x1: ArrayLike, x2: ArrayLike, /, *, on_failure: str = "error") -> ndarray:
    """The x with x1 @ x == x2. That is a vector if it has one axis, and else holds matrices."""
    x1, x2 = _core.as_arrays(x1, x2)
    return _checked(_core.solve, on_failure, x1, x2)


def solve_triangular(a: ArrayLike, b: ArrayLike, /, *, lower: bool = False,
                     unit_diagonal: bool = False, on_failure: str = "error") -> ndarray:
    """`solve`, which reads only one triangle."""
    a, b = _core.as_arrays(a, b)
    return _checked(_core.solve_triangular, on_failure, a, b, not lower, unit_diagonal)


def inv(x: ArrayLike, /, *, on_failure: str = "error") -> ndarray:
    """The inverse."""
    return _checked(_core.inv, on_failure, x)


def lstsq(a: ArrayLike, b: ArrayLike, /, rcond: ArrayLike | None = None, *,
          rtol: ArrayLike | None = None, on_failure: str = "error") -> LstsqResult:
    """The shortest x that makes a @ x - b shortest, with NumPy's other three results.

    As in NumPy, the sums of squared residuals are empty unless `a` is tall and has full rank. For a
    batch, and with `on_failure="nan"`, they are always given, so that no shape depends on the data.
    """
    a, b = map(asarray, _core.as_arrays(a, b))
    if isinstance(rcond, (int, float)) and rcond < 0:
        rcond = finfo(result_type(a, b, 1.0)).eps
    tolerance = _tolerance(rcond, rtol, a)
    columns = b[:, None] if b.ndim == 1 else b
    decides_shape = a.ndim == columns.ndim == 2 and len(a) == len(b) and on_failure == "error"
    if decides_shape and len(a) > a.shape[1]:
        # The rank is needed now, so one decomposition serves both systems.
        both = _checked(_core.lstsq, on_failure, a, hstack([a, columns]), tolerance)
        projection, x = split(both, [a.shape[1]], 1)
        x = (x[:, 0] if b.ndim == 1 else x).copy()
    else:
        x = _checked(_core.lstsq, on_failure, a, b, tolerance)
        projection = _core.lstsq(a, a, tolerance, _core.OnFailure.nan)
    # The trace of a projection is its rank.
    rank = trace(projection).real.round().astype("int32")
    residuals = sum(abs(a @ (x[..., None] if b.ndim == 1 else x) - columns) ** 2, -2)
    if decides_shape and (len(a) <= a.shape[1] or rank < a.shape[1]):
        residuals = residuals[:0]
    return LstsqResult(x, residuals, rank, svdvals(a, on_failure="nan"))


def pinv(x: ArrayLike, /, rcond: ArrayLike | None = None, *, rtol: ArrayLike | None = None,
         on_failure: str = "error") -> ndarray:
    """The pseudo-inverse. Singular values up to `rtol`, or `rcond`, times the largest are 0."""
    return _checked(_core.pinv, on_failure, x, _tolerance(rcond, rtol, x))


def matrix_rank(x: ArrayLike, /, *, rtol: ArrayLike | None = None) -> ndarray:
    """How many singular values are above `rtol` times the largest."""
    rank = _core.matrix_rank(x, _tolerance(None, rtol, x))
    _core.raise_faults([rank])
    return rank


def matrix_power(x: ArrayLike, n: int, /, *, on_failure: str = "error") -> ndarray:
    """By repeated squaring. A negative power is that of the inverse."""
    return _checked(_core.matrix_power, on_failure if n < 0 else "nan", x, n)


def det(x: ArrayLike, /) -> ndarray:
    """The determinant."""
    return _core.det(x)


def slogdet(x: ArrayLike, /) -> SlogdetResult:
    """The determinant as sign * exp(logabsdet), which does not overflow."""
    return SlogdetResult(*_core.slogdet(x))


def cross(x1: ArrayLike, x2: ArrayLike, /, *, axis: int = -1) -> ndarray:
    """The cross product along an axis of extent 3."""
    x1, x2 = _core.as_arrays(x1, x2)
    return _core.cross(x1, x2, axis)


def diagonal(x: ArrayLike, /, *, offset: int = 0) -> ndarray:
    """A read-only view of the diagonals, or of those `offset` above them."""
    return _core.diagonal(asarray(x), offset)


def trace(x: ArrayLike, /, *, offset: int = 0, dtype: DTypeLike | None = None) -> ndarray:
    """The sum of each `diagonal`."""
    return sum(diagonal(x, offset=offset), -1, dtype)


def vector_norm(x: ArrayLike, /, *, axis: Axes | None = None, keepdims: bool = False,
                ord: float = 2) -> ndarray:
    """sum(abs(x)**ord)**(1 / ord). Order 0 counts the non-zeros; the infinities give extremes."""
    return _core.vector_norm(x, axis, keepdims, float(ord))


def matrix_norm(x: ArrayLike, /, *, keepdims: bool = False, ord: float | str = "fro") -> ndarray:
    """The norm "fro" or "nuc", or that of the order 1, 2 or infinity, or of their negatives."""
    if isinstance(ord, str):
        return _core.named_matrix_norm(x, keepdims, is_first("ord", ord, "nuc", "fro"))
    return _core.matrix_norm(x, keepdims, float(ord))


def norm(x: ArrayLike, /, ord: float | str | None = None, axis: Axes | None = None,
         keepdims: bool = False) -> ndarray:
    """NumPy's: `matrix_norm` for two axes, and else `vector_norm`."""
    x = asarray(x)
    axes = normalize_axis_tuple(range(x.ndim) if axis is None else axis, x.ndim)
    if ord is None or (len(axes) == 1 and not isinstance(ord, str)):
        return vector_norm(x, axis=axes, keepdims=keepdims, ord=2 if ord is None else float(ord))
    if len(axes) != 2:
        raise ValueError(f"there is no norm of order {ord!r} over {len(axes)} axes")
    result = matrix_norm(moveaxis(x, axes, (-2, -1)), keepdims=keepdims, ord=ord)
    return moveaxis(result, (-2, -1), axes) if keepdims else result
