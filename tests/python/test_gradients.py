import math
import pickle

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


def test_any_arguments_can_be_chosen_and_other_results_returned():
    def f(a, b, c=1):
        return a * b["x"] ** 2 * c

    assert xp.grad(f, 1)(2, {"x": 3.0}, c=2) == {"x": 24}
    assert xp.grad(f, argnums=(-1, 0))(2.0, {"x": 3.0}) == ({"x": 12}, 9)
    assert xp.grad(lambda x: (x * x, {"twice": 2 * x}), has_aux=True)(4.0) == (8, {"twice": 8})


@pytest.mark.parametrize("function, options, words", [
    (lambda x: (x, x), {}, "has_aux=True"), (lambda x: x, {"has_aux": True}, "a pair"),
    (lambda x: 1.0, {}, "Clade's functions"), (abs, {"argnums": 1}, "argnums is 1"),
    (abs, {"argnums": (0, -1)}, "different")])
def test_a_misuse_of_grad_names_its_cure(function, options, words):
    with pytest.raises(TypeError, match=words):
        xp.grad(function, **options)(1.0)


def test_own_rules_and_checkpoints():
    rounded = xp.custom_vjp(lambda x, y: xp.round(x) * y, lambda x, y, out, g: (g * y, g * 5))
    f = xp.checkpoint(lambda pair: rounded(*pair) ** 2)
    assert xp.grad(f)((xp.asarray(1.2), xp.asarray(3.0))) == (18, 30)


def test_no_gradient_is_lost_silently():
    x = xp.ones(2)
    with pytest.raises(ValueError, match="keys"):
        xp.jvp(lambda p: p["a"], {"a": x}, {"b": x})
    with pytest.raises(xp.Error, match="share"):
        xp.grad(lambda y: y.__dlpack__())(x)
    assert xp.grad(lambda y: np.square(y).sum())(x).tolist() == [2, 2]
    with pytest.raises(ZeroDivisionError):
        xp.grad(lambda y: y.sum() + 1 // 0)(x)
    assert xp.grad(xp.sum)(x).tolist() == [1, 1]


IMAGE = np.random.default_rng(0).normal(size=(4, 5))


def run(code, v):
    names = {"xp": xp, "np": np, "nd": xp.ndimage, "math": math, "pickle": pickle, "v": v,
             "image": xp.asarray(IMAGE), "host": np.zeros(v.shape)}
    return eval(code, names)


@pytest.mark.parametrize("code", """
    float(v[0]); complex(v[0]); v[0].item(); v.tolist(); math.exp(v[0]); pickle.dumps(v)
    np.asarray(v); np.array(v); np.array([v[0], v[1]]); np.asarray(v.flat); np.float64(v[0])
    np.dot(v, v); np.linalg.norm(v); np.concatenate([v, v]); np.where(v > 0, v, 0); np.fmax(v, 0)
    np.from_dlpack(v, device='cpu', copy=True); host.__iadd__(v); host.__setitem__(..., v)
    host.__setitem__(0, v[0] ** 2); np.asarray(v[0] * xp.ones(5000))
    xp.arange(v[0], 5); xp.pad(v, 1, constant_values=v[0]); xp.interp(v, v, v, left=v[0])
    xp.nan_to_num(v, nan=v[0]); xp.nan_to_num(v, posinf=v[0]); xp.layer_norm(v, eps=v[0])
    xp.var(v, ddof=v[0]); xp.cov(v, ddof=v[0]); xp.fft.fftfreq(4, v[0]); xp.histogram(v)
    xp.linalg.vector_norm(v, ord=v[0]); xp.attention(image, image, image, scale=v[0])
    nd.gaussian_filter(image, v[0]); nd.gaussian_filter(image, v); nd.rotate(image, v[0])
    nd.zoom(image, v[0]); nd.uniform_filter(image, cval=v[0]); nd.rotate(image, 9, cval=v[0])
""".strip().replace("\n    ", "; ").split("; "))
def test_values_that_would_lose_their_derivative_are_refused(code):
    with pytest.raises((xp.Unsupported, ValueError)) as raised:
        xp.grad(lambda v: (run(code, v), v.sum())[1])(xp.asarray([0.3, 0.4]))
    # For one element, NumPy raises an error of its own from Clade's.
    assert "clade.stop_gradient" in str(raised.value.__cause__ or raised.value)


@pytest.mark.parametrize("code", [
    "str(v), repr(v), f'{v[0]:.2f}', f'{v}', int(9 * v[0]), round(v[0], 1), hash(v[0])",
    "bool(v[0]), bool(v[0] < v[1]), (v > 0.35).tolist(), bool(xp.allclose(v, v))",
    "np.array_equal(v, v), np.array_equal(v, a2=[v[0], 0.4]), np.allclose(v, v), np.shape(v)",
    "float(xp.stop_gradient(v[0])), np.asarray(xp.stop_gradient(v)).tolist()"])
def test_printing_and_branching_work_under_grad(code):
    x = xp.asarray([0.3, 0.4])
    (_, seen), _ = xp.value_and_grad(lambda v: (v.sum(), run(code, v)), has_aux=True)(x)
    assert seen == run(code, x)


@pytest.mark.parametrize("code", [
    "nd.affine_transform(image, xp.eye(2), offset=v)",
    "nd.affine_transform(image, [1, 0.9], offset=[v[1], 0.2])",
    "nd.affine_transform(image, [[1, 0.1], [0, 1]], offset=v[0])",
    "xp.linspace(v[0], v[1], 5)", "xp.linspace(v, 2, 4, endpoint=False)",
    "xp.linspace(v[0], v[1], 1)", "xp.logspace(v[0], v[1], 3)", "xp.convolve(image[0], v)",
    "xp.average(image[:2], 0, v)", "xp.polyval(v, v)", "xp.gradient(image, v[0], axis=0)",
    "xp.polyfit(xp.append(v, [0, 1]), image[:, 0], 2)",
    "xp.append(*xp.linalg.lstsq(image.T + v[0], image[0] ** 2 * v[1])[:2])",
    "xp.add.at(image, ([0, 0], 1), v) or image", "xp.fill_diagonal(image, v) or image",
    "xp.random.default_rng(0).multivariate_normal(v, v[0] * xp.eye(2), 3)",
])
def test_the_gradient_is_that_of_differences(code):
    def loss(v):
        return (run(code, v) ** 2).sum()

    x = xp.asarray([0.33, 0.41])
    slopes = [float(loss(x + step) - loss(x - step)) / 2e-6 for step in 1e-6 * xp.eye(2)]
    assert any(slopes)
    np.testing.assert_allclose(xp.grad(loss)(x), slopes, rtol=1e-6, atol=1e-8)
