"""What the peers' programs need of PyTorch or JAX, and their inputs and samples."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

Array = Any
Arrays = Sequence[Array]
# A program with its inputs. It gives the results that programs.hpp's does, in the same order.
Run = Callable[[], Arrays]
# The peer is given the fastest of them.
Ways = Iterator[Run]

SAMPLE_SIZE = 1024


def mixed(i: Array) -> Array:
    """`random_word(0, i)` of compare/job.hpp, with a sign, in arithmetic of signed 64 bits."""
    z = (i * 4 + 1) * (0x9E3779B97F4A7C15 - 2**64)
    z = (z ^ (z >> 30 & 2**34 - 1)) * (0xBF58476D1CE4E5B9 - 2**64)
    z = (z ^ (z >> 27 & 2**37 - 1)) * (0x94D049BB133111EB - 2**64)
    return z >> 32


class Library(ABC):
    # The module `torch` or `jax.numpy`.
    xp: Any
    # Each is named after its kind of job, and takes this library and the sizes.
    programs: list[Callable[..., Ways]]
    used = 0

    @abstractmethod
    def words(self, start: int, count: int) -> Array:
        """`mixed` of so many positions, in i32."""

    @abstractmethod
    def array(self, values: Sequence[float]) -> Array:
        """In f32, on the device."""

    @abstractmethod
    def astype(self, x: Array, dtype: str) -> Array: ...

    @abstractmethod
    def softmax(self, x: Array) -> Array: ...

    @abstractmethod
    def compiled(self, formula: Callable[..., Arrays]) -> Callable[..., Arrays]: ...

    @abstractmethod
    def loop(self, start: Callable[..., Arrays], step: Callable[..., Arrays], steps: int,
             *inputs: Array, results: int | None = None, fused_steps: int = 1) -> Run:
        """Compiles `state = start(*inputs)`, and then `state = step(*state, *inputs)` so often.

        The results are the state, or its first so many arrays. So many `fused_steps`, which must
        divide `steps`, may become one kernel.
        """

    @abstractmethod
    def wait(self, results: Arrays) -> None: ...

    def free_memory(self) -> None:
        """Leaves to the other contestants what this one does not need."""

    def peak_bytes(self) -> int:
        """The most memory that its arrays have taken on a GPU, or 0."""
        return 0

    def once(self, formula: Callable[..., Arrays], *inputs: Any) -> Run:
        return partial(self.compiled(formula), *inputs)

    def ways(self, kind: str, sizes: list[int]) -> Ways:
        self.used = 0
        return next(each for each in self.programs if each.__name__ == kind)(self, *sizes)

    def claim(self, shape: Sequence[int]) -> int:
        """Where the next input starts in the random array."""
        start = self.used
        self.used += math.prod(shape)
        return start

    def uniform_from(self, start: int, shape: Sequence[int], low: float, high: float,
                     dtype: str) -> Array:
        unit = self.astype(self.words(start, math.prod(shape)), "float32").reshape(shape)
        return self.astype(unit * (2**-31 * (high - low) / 2) + (high + low) / 2, dtype)

    # These three are those of inputs.hpp.

    def uniform(self, shape: Sequence[int], low: float = -1, high: float = 1,
                dtype: str = "float32") -> Array:
        return self.uniform_from(self.claim(shape), shape, low, high, dtype)

    def weights(self, rows: int, columns: int, dtype: str = "float32") -> Array:
        limit = math.sqrt(3 / rows)
        return self.uniform((rows, columns), -limit, limit, dtype)

    def integers(self, shape: Sequence[int], limit: int, dtype: str = "int64") -> Array:
        words = self.words(self.claim(shape), math.prod(shape)).reshape(shape)
        # Read without a sign, a negative word is greater by 2^32.
        rests = self.xp.where(words < 0, (words % limit + 2**32 % limit) % limit, words % limit)
        return self.astype(rests, dtype)

    def samples_of(self, result: Array) -> Iterator[list[float]]:
        """All of a small result. Of a large one, scattered elements and the mean magnitude."""
        flat = result.reshape(-1)
        size = len(flat)
        if size <= SAMPLE_SIZE:
            yield flat.tolist()
            return
        yield flat[self.xp.asarray([i * 2654435761 % size for i in range(SAMPLE_SIZE)])].tolist()
        wide = flat.dtype if flat.dtype == self.xp.float64 else self.xp.float32
        yield [float(abs(flat).mean(dtype=wide))]
