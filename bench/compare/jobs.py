"""What is compared, at which sizes, and the ratios that Clade aims at."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

WIDTH = 1024
SMALL_FORMULA_CALLS = 10_000


@dataclass(frozen=True)
class Job:
    name: str
    kind: str
    # The sizes for so many times the work.
    sizes: Callable[[float], tuple[int, ...]]
    # The peer that counts, and the least ratio of its time to Clade's, if there is one.
    peer: str = ""
    target: float | None = None


def times(count: int, scale: float) -> int:
    return max(1, round(count * scale))


def rows_of(elements: int, length: int) -> Callable[[float], tuple[int, ...]]:
    return lambda scale: (times(elements // length, scale), length)


def columns_of(elements: int, length: int) -> Callable[[float], tuple[int, ...]]:
    return lambda scale: (length, 8 * times(elements // length // 8, scale))


def sides(side: int, count: int) -> Callable[[float], tuple[int, ...]]:
    """Equal sides whose product grows with the scale, and which keep their remainder by 8."""
    return lambda scale: (side + round(side * (scale**(1 / count) - 1) / 8) * 8,) * count


def with_first(first: int, *rest: int) -> Callable[[float], tuple[int, ...]]:
    return lambda scale: (times(first, scale), *rest)


def formulas(elements: int, is_gpu: bool) -> Iterator[Job]:
    def aim(gpu: tuple[str, float], cpu: tuple[str, float] | None) -> tuple[str, float | None]:
        return gpu if is_gpu else cpu or ("", None)

    matrix = rows_of(elements, WIDTH)
    memory = ("plain kernel", 0.9)
    for name, kind in (("tanh(a*b+a)", "tanh"), ("Black-Scholes", "black_scholes")):
        yield Job(name, kind, matrix, *aim(memory, ("Eigen", 0.9) if kind == "tanh" else None))
        for operand in ("broadcast", "sliced"):
            yield Job(f"{name}, b {operand}", f"{kind}_{operand}", matrix, *aim(memory, None))
    pytorch = ("PyTorch", 1.0)
    yield Job("sum", "sum", matrix, *aim(pytorch, ("Eigen", 0.9)))
    for kind in ("row_sums", "column_sums", "argmax"):
        yield Job(kind.replace("_", " "), kind, matrix, *aim(pytorch, None))
    for kind in ("softmax", "layer_norm"):
        for length in (128, 1000, 1023, 1024, 4096, 32768) if is_gpu else (1024,):
            name = f"{kind.replace('_', ' ')}, rows of {length}"
            peer, target = aim(pytorch, ("Eigen", 1.0) if kind == "softmax" else None)
            yield Job(name, kind, rows_of(elements, length), peer,
                      None if length == 1023 else target)
    for length in (64, 1024, 8192) if is_gpu else ():
        yield Job(f"softmax, columns of {length}", "column_softmax", columns_of(elements, length),
                  "PyTorch", None)
    side = round(elements**0.5)
    yield Job(f"transpose {side}^2", "transpose", sides(side, 2), "device copy",
              0.8 if is_gpu else None)
    for name, rows, columns in (("elements of 4096", 4096, 1), ("elements of 2^24", 1 << 24, 1),
                                ("rows of 256", 65536, 256)):
        yield Job(f"take, {name}", "take", with_first(elements // columns, rows, columns),
                  "unchecked", 0.95)


def numpy_memory_jobs() -> Iterator[Job]:
    def job(name: str, kind: str, moved: float = 8,
            matrix: Callable[[float], tuple[int, ...]] = sides(8192, 2)) -> Job:
        """The copy moves as many bytes as the work must: `moved` for each element."""
        def sizes(scale: float) -> tuple[int, ...]:
            rows, columns = matrix(scale)
            return rows, columns, round(rows * columns * moved / 8)

        return Job(f"NumPy: {name}", f"memory_{kind}", sizes, "device copy", 0.8)

    yield job("p[1:-1, 1:-1]", "interior")
    yield job("p[1:-1, 1:-1] = v, keeping the old p", "update")
    yield job("p[1:-1, 1:-1] = v, in place", "update_in_place")
    yield job("roll along both axes", "roll")
    for kind in ("periodic", "mirrored"):
        yield job(f"{kind} 5-point stencil", kind)
    yield job("2x2 max pooling", "pooling", 5)
    yield job("p[indices], rows of 256", "gather", 8, rows_of(1 << 26, 256))
    for kind, moved in (("nan_to_num", 8), ("gelu", 8), ("nansum", 4), ("gradient", 8),
                        ("tril", 6)):
        yield job(kind, kind, moved)
    yield job("z*w+conj(z) in c128", "c128", 48, sides(4096, 2))
    yield job("linear recurrence, rows of 8192", "recurrence", 12, rows_of(1 << 26, 8192))


def numpy_compute_jobs() -> Iterator[Job]:
    count = 1 << 24
    for name, kind, sizes in (
            ("einsum of 1024^2, 1024^2 and 1024x16384", "einsum_chain", with_first(16384, 1024)),
            ("einsum of attention scores, 4x16x1024x64", "einsum_attention",
             with_first(4, 16, 1024, 64)),
            ("matmul c64 2048^3", "complex_matmul", sides(2048, 3)),
            ("median, 16384 rows of 1023", "median", with_first(16384, 1023)),
            ("cov of 1024x16384", "cov", columns_of(count, 1024)),
            ("weighted histogram of 2^24, 256 bins", "histogram", with_first(count, 256)),
            ("bincount of 2^24, 256 bins", "bincount", with_first(count, 256)),
            ("interp of 2^24, 1025 points", "interp", with_first(count, 1024)),
            ("segment sum of 2^18x64 into 4096", "segment_sum", with_first(1 << 18, 64, 4096)),
            ("erfinv of 2^26", "erfinv", with_first(1 << 26)),
            ("lgamma of 2^26", "lgamma", with_first(1 << 26)),
            ("2^24 exponential draws", "exponential_draws", with_first(count, 1)),
            ("2^24 gamma draws, shape 3", "gamma_draws", with_first(count, 3)),
            ("2^24 Poisson draws, mean 4", "poisson_draws", with_first(count, 4)),
            ("2^24 Poisson draws, mean 100", "poisson_draws", with_first(count, 100))):
        peer = "CuPy" if kind in ("histogram", "interp") else "PyTorch"
        yield Job(f"NumPy: {name}", kind, sizes, peer, 1.0)


def gpu_jobs() -> Iterator[Job]:
    yield from formulas(1 << 26, True)
    for side in (4096, 8192, 4001):
        yield Job(f"matmul f32 {side}^3", "matmul", sides(side, 3), "cuBLAS", 0.85)
    yield Job("matmul f32 1024^3", "matmul", sides(1024, 3), "cuBLAS")
    yield Job("matmul tf32x3 4096^3", "matmul_tf32x3", sides(4096, 3), "cuBLAS", 1.2)
    yield Job("matmul tf32 4096^3", "matmul_tf32", sides(4096, 3), "cuBLAS")
    yield Job("matmul f16 4096^3", "matmul_f16", sides(4096, 3), "cuBLAS", 0.55)
    for side in (8, 32):
        yield Job(f"matmul 65536x{side} by {side}x{side}", "matmul", with_first(65536, side, side),
                  "PyTorch", 1.5)
    yield Job("matmul 8192x8192 by a vector", "matmul", with_first(8192, 8192, 1), "cuBLAS")
    yield Job("matmul 64x262144 by 262144x64", "matmul",
              lambda scale: (64, times(32768, scale) * 8, 64), "cuBLAS")
    yield Job("conv2d 3x3 on 128x32x32x8, 8 filters", "conv2d", with_first(128, 32, 8, 8),
              "PyTorch", 1.0)
    yield Job("conv2d 3x3 on 32x56x56x128, 128 filters", "conv2d", with_first(32, 56, 128, 128),
              "PyTorch")
    yield Job("scan u32", "scan", with_first(1 << 26), "CUB", 0.8)
    yield Job("sort u32", "sort", with_first(1 << 26), "CUB", 0.7)
    yield Job("a*b+c on 16 elements, 10,000 times", "small_formula", with_first(16), "raw launch")
    yield Job("upload of 256 MB", "upload", with_first(1 << 26), "clEnqueueWriteBuffer", 2.0)
    yield Job("download of 256 MB", "download", with_first(1 << 26), "clEnqueueReadBuffer", 1.5)

    # Compute.scala's own benchmarks, each with its result read back.
    for name, kind, sizes in (
            ("a = a*b+c, 100 times on 128^3", "repeated_madd", rows_of(128**3, 128)),
            ("tanh, 100 times on 128^3", "repeated_tanh", rows_of(128**3, 128)),
            ("sum of 512^3", "sum_read", rows_of(512**3, 512)),
            ("random_normal of 128^3", "normal_read", rows_of(128**3, 128)),
            ("matmul 65536x8 by 8x8", "matmul_read", with_first(65536, 8, 8)),
            ("conv2d 3x3 on 128x32x32x8", "conv2d_read", with_first(128, 32, 8, 8))):
        yield Job(f"{name}, read back", kind, sizes, "PyTorch", 1.0)
    yield from numpy_memory_jobs()
    yield from numpy_compute_jobs()


def cpu_jobs() -> Iterator[Job]:
    yield from formulas(1 << 24, False)
    for side in (1024, 1000):
        yield Job(f"matmul f32 {side}^3", "matmul", sides(side, 3), "OpenBLAS", 0.9)
    yield Job("matmul 65536x8 by 8x8", "matmul", with_first(65536, 8, 8), "OpenBLAS")
    yield Job("matmul 4096x4096 by a vector", "matmul", with_first(4096, 4096, 1), "OpenBLAS")
    yield Job("conv2d 3x3 on 128x32x32x8, 8 filters", "conv2d", with_first(128, 32, 8, 8))
    yield Job("scan u32", "scan", with_first(1 << 24), "std::partial_sum", 0.8)
    yield Job("sort u32", "sort", with_first(1 << 24), "std::sort", 8)
    yield Job("a*b+c on 16 elements, 10,000 times", "small_formula", with_first(16), "raw launch")
