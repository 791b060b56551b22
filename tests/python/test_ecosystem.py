"""Other libraries, the stubs, the manual and the example."""

import inspect
import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import clade as xp
import numpy as np
import pytest

ROOT = Path(__file__).resolve().parents[2]


def test_scikit_learn_and_scipy_compute_on_clades_arrays(run_python):
    pytest.importorskip("sklearn")
    run_python("""
        import clade, numpy, scipy.stats, sklearn.decomposition
        sklearn.set_config(array_api_dispatch=True)
        table = numpy.random.default_rng(0).normal(size=(60, 5))
        for f in sklearn.decomposition.PCA(3, svd_solver="full").fit_transform, scipy.stats.zscore:
            ours = f(clade.asarray(table))
            assert isinstance(ours, clade.ndarray)
            numpy.testing.assert_allclose(numpy.asarray(ours), f(table), atol=1e-9)
    """, env=os.environ | {"SCIPY_ARRAY_API": "1"})


def test_the_distribution_has_the_librarys_version():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert project["version"] == xp.__version__


def test_everything_public_has_a_docstring():
    owners = [xp, xp.fft, xp.linalg, xp.ndimage, xp.random, xp.ndarray, xp.Device]
    members = [(name, getattr(owner, name)) for owner in owners
               for name in getattr(owner, "__all__", dir(owner)) if not name.startswith("_")]
    assert len(members) > 300
    assert [name for name, each in members if callable(each) and not inspect.getdoc(each)] == []


def test_the_modules_show_only_their_own_names():
    for module in xp.fft, xp.linalg, xp.ndimage, xp.random:
        assert {name for name in dir(module) if name[0] != "_"} == set(module.__all__)
    assert xp.LinAlgError is xp.linalg.LinAlgError


def test_pythons_messages_tell_the_array_from_numpys():
    with pytest.raises(AttributeError, match="^'clade.ndarray' object"):
        xp.ones(1).strides
    assert repr(xp.ndarray) == "<class 'clade.ndarray'>"


def test_the_committed_stub_is_that_of_the_extension(tmp_path):
    pytest.importorskip("nanobind")
    fresh, committed = tmp_path / "stub", Path(xp.__file__).parent / "_core.pyi"
    subprocess.run([sys.executable, ROOT / "tools" / "python_stub.py", fresh], check=True)
    assert fresh.read_text() == committed.read_text(), "write it again with tools/python_stub.py"


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_code_in_the_manual_runs(page):
    pytest.importorskip("pyopencl")
    blocks = re.findall(r"^```python\n(.*?)^```", (ROOT / page).read_text("utf-8"), re.M | re.S)
    assert blocks
    exec("\n".join(blocks), {})


def plain_gpt2(weights, tokens, heads):
    """The last position's logits, with no cache."""

    def normalized(x, name):
        x = (x - x.mean(1)[:, None]) / np.sqrt(x.var(1)[:, None] + 1e-5)
        return x * weights[f"{name}.weight"] + weights[f"{name}.bias"]

    def linear(x, name):
        return x @ weights[f"{name}.weight"] + weights[f"{name}.bias"]

    x = weights["wte.weight"][tokens] + weights["wpe.weight"][:len(tokens)]
    for layer in ("h.0", "h.1"):
        all_three = linear(normalized(x, f"{layer}.ln_1"), f"{layer}.attn.c_attn")
        q, k, v = all_three.reshape(len(x), 3, heads, -1).transpose(1, 2, 0, 3)
        scores = np.exp(q @ k.mT / np.sqrt(q.shape[-1])) * np.tri(len(x))
        mixed = np.hstack(scores / scores.sum(-1, keepdims=True) @ v)
        x = x + linear(mixed, f"{layer}.attn.c_proj")
        y = linear(normalized(x, f"{layer}.ln_2"), f"{layer}.mlp.c_fc")
        y = y / 2 * (1 + np.tanh(np.sqrt(2 / np.pi) * (y + 0.044715 * y**3)))
        x = x + linear(y, f"{layer}.mlp.c_proj")
    return weights["wte.weight"] @ normalized(x, "ln_f")[-1]


def test_the_example_generates_the_tokens_of_a_plain_gpt2(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "examples" / "generate")
    import generate

    shapes = {"wte.weight": (50, 8), "wpe.weight": (16, 8), "ln_f.weight": 8, "ln_f.bias": 8}
    for name, shape in {"ln_1": (8,), "ln_2": (8,), "attn.c_attn": (8, 24), "attn.c_proj": (8, 8),
                        "mlp.c_fc": (8, 32), "mlp.c_proj": (32, 8)}.items():
        for layer in range(2):
            shapes |= {f"h.{layer}.{name}.weight": shape, f"h.{layer}.{name}.bias": shape[-1]}
    random = np.random.default_rng(2)
    weights = {name: random.normal(size=shape) * (0.1 if "bias" in name else 0.7)
               for name, shape in shapes.items()}
    tokens = [3, 14, 15]
    for _ in range(10):
        tokens.append(int(plain_gpt2(weights, tokens, 2).argmax()))
    model = generate.Gpt2({name: xp.asarray(x) for name, x in weights.items()}, layers=2, heads=2)
    assert list(model.generate(tokens[:3], 10)) == tokens[3:] and len(set(tokens[3:])) > 3
