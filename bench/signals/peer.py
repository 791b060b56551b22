"""Times the jobs on its standard input with one peer, and prints samples as main.cpp does.

usage: python3 -m signals.peer SciPy|cuFFT|PyTorch|CuPy
"""

import importlib
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from compare.timing import median_milliseconds
from programs.array_peer import ArrayPeer, run_jobs
from programs.library import Array

Work = Callable[[], Array]


class Peer(ArrayPeer):
    def __init__(self, name: str) -> None:
        super().__init__(name, is_on_gpu=name != "SciPy")
        scipy = "scipy" if name == "SciPy" else "cupyx.scipy"
        self.fft: Any = importlib.import_module(f"{scipy}.fft")
        self.ndimage: Any = importlib.import_module(f"{scipy}.ndimage")

    def transform(self, kind: str, x: Array) -> Work:
        """With cuFFT, a plan and the memory for its result are made beforehand."""
        function = getattr(self.fft, kind)
        if self.name == "SciPy":
            return partial(function, x, workers=-1)
        is_real = kind.startswith("r")
        plan = self.fft.get_fft_plan(x, axes=None if kind.endswith("n") else -1,
                                     value_type="R2C" if is_real else "C2C")
        result = self.xp.empty_like(function(x))

        def run() -> Array:
            plan.fft(x, result, self.xp.cuda.cufft.CUFFT_FORWARD)
            return result
        return run

    def formula(self, kind: str, x: Array) -> Work:
        if kind == "power_spectrum":
            other = self.uniform(x.shape[-1])
        else:
            parts = self.uniform(2, x.shape[-1] // 2 + 1)
            parts[1, 0] = parts[1, -1] = 0
            other = (parts[0] + 1j * parts[1]).astype("complex64")
        rfft: Callable[[Array], Array] = partial(self.fft.rfft, workers=-1)
        irfft: Callable[[Array], Array] = partial(self.fft.irfft, workers=-1)
        if self.name == "PyTorch":
            torch = importlib.import_module("torch")
            x, other = torch.from_dlpack(x), torch.from_dlpack(other)
            rfft, irfft = torch.fft.rfft, torch.fft.irfft
        if kind == "power_spectrum":
            return lambda: abs(rfft(x * other)) ** 2
        return lambda: irfft(rfft(x) * other)

    def image_work(self, kind: str, x: Array, parameter: int) -> Work:
        ndimage = self.ndimage
        if kind == "correlate":
            return partial(ndimage.correlate, x, self.uniform(parameter, parameter))
        if kind == "warp":
            at = self.xp.indices(x.shape, "float32") + self.uniform(2, *x.shape) * parameter
            return partial(ndimage.map_coordinates, x, at, order=1)
        if kind == "shear":
            matrix = self.xp.array([[0.875, 0.25, 3.5], [-0.125, 1.125, 3.5]])
            return partial(ndimage.affine_transform, x, matrix, order=1)
        if kind == "rotate":
            return partial(ndimage.rotate, x, parameter, reshape=False, order=1)
        if kind == "zoom":
            return partial(ndimage.zoom, x, parameter, order=1, mode="nearest")
        if kind == "label":
            is_set = x < parameter / 50 - 1
            return lambda: ndimage.label(is_set)[0]
        name = kind if kind == "sobel" else f"{kind}_filter"
        return partial(getattr(ndimage, name), x, parameter)

    def work(self, kind: str, sizes: Sequence[int]) -> Work:
        if kind in ("fft", "fftn", "fft_c128"):
            z = self.uniform(*sizes, 2).view("complex64")[..., 0]
            dtype = "complex128" if kind == "fft_c128" else "complex64"
            return self.transform(kind.removesuffix("_c128"), z.astype(dtype))
        x = self.uniform(*sizes[1:])
        if kind in ("rfft", "rfftn"):
            return self.transform(kind, x)
        if kind in ("power_spectrum", "filter_rows"):
            return self.formula(kind, x)
        return self.image_work(kind, x, sizes[0])

    def time(self, number: str, kind: str, sizes: Sequence[int]) -> None:
        work = self.work(kind, sizes)

        def run() -> None:
            work()
            if self.is_on_gpu:
                self.xp.cuda.runtime.deviceSynchronize()

        result = work()
        self.report_samples(number, result)
        run()
        self.report_time(number, median_milliseconds(run))


if __name__ == "__main__":
    run_jobs(Peer)
