"""Times the peers that are written in Python, as job.hpp times the others."""

import statistics
import time
from collections.abc import Callable


def median_milliseconds(run: Callable[[], None], runs: int = 0) -> float:
    """Of so many runs; by default of 3 to 1001, as many as fit in a tenth of a second."""
    times: list[float] = []
    while len(times) < (runs or 3) or (len(times) < (runs or 1001) and sum(times) < 0.1):
        start = time.perf_counter()
        run()
        times.append(time.perf_counter() - start)
    return 1000 * statistics.median(times)
