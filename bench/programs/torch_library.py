"""PyTorch as a peer, eager or compiled."""

from collections.abc import Callable, Sequence
from functools import partial

import torch

from programs import common_programs, torch_programs, torch_transformers
from programs.library import Array, Arrays, Library, Run, mixed


class Torch(Library):
    xp = torch
    programs = common_programs.PROGRAMS + torch_programs.PROGRAMS + torch_transformers.PROGRAMS

    def __init__(self, family: str, compiles: bool) -> None:
        self.device = torch.empty(1, device="cuda" if family == "gpu" else "cpu").device
        self.compiles = compiles
        torch.set_grad_enabled(False)
        torch.set_float32_matmul_precision("highest")
        torch.backends.cudnn.allow_tf32 = False
        torch.backends.cudnn.benchmark = True

    def words(self, start: int, count: int) -> Array:
        # In parts, as each operation makes a temporary in i64.
        part, stop = 1 << 24, start + count
        return torch.cat([mixed(torch.arange(i, min(i + part, stop), device=self.device)).int()
                          for i in range(start, stop, part)])

    def array(self, values: Sequence[float]) -> Array:
        return torch.tensor(values, dtype=torch.float32, device=self.device)

    def astype(self, x: Array, dtype: str) -> Array:
        return x.to(getattr(torch, dtype))

    def softmax(self, x: Array) -> Array:
        return x.softmax(-1)

    def compiled(self, formula: Callable[..., Arrays]) -> Callable[..., Arrays]:
        if self.compiles:
            formula = torch.compile(formula, dynamic=False)
        return formula

    def loop(self, start: Callable[..., Arrays], step: Callable[..., Arrays], steps: int,
             *inputs: Array, results: int | None = None, fuses_steps: bool = False) -> Run:
        each = step if fuses_steps else self.compiled(step)

        def run(*inputs: Array) -> Arrays:
            state = start(*inputs)
            for _ in range(steps):
                state = each(*state, *inputs)
            return state[:results]

        if fuses_steps:
            return self.once(run, *inputs)
        return partial(run, *inputs)

    def wait(self, results: Arrays) -> None:
        if self.device.type == "cuda":
            torch.cuda.synchronize()

    def free_memory(self) -> None:
        torch.cuda.empty_cache()
