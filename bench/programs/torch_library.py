"""PyTorch as a peer, eager or compiled."""

from collections.abc import Callable, Sequence

import torch

from programs import common_programs, torch_programs, torch_training, torch_transformers
from programs.library import Array, Arrays, Library, Run, mixed


class Torch(Library):
    xp = torch
    programs = (common_programs.PROGRAMS + torch_programs.PROGRAMS + torch_transformers.PROGRAMS
                + torch_training.PROGRAMS)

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
             *inputs: Array, results: int | None = None, fused_steps: int = 1) -> Run:
        def several(*arrays: Array) -> Arrays:
            state = arrays[:-len(inputs)]
            for _ in range(fused_steps):
                state = tuple(step(*state, *arrays[-len(inputs):]))
            return state

        if fused_steps == steps:
            return self.once(lambda *given: several(*start(*given), *given)[:results], *inputs)
        each = self.compiled(step) if fused_steps == 1 else self.compiled(several)

        def run() -> Arrays:
            state = start(*inputs)
            for _ in range(steps // fused_steps):
                state = each(*state, *inputs)
            return state[:results]

        return run

    def wait(self, results: Arrays) -> None:
        if self.device.type == "cuda":
            torch.cuda.synchronize()

    def free_memory(self) -> None:
        torch.cuda.empty_cache()
        if self.device.type == "cuda":
            torch.cuda.reset_peak_memory_stats()

    def peak_bytes(self) -> int:
        return int(torch.cuda.max_memory_allocated()) if self.device.type == "cuda" else 0
