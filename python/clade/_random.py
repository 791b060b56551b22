"""The contents of `clade.random`, which shows only the names in `__all__`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

import numpy as np

from . import _core, _dtypes
from ._array import ndarray
from ._creation import as_array, asarray
from ._device import DeviceLike, stream_of
from ._linalg import cholesky, eigh
from ._manipulation import broadcast_shapes, broadcast_to, take
from ._typing import ArrayLike, DTypeLike, Integers

__all__ = ["Generator", "default_rng"]


def _covariance_factor(cov: ndarray) -> ndarray:
    """A matrix F with F @ F.T == cov."""
    factor = cholesky(cov, on_failure="nan")
    # Eigenvectors serve a singular matrix too, but have no derivative where eigenvalues repeat.
    if not _core.isfinite(factor).all():
        values, vectors = eigh(cov)
        factor = vectors * _core.sqrt(values.clip(0))
    if (abs(factor @ factor.T - cov) > _dtypes.finfo(factor).eps ** 0.5 * abs(cov).max()).any():
        raise ValueError("multivariate_normal: cov must be symmetric and positive semidefinite")
    return factor


class Generator:
    """A sequence of draws that a seed determines. Parameters broadcast to `size`."""

    def __init__(self, seed: int | None = None, *, device: DeviceLike | None = None) -> None:
        self._seeds = np.random.PCG64(seed)
        self._device = device

    @property
    def _stream(self) -> _core.Stream:
        return stream_of(self._device)

    def _seed(self) -> int:
        return int(self._seeds.random_raw())

    def _shape(self, size: Integers | None, *parameters: ArrayLike) -> Integers:
        shape = broadcast_shapes(*(as_array(x, self._stream).shape for x in parameters
                                   if not isinstance(x, (int, float))))
        if size is None:
            return shape
        if shape:
            broadcast_to(_core.full(shape, 0, None, self._stream), size)
        return size

    def random(self, size: Integers | None = None, dtype: DTypeLike | None = None) -> ndarray:
        """Uniform on [0, 1)."""
        return _core.random_uniform(self._shape(size), self._seed(),
                                    dtype or self._stream.default_float, self._stream)

    def standard_normal(self, size: Integers | None = None,
                        dtype: DTypeLike | None = None) -> ndarray:
        """Normal with mean 0 and variance 1."""
        return _core.random_normal(self._shape(size), self._seed(),
                                   dtype or self._stream.default_float, self._stream)

    def uniform(self, low: ArrayLike = 0.0, high: ArrayLike = 1.0,
                size: Integers | None = None) -> ndarray:
        """Uniform on [low, high)."""
        width = as_array(high, self._stream) - low
        return self.random(self._shape(size, low, high)) * width + low

    def normal(self, loc: ArrayLike = 0.0, scale: ArrayLike = 1.0,
               size: Integers | None = None) -> ndarray:
        """Normal with a mean and a standard deviation."""
        return self.standard_normal(self._shape(size, loc, scale)) * scale + loc

    def multivariate_normal(self, mean: ArrayLike, cov: ArrayLike,
                            size: Integers | None = None) -> ndarray:
        """Normal vectors along a last axis. It waits to check the covariance matrix."""
        mean, cov = as_array(mean, self._stream), as_array(cov, self._stream)
        if mean.ndim != 1 or cov.shape != 2 * mean.shape:
            raise ValueError("multivariate_normal needs a vector and a square matrix of its "
                             f"length, but the shapes are {mean.shape} and {cov.shape}")
        factor = _covariance_factor(cov)
        batch = () if size is None else broadcast_shapes(cast(Sequence[int], size))
        return self.standard_normal((*batch, mean.size)) @ factor.T + mean

    def standard_exponential(self, size: Integers | None = None,
                             dtype: DTypeLike | None = None) -> ndarray:
        """Exponential with mean 1."""
        return _core.random_exponential(self._shape(size), self._seed(),
                                        dtype or self._stream.default_float, self._stream)

    def exponential(self, scale: ArrayLike = 1.0, size: Integers | None = None) -> ndarray:
        """Exponential with a mean."""
        return self.standard_exponential(self._shape(size, scale)) * scale

    def gamma(self, shape: ArrayLike, scale: ArrayLike = 1.0,
              size: Integers | None = None) -> ndarray:
        """Gamma with a shape parameter and a scale."""
        return _core.random_gamma(self._shape(size, shape, scale), self._seed(),
                                  as_array(shape, self._stream)) * scale

    def beta(self, a: ArrayLike, b: ArrayLike, size: Integers | None = None) -> ndarray:
        """Beta with two shape parameters. It waits to check that they are positive."""
        size = self._shape(size, a, b)
        return _core.sigmoid(self._log_gamma(a, size) - self._log_gamma(b, size))

    def _log_gamma(self, shape: ArrayLike, size: Integers) -> ndarray:
        """Gamma(a) is Gamma(a + 1) * U ** (1 / a), whose logarithm does not underflow."""
        shape = as_array(shape, self._stream, self._stream.default_float)
        if not (shape > 0).all():
            raise ValueError(f"beta: a and b must be positive, but one is {shape.min()}")
        return _core.log(self.gamma(shape + 1, size=size)) - self.standard_exponential(size) / shape

    def poisson(self, lam: ArrayLike = 1.0, size: Integers | None = None) -> ndarray:
        """Poisson with a mean."""
        return _core.random_poisson(self._shape(size, lam), self._seed(),
                                    as_array(lam, self._stream))

    def bernoulli(self, p: ArrayLike, size: Integers | None = None) -> ndarray:
        """True with a probability."""
        return _core.random_bernoulli(self._shape(size, p), self._seed(), as_array(p, self._stream))

    def categorical(self, logits: ArrayLike, size: Integers | None = None) -> ndarray:
        """Positions along the last axis of `logits`, with the probabilities softmax(logits)."""
        logits = as_array(logits, self._stream)
        return _core.random_categorical(logits.shape[:-1] if size is None else size, self._seed(),
                                        logits)

    def integers(self, low: int, high: int | None = None, size: Integers | None = None,
                 dtype: DTypeLike = _dtypes.int64) -> ndarray:
        """Uniform on `low` to `high - 1`; without `high`, on 0 to `low - 1`."""
        low, high = (0, low) if high is None else (low, high)
        limits = _dtypes.iinfo(dtype)
        if low < limits.min or high - 1 > limits.max:
            raise ValueError(f"{limits.dtype} cannot hold {low} to {high - 1}")
        return _core.astype(
            _core.random_integers(self._shape(size), self._seed(), low, high, self._stream), dtype)

    def permutation(self, x: int | ArrayLike) -> ndarray:
        """0 to `x - 1`, or the rows of an array, in a random order."""
        rows = asarray(x, device=self._device)
        if rows.ndim == 0:
            return _core.random_permutation(rows.__index__(), self._seed(), self._stream)
        return take(rows, _core.random_permutation(len(rows), self._seed(), rows._stream), 0)

    def shuffle(self, x: ndarray) -> None:
        """Puts the rows of an array in a random order."""
        x[...] = self.permutation(x)

    def choice(self, a: int | ArrayLike, size: Integers | None = None, replace: bool = True,
               p: ArrayLike | None = None) -> ndarray:
        """Draws from 0 to `a - 1`, or from the rows of an array, evenly or by probabilities."""
        rows = as_array(a, self._stream)
        count = int(rows) if rows.ndim == 0 else len(rows)
        weights = _core.full(count, 1.0, None, self._stream) if p is None else p
        logits = _core.log(as_array(weights, self._stream))
        if logits.shape != (count,):
            raise ValueError(f"p must have shape ({count},), but has {logits.shape}")
        if replace:
            picks = self.integers(count, size=size) if p is None else self.categorical(logits, size)
        else:
            wanted = _core.full(self._shape(size), 0, None, self._stream)
            if wanted.size > int(_core.isfinite(logits).sum()):
                raise ValueError("without replacement, there are too few to draw from")
            keys = logits - _core.log(self.exponential(size=count))
            picks = _core.top_k(keys, wanted.size, 0, True)[1].reshape(wanted.shape)
        return picks if rows.ndim == 0 else take(rows, picks, 0)


def default_rng(seed: int | None = None, *, device: DeviceLike | None = None) -> Generator:
    """A `Generator`. Without a seed, the operating system gives one."""
    return Generator(seed, device=device)
