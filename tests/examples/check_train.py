"""Runs the example `train` at a tiny size: straight through, with a break, and on several ranks.

usage: check_train.py TRAIN [COMMAND_FOR_RANKS...]
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np

TEXT = Path(__file__).parents[2] / "README.md"


def losses(command, checkpoint, steps):
    output = subprocess.check_output([*command, TEXT, checkpoint, str(steps), "16"])
    return [float(loss) for loss in re.findall(rb"^step \d+ of \d+: loss (\S+)", output, re.M)]


with tempfile.TemporaryDirectory() as scratch:
    folder = Path(scratch)
    os.environ.update(CLADE_CACHE_DIR=str(folder / "cache"), CLADE_CACHE_MB="100")
    alone = sys.argv[1:2]
    straight = losses(alone, folder / "straight", 30)
    print(straight)
    assert len(straight) == 3 and straight[2] < straight[1] < straight[0] - 0.2
    resumed = losses(alone, folder / "resumed", 10) + losses(alone, folder / "resumed", 30)
    np.testing.assert_allclose(resumed, straight, 1e-5)
    if sys.argv[2:]:
        np.testing.assert_allclose(losses(sys.argv[2:], folder / "shared", 30), straight, 1e-4)
