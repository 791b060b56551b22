"""Times PyTorch on tensor_bench's workloads, and prints its lines in the same form.

usage: torch_peer.py ELEMENTS [PART_OF_A_WORKLOAD'S_NAME]
"""

import math
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from typing import Any

import torch

WIDTH = 1024
Formula = Callable[[Any, Any], Any]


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


def normalisations(length: int) -> Iterator[tuple[str, str, Formula]]:
    def rows(a: Any) -> Any:
        return a[:len(a) // length * length].view(-1, length)

    def naive_softmax(x: Any) -> Any:
        e = torch.exp(x - x.amax(1, keepdim=True))
        return e / e.sum(1, keepdim=True)

    yield f"softmax {length}", "PyTorch eager", lambda a, b: naive_softmax(rows(a))
    yield f"softmax {length}", "torch.softmax", lambda a, b: torch.softmax(rows(a), 1)
    yield (f"layer norm {length}", "torch.layer_norm",
           lambda a, b: torch.layer_norm(rows(a), [length]))


def workloads(count: int) -> Iterator[tuple[str, str, Formula]]:
    side = math.isqrt(count)
    eager: dict[str, Formula] = {
        "tanh(a*b+a)": tanh_of,
        "tanh, b broadcast": lambda a, b: tanh_of(a.view(-1, WIDTH), b[:WIDTH]),
        "tanh, b sliced": lambda a, b: tanh_of(a[:-1], b[1:]),
        "Black-Scholes": black_scholes,
        "transpose": lambda a, b: a[:side * side].view(side, side).t().contiguous(),
        "sum": lambda a, b: a.sum(),
        "row sums": lambda a, b: a.view(-1, WIDTH).sum(1),
        "column sums": lambda a, b: a.view(-1, WIDTH).sum(0),
        "argmax": lambda a, b: a.argmax(),
    }
    for name, formula in eager.items():
        yield name, "PyTorch eager", formula
    for length in (128, 1000, 1023, 1024, 4096, 32768):
        if length <= count:
            yield from normalisations(length)


def median_milliseconds(formula: Formula, a: Any, b: Any) -> float:
    times = []
    for _ in range(201):
        start = time.perf_counter()
        formula(a, b)
        torch.cuda.synchronize()
        times.append(time.perf_counter() - start)
    return 1000 * statistics.median(times)


def main() -> None:
    count = int(sys.argv[1])
    wanted = sys.argv[2] if len(sys.argv) > 2 else ""
    a, b = (2 * torch.rand(count, device="cuda") - 1 for _ in range(2))
    for name, contestant, formula in workloads(count):
        if wanted in name:
            exact = formula(a.double(), b.double()).double()
            torch.testing.assert_close(formula(a, b).double(), exact, rtol=1e-4, atol=1e-2)
            print(f"{name}\t{contestant}\t{median_milliseconds(formula, a, b):.4f}")


if __name__ == "__main__":
    main()
