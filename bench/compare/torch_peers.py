"""Times the jobs on its standard input with PyTorch and CuPy on CUDA. run.py starts it."""

import importlib.util
import math
import sys
from collections.abc import Callable
from functools import partial
from typing import Any

from compare.timing import median_milliseconds

try:
    import torch
except ImportError:
    print("PyTorch is not installed, and is left out.", file=sys.stderr)
    sys.exit()

REPEATS = 100
Formula = Callable[..., Any]
# A formula with its inputs.
Way = tuple[Formula, list[Any]]


def tanh_of(a: Any, b: Any) -> Any:
    return torch.tanh(a * b + a)


def black_scholes(a: Any, b: Any) -> Any:
    rate, volatility = 0.02, 0.3

    def normal(x: Any) -> Any:
        return 0.5 + 0.5 * torch.erf(x * math.sqrt(0.5))

    spot, years = 30 + 10 * a, 1.25 + b
    spread = volatility * torch.sqrt(years)
    d1 = (torch.log(spot / 30) + (rate + volatility**2 / 2) * years) / spread
    return spot * normal(d1) - 30 * torch.exp(-rate * years) * normal(d1 - spread)


def repeated_madd(a: Any, b: Any, c: Any) -> Any:
    for _ in range(REPEATS):
        a = a * b + c
    return a


def repeated_tanh(a: Any) -> Any:
    for _ in range(REPEATS):
        a = torch.tanh(a)
    return a


def conv2d(images: Any, filters: Any) -> Any:
    return torch.nn.functional.conv2d(images, filters, padding=1)


# For jobs whose inputs all have the job's two sizes: how many there are, and the formula.
ON_MATRICES: dict[str, tuple[int, Formula]] = {
    "tanh": (2, tanh_of),
    "black_scholes": (2, black_scholes),
    "transpose": (1, lambda x: x.t().contiguous()),
    "sum": (1, torch.sum),
    "row_sums": (1, lambda x: x.sum(1)),
    "column_sums": (1, lambda x: x.sum(0)),
    "argmax": (1, torch.argmax),
    "softmax": (1, lambda x: torch.softmax(x, 1)),
    "column_softmax": (1, lambda x: torch.softmax(x, 0)),
    "layer_norm": (1, lambda x: torch.layer_norm(x, x.shape[1:])),
    "repeated_madd": (3, repeated_madd),
    "repeated_tanh": (1, repeated_tanh),
    "normal": (1, torch.randn_like),
}


def uniform(*shape: int) -> Any:
    return torch.empty(shape, device="cuda").uniform_(-1, 1)


def uniform_complex(*shape: int) -> Any:
    return torch.complex(uniform(*shape), uniform(*shape))


def random_ids(count: int, bins: int) -> Any:
    return torch.randint(bins, (count,), device="cuda")


def edges(intervals: int) -> Any:
    return torch.linspace(-1, 1, intervals + 1, device="cuda")


def parameters(count: int, value: int) -> Any:
    return torch.tensor(float(value), device="cuda").expand(count)


# PyTorch has no weighted histogram on CUDA and no interp. CuPy's own are checked against these.
def histogram(x: Any, bins: Any, weights: Any) -> Any:
    return torch.bincount(torch.bucketize(x, bins[1:-1], right=True), weights, len(bins) - 1)


def interp(x: Any, xp: Any, fp: Any) -> Any:
    i = torch.bucketize(x, xp[1:-1], right=True)
    return fp[i] + (fp.diff() / xp.diff())[i] * (x - xp[i])


# The kinds of numpy_compute.cpp, each from its sizes.
NUMPY: dict[str, Callable[..., Way]] = {
    "einsum_chain": lambda columns, side: (
        partial(torch.einsum, "ij,jk,kl->il"),
        [uniform(side, side), uniform(side, side), uniform(side, columns)]),
    "einsum_attention": lambda *shape: (
        partial(torch.einsum, "bhqd,bhkd->bhqk"), [uniform(*shape), uniform(*shape)]),
    "complex_matmul": lambda rows, inner, columns: (
        torch.matmul, [uniform_complex(rows, inner), uniform_complex(inner, columns)]),
    "median": lambda *shape: (lambda x: x.median(1).values, [uniform(*shape)]),
    "cov": lambda *shape: (torch.cov, [uniform(*shape)]),
    "histogram": lambda count, bins: (histogram, [uniform(count), edges(bins), uniform(count)]),
    "bincount": lambda count, bins: (
        partial(torch.bincount, minlength=bins), [random_ids(count, bins)]),
    "interp": lambda count, bins: (interp, [uniform(count), edges(bins), uniform(bins + 1)]),
    "segment_sum": lambda rows, length, segments: (
        lambda x, ids: x.new_zeros(segments, length).index_add_(0, ids, x),
        [uniform(rows, length), random_ids(rows, segments)]),
    "erfinv": lambda count: (torch.erfinv, [0.99 * uniform(count)]),
    "lgamma": lambda count: (torch.lgamma, [5 + 4.5 * uniform(count)]),
    "exponential_draws": lambda *sizes: (
        lambda x: x.new_empty(x.shape).exponential_(), [parameters(*sizes)]),
    "gamma_draws": lambda *sizes: (torch._standard_gamma, [parameters(*sizes)]),
    "poisson_draws": lambda *sizes: (torch.poisson, [parameters(*sizes)]),
}


def ways_to_do(kind: str, sizes: list[int]) -> list[Way]:
    """Where there are several, PyTorch is given the fastest."""
    if kind in NUMPY:
        return [NUMPY[kind](*sizes)]
    if kind in ON_MATRICES:
        count, formula = ON_MATRICES[kind]
        return [(formula, [uniform(*sizes) for _ in range(count)])]
    if kind == "matmul" and sizes[1] <= 32:
        return [(torch.matmul, [uniform(*sizes[:2]), uniform(*sizes[1:])])]
    if kind == "conv2d":
        images, side, channels, filters = sizes
        inputs = [uniform(images, channels, side, side), uniform(filters, channels, 3, 3)]
        return [(conv2d, [x.contiguous(memory_format=layout) for x in inputs])
                for layout in (torch.contiguous_format, torch.channels_last)]
    return []


def widened(x: Any) -> Any:
    return x.cdouble() if x.is_complex() else x.double() if x.is_floating_point() else x


def check(kind: str, found: Any, formula: Formula, inputs: list[Any]) -> None:
    found = widened(found)
    if kind == "normal":
        assert abs(found.square().mean() - 1) < 8 / math.sqrt(found.numel())
    elif kind.endswith("_draws"):
        for moment in (found.mean(), found.var()):
            assert abs(moment / inputs[0][0] - 1) < 20 / math.sqrt(found.numel())
    elif kind in NUMPY:
        exact = formula(*map(widened, inputs))
        assert (found - exact).abs().max() <= 1e-4 * exact.abs().max(), kind
    else:
        exact = widened(formula(*map(widened, inputs)))
        torch.testing.assert_close(found, exact, rtol=1e-4, atol=5e-2 if kind == "sum" else 2e-3)


def time_of(formula: Formula, inputs: list[Any], reads_back: bool) -> float:
    def run() -> None:
        if reads_back:
            formula(*inputs).cpu()
        else:
            formula(*inputs)
            torch.cuda.synchronize()

    return median_milliseconds(run)


def time_cupy(number: str, kind: str, sizes: list[int]) -> None:
    if not importlib.util.find_spec("cupy"):
        print(f"CuPy is not installed, and is left out of {kind}.", file=sys.stderr)
        return
    import cupy

    def weighted_histogram(x: Any, bins: Any, weights: Any) -> Any:
        return cupy.histogram(x, bins, weights=weights)[0]

    formula: Formula = cupy.interp if kind == "interp" else weighted_histogram
    reference, inputs = NUMPY[kind](*sizes)
    arrays = [cupy.asarray(x) for x in inputs]
    check(kind, torch.as_tensor(formula(*arrays), device="cuda"), reference, inputs)
    print(f"{number}\tCuPy\tms\t{time_of(formula, arrays, False):.6g}", flush=True)


def main() -> None:
    torch.backends.cudnn.allow_tf32 = False
    torch.backends.cudnn.benchmark = True
    for line in sys.stdin:
        number, kind, *sizes = line.split()
        reads_back = kind.endswith("_read") or kind.startswith("repeated_")
        kind = kind.removesuffix("_read")
        times = []
        for formula, inputs in ways_to_do(kind, [int(size) for size in sizes]):
            check(kind, formula(*inputs), formula, inputs)
            times.append(time_of(formula, inputs, reads_back))
        if times:
            print(f"{number}\tPyTorch\tms\t{min(times):.6g}", flush=True)
        if kind in ("histogram", "interp"):
            time_cupy(number, kind, [int(size) for size in sizes])
        torch.cuda.empty_cache()


if __name__ == "__main__":
    main()
