"""Runs the example `classify` on a tiny random ResNet, and holds its logits against NumPy's.

usage: check_classify.py CLASSIFY
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image
from safetensors.numpy import save_file

random = np.random.default_rng(1)
weights = {}


def windows(x, size, stride):
    padded = np.pad(x, [(0, 0), (size // 2,) * 2, (size // 2,) * 2])
    return sliding_window_view(padded, (size, size), (1, 2))[:, ::stride, ::stride]


def new_layer(x, name, filters, size, stride=1):
    kernel = random.normal(0, (len(x) * size * size) ** -0.5, (filters, len(x), size, size))
    parts = ("weight", "bias", "running_mean", "running_var")
    gain, bias, mean, variance = numbers = random.uniform(0.5, 1.5, (4, filters, 1, 1))
    weights[f"{name}.convolution.weight"] = kernel
    weights.update({f"{name}.normalization.{part}": n.ravel() for part, n in zip(parts, numbers)})
    y = np.tensordot(kernel, windows(x, size, stride), ((1, 2, 3), (0, 3, 4)))
    return (y - mean) / np.sqrt(variance + 1e-5) * gain + bias


def new_model(x):
    x = windows(new_layer(x, "resnet.embedder.embedder", 8, 7, 2).clip(0), 3, 2).max((3, 4))
    for stage, block, stride in ((0, 0, 1), (1, 0, 2), (1, 1, 1)):
        name = f"resnet.encoder.stages.{stage}.layers.{block}"
        y = new_layer(x, f"{name}.layer.0", 8, 1).clip(0)
        y = new_layer(y, f"{name}.layer.1", 8, 3, stride).clip(0)
        shortcut = x if block else new_layer(x, f"{name}.shortcut", 16, 1, stride)
        x = (new_layer(y, f"{name}.layer.2", 16, 1) + shortcut).clip(0)
    weights["classifier.1.weight"] = random.normal(size=(5, 16))
    weights["classifier.1.bias"] = random.normal(size=5)
    return weights["classifier.1.weight"] @ x.mean((1, 2)) + weights["classifier.1.bias"]


with tempfile.TemporaryDirectory() as scratch:
    folder = Path(scratch)
    picture = Image.fromarray(random.integers(0, 256, (300, 411, 3), np.uint8))
    picture.save(folder / "picture.png")
    pixels = np.asarray(picture.resize((350, 256), Image.BICUBIC))[16:240, 63:287] / 255
    logits = new_model(((pixels - [.485, .456, .406]) / [.229, .224, .225]).transpose(2, 0, 1))
    save_file({name: each.astype(np.float32) for name, each in weights.items()},
              folder / "model.safetensors")
    names = ["ant", "bee", "cat, tabby", "dog", "eel"]
    (folder / "config.json").write_text(json.dumps({"id2label": dict(enumerate(names))}, indent=2))
    output = subprocess.check_output([sys.argv[1], folder, folder / "picture.png"], text=True)

print(output)
lines = [line.split("\t") for line in output.splitlines()]
assert [line[2] for line in lines] == [names[i] for i in np.argsort(-logits)]
printed = [float(line[1].split()[1]) for line in lines]
np.testing.assert_allclose(printed, -np.sort(-logits), rtol=0, atol=1e-3)
