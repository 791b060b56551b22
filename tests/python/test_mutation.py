"""Writes, views and scalars, held against NumPy's."""

import copy
import pickle
import random

import clade as xp
import numpy as np
import pytest


def random_key(pick, shape):
    def subscript(extent):
        if extent and pick.random() < 0.25:
            return pick.randrange(-extent, extent)
        ends = [pick.choice([None, None, pick.randint(-extent, extent)]) for _ in range(2)]
        return slice(*ends, pick.choice([1, 1, 1, 2, -1]))

    key = [subscript(extent) for extent in shape[:pick.randint(0, len(shape))]]
    if pick.random() < 0.2:
        key.insert(pick.randint(0, len(key)), None)
    return (*key, ...)


def random_view(pick, x):
    """Gives a function that makes it of either library's array."""
    key, order = random_key(pick, x.shape), pick.sample(range(x.ndim), x.ndim)
    rows = pick.choice([n for n in (1, 2, 3, 4, 6) if x.size % n == 0])
    shape = pick.choice([(x.size,), (rows, x.size // rows), (x.size // rows, 1, rows)])
    part = pick.choice(["real", "imag"]) if x.dtype.kind == "c" else "real"
    return pick.choice([lambda y: y[key], lambda y: y[key], lambda y: y.transpose(order),
                        lambda y: y.reshape(shape), lambda y: y.ravel(), lambda y: y.copy(),
                        lambda y: getattr(y, part)])


def random_write(pick, x):
    key, number = random_key(pick, x.shape), pick.randint(1, 9)
    rows = [pick.randrange(len(x)) for _ in range(2)] if x.ndim and len(x) else ...

    def assign(y):
        y[key] = y[key].__array_namespace__().flip(y[key]) + number

    def add(y):
        y += y.sum() * 0 + number

    def scale(y):
        y[key] *= -1

    def scatter(y):
        y[rows] = number

    def mask(y):
        y[y.real > 20] -= number

    return pick.choice([assign, add, scale, scatter, mask])


def check_random_program(seed, steps):
    pick = random.Random(seed)
    start = np.arange(48).reshape(4, 2, 6) * pick.choice([1.0, 1 + 2j])
    pairs = [(xp.asarray(start), start)]
    earlier = []
    for _ in range(steps):
        ours, theirs = pick.choice(pairs)
        if pick.random() < 0.5:
            view = random_view(pick, theirs)
            pairs.append((view(ours), view(theirs)))
        else:
            earlier.append((ours * 2, theirs * 2))
            write = random_write(pick, theirs)
            write(ours), write(theirs)
    xp.evaluate(pairs, earlier)
    for ours, theirs in pairs + earlier:
        np.testing.assert_array_equal(np.asarray(ours), theirs, f"seed {seed}", strict=True)


def test_random_views_and_writes_agree_with_numpy():
    for seed in range(300):
        check_random_program(seed, 24)


def test_they_do_so_in_kernels_too(on_device):
    check_random_program(3, 10)


def test_a_write_through_a_view_is_seen_by_its_base_and_the_reverse():
    a = xp.zeros((2, 3))
    row, flat = a[1], a.reshape(-1)
    a[0][1] = 5
    row += 1
    a.T[2] = [7, 8]
    xp.multiply(flat[:2], 2, flat[:2])
    assert a.tolist() == [[0, 10, 7], [1, 1, 8]] and row.tolist() == [1, 1, 8]
    a.shape = 3, 2
    a[-1] = 0
    assert flat.tolist() == [0, 10, 7, 1, 0, 0]


@pytest.mark.parametrize("statement", [
    "x.flat[::5] = -1", "x.T.flat[1:6] = [7, 8]", "x[:, 1:].flat[[0, 4]] = x[2]", "x.flat = 2.5",
    "x.T.flat[3] = 9", "x.flat[2:4] = []", "x[::-1].flat = x.T.copy().flat", "x.flat[:0] = [1]",
    "x.flat[x.ravel() > 4] = range(3)", "x.T.reshape(2, 6, order='F')[1] = 0",
    "x.T.ravel('F')[:5] = 1", "x.ravel('F')[:5] = 1", "x.flatten('A')[:5] = 1",
    "assert x.clip(2, 7, out=x) is x", "module.clip(x[0], 1, 2, x[1])", "x[0].round(1, x[2])",
])
def test_flat_order_and_out_write_where_numpys_do(statement):
    ours, theirs = xp.arange(12).reshape(3, 4), np.arange(12).reshape(3, 4)
    exec(statement, {"x": ours, "module": xp})
    exec(statement, {"x": theirs, "module": np})
    assert ours.tolist() == theirs.tolist()


def test_a_view_may_be_of_any_number_of_views():
    ours, theirs = xp.arange(24.0), np.arange(24.0)
    for base in (ours, theirs):
        view = base.reshape(4, 6)[:, 1:5]
        for _ in range(20001):
            view = view[::-1].reshape(4, 2, 2)[:].reshape(4, 4)
        view[0] += 100
    assert ours.tolist() == theirs.tolist()


def test_an_element_is_a_copy_that_acts_as_a_number():
    a = xp.asarray([[3, 1], [4, 2]])
    a[0, 0], a[1, 1] = a[1, 1], a[0, 0]
    best = total = a.sum()
    total += 0.5
    a[a[:, 0].argmax()][1] = 9.9
    assert a.tolist() == [[2, 1], [4, 9]] and (best, total) == (10, 10.5)
    assert {best: "found"}[10] == "found" and "abc"[a[0, 1]] == "b" and f"{total:.2f}" == "10.50"
    xp.atleast_1d(best)[0] = best.reshape(1)[0] = 0
    box = same = xp.asarray(best)
    box += 1
    assert (same, best) == (11, 10)


def test_a_write_costs_only_its_patch_while_views_exist():
    device = xp.default_device().new_queue()
    a = xp.ones((2048, 1024), xp.float32, device=device)
    xp.evaluate(a)
    rows = list(a[:4])
    for row in rows:
        row += 1
        xp.evaluate(a)
    assert device.memory_usage().peak < 1.5 * a.nbytes
    assert a[:5, 0].tolist() == [2, 2, 2, 2, 1]


def test_a_bad_index_on_the_device_loses_nothing():
    a, indices = xp.asarray(np.zeros(2000)), xp.asarray(np.arange(1, 2001))
    with pytest.raises(IndexError, match="2000"):
        a[indices] = 1
    assert not np.asarray(a).any()
    with pytest.raises(IndexError, match="2000"):
        a[indices].tolist()


def test_copies_and_pickles_are_independent():
    a = xp.arange(3, dtype=xp.bfloat16)
    others = [copy.copy(a), copy.deepcopy(a), xp.array(a), pickle.loads(pickle.dumps(a))]
    a[0] = 7
    assert [(x.tolist(), x.dtype) for x in others] == [([0, 1, 2], xp.bfloat16)] * 4
    assert repr(a) == "array([7., 1., 2.], dtype=bfloat16)" and xp.asarray(a) is a
