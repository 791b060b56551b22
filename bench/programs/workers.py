"""The peers' processes, which compile side by side and then wait for their turn to be timed."""

import contextlib
import os
import subprocess

from compare.measure import peer_environment

# Each of these gets a worker of its own, so that no other job waits for it.
SLOW_TO_COMPILE = {("compile", "mandelbrot"), ("jax", "gpt2_forward"), ("jax", "gpt2_decode"),
                   ("compile", "train_gpt2"), ("jax", "train_gpt2")}


class Worker:
    """A process of peer.py."""

    def __init__(self, peer: str, family: str, to_compile: list[str]) -> None:
        self.command = ["python3", "-m", "programs.peer", peer, family]
        self.start(to_compile)

    def start(self, to_compile: list[str]) -> None:
        self.process = subprocess.Popen(
            self.command + to_compile, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True,
            env=os.environ | peer_environment())

    def answer(self) -> list[list[str]]:
        """The lines up to an empty one, or none if the process has died."""
        assert self.process.stdout
        lines: list[list[str]] = []
        for line in self.process.stdout:
            if line == "\n":
                return lines
            lines.append(line.rstrip("\n").split("\t"))
        self.process.wait()
        return []

    def run(self, job: str) -> list[list[str]]:
        if self.process.poll() is not None:
            self.start([])
            self.answer()
        assert self.process.stdin
        with contextlib.suppress(BrokenPipeError):
            self.process.stdin.write(job)
            self.process.stdin.flush()
        return self.answer()

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()


def start_workers(peer: str, family: str, jobs: list[str], cores: int) -> dict[str, Worker]:
    """Gives each job's worker."""
    if peer == "eager" and jobs:
        # It compiles nothing, and cuDNN's search for an algorithm should have the device to itself.
        return dict.fromkeys(jobs, Worker(peer, family, []))
    slow = [job for job in jobs if (peer, job.split()[1]) in SLOW_TO_COMPILE]
    rest = [job for job in jobs if job not in slow]
    count = max(1, min(cores // 3, 6))
    workers: dict[str, Worker] = {}
    for group in [[job] for job in slow] + [rest[n::count] for n in range(count)]:
        if group:
            workers |= dict.fromkeys(group, Worker(peer, family, group))
    return workers
