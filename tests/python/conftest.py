"""Tests of the package. The build puts it on PYTHONPATH, and `./dev wheel` tests it installed."""

import subprocess
import sys
import textwrap

import clade as xp
import pytest


def pytest_report_header():
    return f"clade {xp.__version__} from {xp.__file__} on {xp.default_device().name}"


@pytest.fixture
def on_device():
    """Makes even the smallest arrays go through kernels."""
    device = xp.default_device()
    before, device.host_elements = device.host_elements, 0
    yield device
    device.host_elements = before


@pytest.fixture
def in_host_memory():
    if xp.zeros(1).__dlpack_device__()[0] != 1:
        pytest.skip("this device does not work in the host's memory")


@pytest.fixture
def run_python():
    """Runs a script in a process of its own, which must end well, and gives what it printed."""

    def run(script, **options):
        done = subprocess.run([sys.executable, "-c", textwrap.dedent(script)], capture_output=True,
                              text=True, timeout=300, **options)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run
