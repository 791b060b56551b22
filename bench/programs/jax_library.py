"""JAX as a peer, with each program under one jit."""

from collections.abc import Callable, Sequence

import jax
import jax.numpy as jnp

from programs import common_programs, jax_programs, jax_training, jax_transformers
from programs.library import Array, Arrays, Library, Run, mixed

words_from = jax.jit(lambda start, count: mixed(start + jnp.arange(count)).astype("int32"),
                     static_argnums=1)


class Jax(Library):
    xp = jnp
    programs = (common_programs.PROGRAMS + jax_programs.PROGRAMS + jax_transformers.PROGRAMS
                + jax_training.PROGRAMS)

    def __init__(self, family: str) -> None:
        # Only what asks for 64 bits gets them: Python's numbers do not widen an array.
        jax.config.update("jax_enable_x64", True)
        jax.config.update("jax_default_matmul_precision", "highest")
        jax.devices(family)
        # JAX never gives memory back, so the inputs are made without temporaries.
        self.fused_uniform = jax.jit(super().uniform_from, static_argnums=(1, 2, 3, 4))

    def uniform_from(self, start: int, shape: Sequence[int], low: float, high: float,
                     dtype: str) -> Array:
        return self.fused_uniform(start, shape, low, high, dtype)

    def words(self, start: int, count: int) -> Array:
        return words_from(start, count)

    def array(self, values: Sequence[float]) -> Array:
        return jnp.array(list(values), "float32")

    def astype(self, x: Array, dtype: str) -> Array:
        return x.astype(dtype)

    def softmax(self, x: Array) -> Array:
        return jax.nn.softmax(x)

    def compiled(self, formula: Callable[..., Arrays]) -> Callable[..., Arrays]:
        jitted: Callable[..., Arrays] = jax.jit(formula)
        return jitted

    def loop(self, start: Callable[..., Arrays], step: Callable[..., Arrays], steps: int,
             *inputs: Array, results: int | None = None, fused_steps: int = 1) -> Run:
        def run(*inputs: Array) -> Arrays:
            state: Arrays = jax.lax.fori_loop(
                0, steps, lambda _, state: tuple(step(*state, *inputs)), tuple(start(*inputs)),
                unroll=min(fused_steps, 8))
            return state[:results]

        return self.once(run, *inputs)

    def wait(self, results: Arrays) -> None:
        jax.block_until_ready(results)

    def peak_bytes(self) -> int:
        return int((jax.devices()[0].memory_stats() or {}).get("peak_bytes_in_use", 0))
