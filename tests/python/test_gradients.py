import clade as xp
import numpy as np
import pytest


def model(weights, x):
    hidden = xp.zeros((2, 3))
    hidden[0] = xp.tanh(weights["w"] @ x)
    hidden.T[1:, 1] += weights["b"][0] ** 2
    return xp.asarray([hidden.sum(), xp.linalg.det(weights["w"])]).prod()


def test_gradients_through_trees_and_writes_agree_with_differences():
    random = np.random.default_rng(0)
    w, b, x, along = (xp.asarray(random.normal(size=shape)) for shape in [(3, 3), 2, 3, (3, 3)])
    value, gradient = xp.value_and_grad(model)({"w": w, "b": [b]}, x)
    step = 1e-6
    ahead, behind = (model({"w": w + s * along, "b": [b + s]}, x) for s in (step, -step))
    slope = float(ahead - behind) / (2 * step)
    assert float((gradient["w"] * along).sum() + gradient["b"][0].sum()) == pytest.approx(slope)
    direction = {"b": [xp.ones(2)], "w": along}
    same, tangent = xp.jvp(lambda p: model(p, x), {"w": w, "b": [b]}, direction)
    assert float(tangent) == pytest.approx(slope) and same == value


def test_they_nest_and_pull_back():
    assert xp.grad(xp.grad(lambda x: x**3))(2.0) == 12
    x = xp.asarray([1.0, 2.0])
    value, pullback = xp.vjp(lambda y: (y * y, y * xp.stop_gradient(y)), x)
    x[0] = 9
    assert value[0].tolist() == [1, 4] and pullback((xp.ones(2), xp.ones(2))).tolist() == [3, 6]
    (loss, note), gradient = xp.value_and_grad(lambda y: (y.sum(), "kept"), has_aux=True)(x)
    assert (loss, note, gradient.tolist()) == (11, "kept", [1, 1])


def test_own_rules_and_checkpoints():
    rounded = xp.custom_vjp(lambda x, y: xp.round(x) * y, lambda x, y, out, g: (g * y, g * 5))
    f = xp.checkpoint(lambda pair: rounded(*pair) ** 2)
    assert xp.grad(f)((xp.asarray(1.2), xp.asarray(3.0))) == (18, 30)


def test_no_gradient_is_lost_silently():
    x = xp.ones(2)
    with pytest.raises(TypeError, match="lost its derivative"):
        xp.grad(lambda y: float(y.sum()))(x)
    with pytest.raises(ValueError, match="keys"):
        xp.jvp(lambda p: p["a"], {"a": x}, {"b": x})
    with pytest.raises(xp.Error, match="share"):
        xp.grad(lambda y: y.__dlpack__())(x)
    for reading in (np.asarray, lambda y: xp.linspace(0, y[0], 3)):
        with pytest.raises(xp.Error, match="derivative"):
            xp.grad(lambda y: (y * reading(y)[0]).sum())(x)
    assert xp.grad(lambda y: np.square(y).sum())(x).tolist() == [2, 2]
    with pytest.raises(ZeroDivisionError):
        xp.grad(lambda y: y.sum() + 1 // 0)(x)
    assert xp.grad(xp.sum)(x).tolist() == [1, 1]
