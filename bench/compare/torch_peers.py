"""Times the jobs on its standard input with PyTorch on CUDA. run.py starts it."""

import math
import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

try:
    import torch
except ImportError:
    print("PyTorch is not installed, and is left out.", file=sys.stderr)
    sys.exit()

REPEATS = 100
Formula = Callable[..., Any]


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


def ways_to_do(kind: str, sizes: list[int]) -> list[tuple[Formula, list[Any]]]:
    """Formulas with their inputs. Where there are several, PyTorch is given the fastest."""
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


def check(kind: str, formula: Formula, inputs: list[Any]) -> None:
    found = formula(*inputs).double()
    if kind == "normal":
        assert abs(found.square().mean() - 1) < 8 / math.sqrt(found.numel())
    else:
        exact = formula(*(x.double() for x in inputs)).double()
        torch.testing.assert_close(found, exact, rtol=1e-4, atol=5e-2 if kind == "sum" else 2e-3)


def median_milliseconds(formula: Formula, inputs: list[Any], reads_back: bool) -> float:
    times: list[float] = []
    while len(times) < 3 or (len(times) < 1001 and sum(times) < 0.1):
        start = time.perf_counter()
        if reads_back:
            formula(*inputs).cpu()
        else:
            formula(*inputs)
            torch.cuda.synchronize()
        times.append(time.perf_counter() - start)
    return 1000 * statistics.median(times)


def main() -> None:
    torch.backends.cudnn.allow_tf32 = False
    torch.backends.cudnn.benchmark = True
    for line in sys.stdin:
        number, kind, *sizes = line.split()
        reads_back = kind.endswith("_read") or kind.startswith("repeated_")
        kind = kind.removesuffix("_read")
        times = []
        for formula, inputs in ways_to_do(kind, [int(size) for size in sizes]):
            check(kind, formula, inputs)
            times.append(median_milliseconds(formula, inputs, reads_back))
        if times:
            print(f"{number}\tPyTorch\tms\t{min(times):.6g}", flush=True)
        torch.cuda.empty_cache()


if __name__ == "__main__":
    main()
