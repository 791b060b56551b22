"""The transforms and filters, their sizes, and the ratios against a peer that Clade aims at."""

import math
from collections.abc import Iterator

from compare.jobs import Job


def job(name: str, kind: str, sizes: tuple[int, ...], peer: str, target: float | None) -> Job:
    return Job(name, kind, lambda _: sizes, peer, target)


def transforms(is_gpu: bool) -> Iterator[Job]:
    points = 1 << (25 if is_gpu else 22)

    def against(peer: str, gpu_target: float | None) -> tuple[str, float | None]:
        return (peer, gpu_target) if is_gpu else ("SciPy", 1.0)

    for length in (16, 64, 256, 360, 1000, 1009, 1024, 2187, 3000, 4096, 1 << 16, 1 << 20, points):
        is_short_and_smooth = length <= 4096 and length != 1009
        yield job(f"fft, rows of {length:,}", "fft", (points // length, length),
                  *against("cuFFT", 0.9 if is_short_and_smooth else 0.75))
    yield job("fft in c128, rows of 1,024", "fft_c128", (points // 2048, 1024),
              *against("cuFFT", 0.9))
    side = 4096 if is_gpu else 2048
    for shape in ((side, side), (side // 16,) * 3):
        yield job(f"fftn, {shape[0]}^{len(shape)}", "fftn", shape, *against("cuFFT", 0.75))
    for name, kind, length, peer, target in (
            ("rfft", "rfft", 1024, "cuFFT", 0.9), ("rfft", "rfft", 1 << 20, "cuFFT", 0.75),
            ("Windowed power spectrum", "power_spectrum", 1024, "PyTorch", 3.0),
            ("irfft(rfft(x) * h)", "filter_rows", 4096, "PyTorch", 2.5)):
        yield job(f"{name}, rows of {length:,}", kind, (0, 2 * points // length, length),
                  *against(peer, target))
    yield job(f"rfftn, {side}^2", "rfftn", (0, side, side), *against("cuFFT", 0.75))


def filters(is_gpu: bool) -> Iterator[Job]:
    side = 4096 if is_gpu else 1024
    peer = "CuPy" if is_gpu else "SciPy"
    target = 2.0 if is_gpu else 3.0
    for name, kind, parameter in (
            ("Gaussian, sigma 1", "gaussian", 1), ("Gaussian, sigma 4", "gaussian", 4),
            ("Gaussian, sigma 16", "gaussian", 16), ("Uniform 9x9", "uniform", 9),
            ("Minimum 5x5", "minimum", 5), ("Median 3x3", "median", 3), ("Median 5x5", "median", 5),
            ("Median 9x9", "median", 9), ("Sobel", "sobel", 1), ("Correlation 5x5", "correlate", 5),
            ("Correlation 11x11", "correlate", 11)):
        yield job(f"{name}, {side}^2", kind, (parameter, side, side), peer, target)
    edge = round(math.pow(side, 2 / 3))
    yield job(f"Gaussian, sigma 2, {edge}^3", "gaussian", (2, edge, edge, edge), peer, target)
    for name, kind, parameter in (
            ("Rotation", "rotate", 30), ("Zoom by 2", "zoom", 2), ("map_coordinates", "warp", 4),
            ("affine_transform", "shear", 0), ("label, half set", "label", 50),
            ("label, 90% set", "label", 90)):
        yield job(f"{name}, {side}^2", kind, (parameter, side, side), peer, 1.0 if is_gpu else None)


def jobs(is_gpu: bool) -> Iterator[Job]:
    yield from transforms(is_gpu)
    yield from filters(is_gpu)
