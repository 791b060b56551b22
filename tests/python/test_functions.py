"""Each expression runs twice: with `xp` as Clade, and as NumPy with SciPy."""

import types

import clade
import numpy as np
import pytest
import scipy.linalg
import scipy.ndimage
import scipy.signal
import scipy.special

RANDOM = np.random.default_rng(1)
SAMPLES = {
    "a": RANDOM.normal(size=(4, 6)), "b": RANDOM.normal(size=(4, 6)), "v": RANDOM.normal(size=6),
    "u": RANDOM.uniform(0.1, 0.9, (4, 6)), "t": RANDOM.normal(size=(2, 3, 4)),
    "m": RANDOM.normal(size=(2, 9, 9)), "image": RANDOM.normal(size=(10, 10)),
    "z": RANDOM.normal(size=(5, 5)) + 1j * RANDOM.normal(size=(5, 5)),
    "i": RANDOM.integers(-9, 9, (4, 6)), "k": RANDOM.integers(0, 4, 6),
    "h": RANDOM.normal(size=(4, 6)).astype("float16"),
    "gaps": np.array([[1, np.nan, -2], [np.inf, 0, np.nan]]),
    "holes": np.array([[1, np.nan, -2, 4], [np.nan, 0.5, 3, np.nan]]),
}


class Reference(types.ModuleType):
    ndimage = scipy.ndimage
    erf, erfc, erfinv = scipy.special.erf, scipy.special.erfc, scipy.special.erfinv
    lgamma, digamma, sigmoid = scipy.special.gammaln, scipy.special.psi, scipy.special.expit
    softmax, log_softmax, logsumexp = map(staticmethod, (
        scipy.special.softmax, scipy.special.log_softmax, scipy.special.logsumexp))

    def __getattr__(self, name):
        return getattr(np, name)


UNARY = """abs acos asin asinh atan atanh cbrt ceil conj cos cosh deg2rad digamma erf erfc erfinv
    exp expm1 floor lgamma log log10 log1p log2 negative positive rad2deg reciprocal rint round
    sigmoid sign signbit sin sinh sqrt square tan tanh trunc""".split()
BINARY = """add atan2 copysign divide equal floor_divide greater greater_equal hypot less less_equal
    logaddexp logical_and logical_or logical_xor maximum minimum multiply nextafter not_equal
    remainder subtract""".split()
REDUCTIONS = """all any argmax argmin average count_nonzero logsumexp max mean median min nanmax
    nanmean nanmin nansum prod ptp std sum var""".split()
WITHOUT_NANS = "argmax argmin median prod std var".split()
TRANSFORMS = """fft ifft rfft irfft hfft ihfft fftn ifftn rfftn irfftn fft2 ifft2 rfft2
    irfft2""".split()

CASES = [f"xp.{name}(u)" for name in UNARY] + [f"xp.{name}(a, b)" for name in BINARY]
CASES += [f"xp.{name}(a, axis=1, keepdims=True), xp.{name}(a)" for name in REDUCTIONS]
CASES += [f"xp.nan{name}(holes, axis=1, keepdims=True), xp.nan{name}(holes)"
          for name in WITHOUT_NANS]
CASES += [f"xp.convolve(v[:{n}], a[0, :{m}], '{mode}')" for mode in ("full", "same", "valid")
          for n, m in [(6, 3), (5, 4), (2, 6), (4, 4), (1, 1)]]
CASES += [f"xp.fft.{name}(a, norm='ortho')" for name in TRANSFORMS]
CASES += """
    a + 1, 2 - a, a * v, 1 / a, a // b, a % b, u ** a, 2 ** a, -a, +a, abs(z), a > 0, divmod(i, 4)
    i & 3, i | k, 5 ^ i, ~i, i << k, i >> 1, i // -4, i % -4, i ** 2, i / 4, ~(a > b)
    h * 3 + h, h.astype('float32'), a.astype('int8'), i.astype('uint8'), z.astype(bool)
    xp.acosh(1 + u), xp.lgamma(-200 * u), xp.round(a, 2), xp.round(i * 7, -1), xp.angle(z)
    xp.isnan(gaps), xp.isinf(gaps), xp.isfinite(gaps), xp.nan_to_num(gaps), xp.nansum(gaps, 0)
    xp.clip(a, -1, u), xp.clip(i, max=3), a.clip(0), xp.where(a > 0, a, 0), xp.isclose(a, b, 1)
    xp.sqrt(z), xp.exp(z), z * z / z.T, z.real, z.imag, xp.prod(z, 0), xp.cumsum(z, 1)
    xp.add.outer(v, k), xp.allclose(a, a), xp.array_equal(a, b), a + [1, 2, 3, 4, 5, 6]
    xp.zeros((2, 3)), xp.ones(2, 'int16'), xp.full((2, 2), 1j), xp.full((2, 6), v), xp.eye(3, 4, 1)
    xp.arange(5), xp.arange(1, 2, 0.25), xp.linspace(0, 1, 7), xp.linspace(0, 1j, 4, False)
    xp.ones_like(i), xp.full_like(i, 2.5), xp.tril(a, 1), xp.triu(a), xp.diag(v, -1), xp.diag(a, 1)
    *xp.meshgrid(v, v[:2]), xp.mgrid[0:2, 1:4], xp.mgrid[0:1:5j], xp.asarray([v, v * 2])
    t.reshape(4, -1), t.T, t.mT, t.transpose(1, 0, 2), xp.moveaxis(t, 0, -1), t.swapaxes(0, 1)
    xp.expand_dims(a, (0, 2)), a[:1].squeeze(), xp.flip(t, (0, 2)), *xp.unstack(t, axis=1)
    xp.concat([a, b], axis=1), xp.concat([a, v], axis=None), xp.stack([a, b], 1), xp.hstack([a, b])
    xp.vstack([v, a]), *xp.split(a, 3, 1), *xp.split(v, [1, 4]), xp.tile(v, (2, 2)), xp.diagonal(t)
    xp.repeat(a, 2, 0), xp.repeat(v, k), xp.roll(a, 5), xp.roll(a, (1, -2), (0, 1))
    xp.roll(a, ()), xp.roll(a, (1, 2))
    xp.pad(a, 1), xp.pad(a, ((0, 1), (2, 3)), 'reflect'), xp.broadcast_to(v, (2, 6))
    xp.take(a, k, axis=1), xp.take(a, -k), xp.take_along_axis(a, xp.argsort(b), -1)
    a[k], a[:, k], a[k, k], a[a > 0], a[[0, -1]], t[1, :, [0, 2]], a[k[0]], a[None, ..., ::-2]
    a[[]], a[xp.zeros(0, bool)], a[True], t.ravel(), t.flatten(), xp.linalg.norm(v, 3)
    a.sum(0, keepdims=1), xp.var(a, 1, keepdims=0), xp.linalg.norm(a, axis=0, keepdims=1)
    xp.linspace(0, 1, 4, 0), xp.linalg.svd(a, 0)[2].shape[0], xp.linalg.norm(v, 1, 0, 1)
    t.reshape(4, -1, order='F'), xp.reshape(t, 24, 'F'), t.T.reshape((6, 4), order='A')
    t.reshape(6, 4, order='A'), t.ravel('F'), t.T.flatten('A'), a.T.flat[3:9], a.T.flat[k]
    a.flat[-1], xp.asarray(list(a[:2].T.flat)), xp.asarray(t.T.flat), i.flat == 3, len(t.flat)
    xp.sum(i, dtype='int8'), xp.var(a, 0, ddof=1), a.mean((0, 1)), xp.quantile(a, [0.1, 0.5], 1)
    xp.percentile(v, 30), xp.cov(a), xp.cov(a, b, rowvar=False), xp.corrcoef(a), xp.diff(a, 2, 0)
    xp.cumulative_sum(a, axis=1, include_initial=True), xp.cumprod(i[:2]), a.cumsum(0)
    xp.softmax(a, 1), xp.log_softmax(a, 0), xp.interp(v, xp.sort(a[0]), b[0])
    xp.sort(gaps), xp.sort(a, None), xp.argsort(i, stable=True), xp.searchsorted(xp.sort(v), a)
    *xp.nonzero(i > 3), xp.flatnonzero(i), xp.isin(i, k), xp.unique(gaps), *xp.unique_all(i)
    *xp.histogram(a, 5), *xp.histogram(a, [-1, 0, 2], weights=b), xp.bincount(k, minlength=6)
    a @ v, a.T @ b, m @ m, z @ z, i @ k, xp.dot(t, a), xp.outer(v, v), xp.kron(a, v), xp.trace(a)
    xp.einsum('ij,kj->ik', a, b), xp.tensordot(t, a, 1), xp.vecdot(a, b)
    xp.convolve(k, i[0]), xp.convolve(z[0], v), xp.convolve(v, gaps[1, :2]), xp.convolve(2, v)
    xp.convolve(v > 0, [True, True]), xp.deg2rad(k), xp.radians(30), xp.degrees(1), xp.ptp(i, 0)
    xp.average(a, 1, v**2), *xp.average(i, None, u, True), *xp.average(i, 0, returned=True)
    xp.average(t, (2, 1), u[:, :3], keepdims=True), xp.average(z, 0, k[:5]), xp.average(h)
    xp.nanquantile(holes, [0.2, 0.5], 1), xp.nanpercentile(holes, 30), xp.nanstd(holes, ddof=1)
    xp.append(a, 1), xp.append(a, b, 0), xp.append([], k), xp.column_stack([v, a.T, k])
    xp.argwhere(t > 0), xp.argwhere(v[0]), xp.argwhere(0), xp.argwhere(v > 9)
    *xp.unravel_index(i + 9, (3, 2, 4)), *xp.unravel_index(a.argmax(), a.shape, 'F')
    xp.ravel_multi_index((k, 2), (4, 3)), xp.ravel_multi_index(i[:2], (4, 3), 'wrap', 'F')
    xp.ravel_multi_index(i[:3], (4, 3, 2), 'clip'), *xp.diag_indices(2, 3), *xp.diag_indices_from(z)
    *xp.triu_indices(3, 1), *xp.tril_indices(3, -1, 5), xp.logspace(0, 2, 4), xp.logspace(v, 1, 3)
    xp.logspace(0, 3, 3, False, 2, dtype='int32'), xp.polyval(v, a), xp.polyval([1, 2], k[0])
    xp.polyfit(v, a[0], 2), xp.polyfit(v, a.T, 3, w=u[0]), xp.polyfit([0, 1, 2], k[:3], 0)
    xp.gradient(v), *xp.gradient(i, 0.5), *xp.gradient(a, 2, v), xp.gradient(t, v[0], axis=-1)
    t.diagonal(1, 2, 1), t.trace(0, 1, 2), z.trace(), a.take(k, 1), v.repeat(k), a.cumprod(1)
    xp.argsort(i, kind='stable'), i.argsort(0, 'stable'), xp.sort(v, kind='heapsort')
    *xp.histogram(a, 4, density=True), *xp.histogram(i, [-9, 0, 2], None, True, u)
    xp.linalg.svd(m, compute_uv=False)
    xp.fft.fft(v, 7), xp.fft.fft(image.ravel()[:97]), xp.fft.fftshift(a), xp.fft.ifftshift(v[:5])
    xp.fft.fftfreq(5, 0.1), xp.fft.rfftfreq(6)
    xp.linalg.solve(m, m.mT), xp.linalg.inv(z), xp.linalg.det(m), *xp.linalg.slogdet(z)
    xp.linalg.cholesky(m @ m.mT), xp.linalg.cholesky(z @ z.conj().T, upper=True)
    *xp.linalg.qr(a), *xp.linalg.qr(z[:, :3], 'complete'), xp.linalg.eigvalsh(m)
    xp.linalg.eigh(z)[0], abs(xp.linalg.eigh(z)[1]), xp.linalg.svdvals(1e200 * a) / 1e200
    (lambda U, S, Vh: U * S @ Vh)(*xp.linalg.svd(z[:3], False)), abs(xp.linalg.svd(m).U)
    *xp.linalg.lstsq(a.T, v), *xp.where(a > 0), *xp.unique(gaps, True, True, True)
    *xp.unique(i, return_counts=True), xp.linalg.lstsq(a.T @ a, v, 1e-9)[2]
    *xp.linalg.lstsq(a, v[:4]), *xp.linalg.lstsq(z, z[:, :2]), *xp.linalg.lstsq(a.T, b.T, -1)
    *xp.linalg.lstsq(a.T[:, [0, 1, 0]], v), xp.linalg.pinv(a, 0.5), xp.bincount(k, k)
    xp.clip(a > 0, 2, 5), xp.ascontiguousarray(v[0]), xp.rint(i), xp.rint(z), xp.rint(h)
    xp.linalg.pinv(a), xp.linalg.matrix_rank(a.T @ a), xp.linalg.matrix_power(m, -2)
    xp.linalg.norm(a), xp.linalg.norm(a, 2), xp.linalg.norm(t, 1, (0, 2), True)
    xp.linalg.matrix_norm(a, ord='nuc'), xp.linalg.trace(m), xp.linalg.cross(a[:, :3], b[:, 3:])
    xp.ndimage.gaussian_filter(image, (1, 0.5), (0, 1)), xp.ndimage.sobel(image, 0)
    xp.ndimage.correlate(image, a, mode='wrap'), xp.ndimage.convolve(image, a, mode='constant')
    xp.ndimage.convolve1d(t, v[:2], 1), xp.ndimage.uniform_filter(image, 4, origin=1)
    xp.ndimage.median_filter(image, 3), xp.ndimage.maximum_filter(image, footprint=a > 0)
    xp.ndimage.median_filter(image.astype('float32'), (5, 7))
    xp.ndimage.minimum_filter(i, (1, 3)), *xp.ndimage.label(image > 0)
    xp.ndimage.zoom(a, 1.5, order=1), xp.ndimage.rotate(a, 30, order=0, mode='grid-wrap')
    xp.ndimage.map_coordinates(a, 3 * u[:2], order=1)
    xp.ndimage.affine_transform(image, u[:2, :2], (1, 2), (3, 4), order=1)
    xp.ndimage.affine_transform(image, u[0, :2], u[1, :2], order=1)
    xp.ndimage.gaussian_filter(a, u[0, 0]), xp.ndimage.zoom(a, 1 + u[0, 0], order=1)
    xp.linspace(v[0], v[1], 5), xp.linspace(v, a, 3, False), xp.linspace(k, 9, 7, dtype='int8')
    xp.linspace(0, z[0], 1), xp.linspace(v, 1, 0), xp.linspace([0, 1], 3, 4), xp.linspace(k[0], 5)
""".strip().splitlines()


def results_of(expression, xp):
    values = eval(f"({expression},)", {"xp": xp} | {k: xp.asarray(x) for k, x in SAMPLES.items()})
    return [leaf for value in values for leaf in (value if isinstance(value, tuple) else [value])]


def compare(expression):
    for ours, theirs in zip(results_of(expression, clade), results_of(expression, Reference("np")),
                            strict=True):
        assert isinstance(ours, (clade.ndarray, int))
        np.testing.assert_allclose(np.asarray(ours), theirs, rtol=1e-10, atol=1e-10,
                                   strict=not isinstance(theirs, int))


@pytest.mark.parametrize("expression", CASES, ids=str.strip)
def test_small_arrays_give_numpys_answers_and_build_nothing(expression):
    before = clade.counters()
    compare(expression)
    assert clade.counters() == before


@pytest.mark.parametrize("expression", ["xp.tanh(a) @ v + i.sum()", "xp.sort(a)[:, k]"])
def test_the_switch_sends_them_through_kernels(expression, on_device):
    before = clade.counters().launches
    compare(expression)
    assert clade.counters().launches > before


BESIDE_A_LIST = """
    xp.matmul(p, q), xp.tensordot(p, q), xp.vecdot(p, q), xp.outer(p, q), xp.kron(p, q)
    xp.dot(p, q), xp.einsum('ij,jk', p, q), xp.attention(p, q, q, mask=mask), xp.add.outer(p, q)
    xp.linalg.solve(p, q), xp.linalg.solve_triangular(p, q, unit_diagonal=1), xp.linalg.cross(p, q)
    *xp.linalg.lstsq(p, q), xp.fft.convolve(p, q), xp.conv2d(images, filters)
    xp.ndimage.correlate(p, q), xp.ndimage.convolve(p, q), xp.corrcoef(p, q)
    xp.ndimage.median_filter(p, footprint=q), xp.ndimage.minimum_filter(p, footprint=q)
    xp.ndimage.map_coordinates(p, q[:2]), xp.ndimage.affine_transform(p, q[1:])
    xp.diff(p, prepend=q), xp.segment_sum(p, q[0], 3), xp.cov(p, q), xp.percentile(p, q)
    xp.quantile(p, q[2]), xp.interp(p, q[0], q[1]), xp.searchsorted(p[0], q, sorter=q[0])
    *xp.histogram(p, q[0]), *xp.histogram(p, 2, weights=q), xp.bincount(p[0], q[0]), xp.isin(p, q)
    xp.take(p, q), xp.take_along_axis(p, q), xp.repeat(p, q[0], 0), *xp.broadcast_arrays(p, q)
    xp.concat([p, q], axis=None), xp.stack([p, q]), xp.vstack([p, q]), *xp.meshgrid(p[0], q[0])
    xp.average(p, 0, q[0]), xp.convolve(p[0], q[0]), xp.polyval(p[0], q), xp.polyfit(p[0], q, 1)
    xp.append(p, q), xp.column_stack([p, q]), xp.gradient(p[1], q[0]), xp.linspace(p, q, 3)
    xp.ravel_multi_index((p, q), (3, 3)), xp.nanquantile(p, q[2])
    xp.clip(p, q), xp.isclose(p, q, equal_nan=True), xp.where(p, q, 0), xp.maximum(p, q)
""".strip().splitlines()


@pytest.mark.parametrize("expression", BESIDE_A_LIST, ids=str.strip)
def test_a_list_goes_to_the_device_of_the_array_beside_it(expression):
    rows = [[0, 1, 2], [1, 2, 0], [0, 0, 1]]
    first, second = {"p": rows, "images": [[rows]]}, {"q": rows, "filters": [[rows]]}
    lists = {"xp": clade, "mask": [True, False, True]} | first | second
    other = clade.default_device().new_queue()
    expected = eval(f"({expression},)", lists)
    for operands in first, second:
        arrays = {name: clade.asarray(each, device=other) for name, each in operands.items()}
        for result, wanted in zip(eval(f"({expression},)", lists | arrays), expected, strict=True):
            assert result.device == other
            np.testing.assert_array_equal(result, wanted)


def test_a_late_index_error_names_no_option_of_cpp(on_device):
    with pytest.raises(IndexError, match="index 7 is out of range for extent 2$"):
        clade.take(clade.ones(2), clade.asarray([7])).tolist()


def test_functions_that_numpy_spells_otherwise():
    a, v, m = (SAMPLES[name] for name in "avm")
    close = np.testing.assert_allclose
    close(clade.fft.convolve(a, a[:2], "same"), scipy.signal.fftconvolve(a, a[:2], "same"))
    close(clade.linalg.solve_triangular(m[0], m[1], lower=True),
          scipy.linalg.solve_triangular(m[0], m[1], lower=True))
    for ours, theirs in zip(clade.linalg.lu(a), scipy.linalg.lu(a), strict=True):
        close(ours, theirs, atol=1e-12)
    for batch, options in (m[..., :3], {}), (m[1, :, :3], {"on_failure": "nan"}):
        results = clade.linalg.lstsq(batch, m[0, 0], **options)
        for ours, theirs in zip(results, np.linalg.lstsq(m[1, :, :3], m[0, 0]), strict=True):
            close(ours[1] if batch.ndim == 3 else ours, theirs)
    close(clade.top_k(v, 2).values, np.sort(v)[:-3:-1])
    close(clade.segment_sum(v, SAMPLES["k"], 4), np.bincount(SAMPLES["k"], v, 4))
    close(clade.gelu(a), a * scipy.special.ndtr(a))
    close(clade.layer_norm(a, eps=0), (a - a.mean(1)[:, None]) / a.std(1)[:, None])
    close(clade.conv2d(m[:1, ..., None], a[..., None, None])[0, ..., 0],
          scipy.signal.correlate2d(m[0], a, "valid"))
    scores = np.where(np.tri(4), a @ a.T / 6**0.5, -np.inf)
    close(clade.attention(a, a, a, causal=True), scipy.special.softmax(scores, 1) @ a)


@pytest.mark.parametrize("statement", [
    "xp.fill_diagonal(a, 7)", "xp.fill_diagonal(a.T, v)", "xp.fill_diagonal(m[:, :2, :2], [1, 2])",
    "xp.fill_diagonal(i, [1, 2, 3])", "xp.add.at(v, k, a[0])", "xp.add.at(i.T, (k, k), 1)",
    "xp.subtract.at(a, [0, 0], v)", "xp.multiply.at(v, k, 2)", "xp.minimum.at(v, k, k)",
    "xp.maximum.at(a, (slice(2), k), 0)", "np.add.at(v, k, 1)", "xp.add.at(v, 1, 1)"])
def test_functions_that_write_in_place_do_as_numpys(statement):
    ours, theirs = ({name: xp.array(x) for name, x in SAMPLES.items()} for xp in (clade, np))
    exec(statement, {"xp": clade, "np": np}, ours)
    exec(statement, {"xp": np, "np": np}, theirs)
    for name in SAMPLES:
        np.testing.assert_allclose(np.asarray(ours[name]), theirs[name], strict=True)


def test_a_fit_through_too_few_points_warns():
    with pytest.warns(np.exceptions.RankWarning, match="2 of 3"):
        clade.polyfit([0, 1, 1], [0, 1, 1], 2)


@pytest.mark.parametrize("cov", [[[2, -1], [-1, 1]], [[1, 2], [2, 4]]])
def test_normal_vectors_have_their_mean_and_covariance(cov):
    random = clade.random.default_rng(3)
    draws = random.multivariate_normal([1, -5], cov, 500)
    np.testing.assert_allclose(draws.mean(0), [1, -5], atol=0.3)
    np.testing.assert_allclose(clade.cov(draws.T), cov, rtol=0.2)
    assert random.multivariate_normal([1, -5], cov).shape == (2,)


def test_random_numbers_follow_their_seed_and_their_distribution():
    first, second = clade.random.default_rng(5), clade.random.default_rng(5)
    assert first.random(4).tolist() == second.random(4).tolist() != first.random(4).tolist()
    for draws, mean, deviation in [
            (first.normal(3, 2, 1000), 3, 2), (first.uniform(1, 7, 1000), 4, 3**0.5),
            (first.exponential(2, 1000), 2, 2), (first.integers(2, 5, 1000), 3, 0.82),
            (first.bernoulli(0.5, 1000), 0.5, 0.5), (first.standard_exponential(1000), 1, 1),
            (first.beta(2, 6, 1000), 0.25, 48**-0.5), (first.beta(1e-4, 1e-4, 1000), 0.5, 0.5),
            (first.choice([0, 8], 500, p=[.75, .25]), 2, 3.5)]:
        assert float(draws.mean()) == pytest.approx(mean, abs=0.15 * deviation)
        assert float(draws.std()) == pytest.approx(deviation, rel=0.15)
    assert sorted(first.permutation(9).tolist()) == [*range(9)]
    assert sorted(first.choice(9, 9, replace=False).tolist()) == [*range(9)]


def test_the_inspection_api_describes_the_device():
    info = clade.__array_namespace_info__()
    assert info.default_device() in info.devices()
    assert info.default_dtypes()["real floating"] == clade.asarray(0.5).dtype == clade.float64
    assert list(info.dtypes(kind="complex floating")) == ["complex64", "complex128"]
    assert clade.zeros(1).__array_namespace__(api_version="2025.12") is clade
    assert clade.result_type(clade.float32, 1j) == np.complex64
    assert clade.finfo(clade.float32).eps == 2**-23 and clade.iinfo("int8").min == -128
    assert np.dtype(clade.uint16) == np.uint16 and clade.isdtype(clade.int8, ("bool", "integral"))


@pytest.mark.parametrize("statement, error, words", [
    ("a + v[:5]", ValueError, "[4,6]"), ("a[4]", IndexError, "index 4"),
    ("a[[1, 7]]", IndexError, "index 7"), ("xp.take(v, k + 9)", IndexError, "out of bounds"),
    ("a[0, 0, 0]", IndexError, "too many"), ("a[0.5]", IndexError, "only integers"),
    ("a[v > 0]", IndexError, "mask"), ("a + 'text'", TypeError, "operand"),
    ("i += 0.5", TypeError, "astype"), ("v += a", ValueError, "shape"),
    ("a[0] = 1j", TypeError, "complex"), ("i.astype('uint8')[0] = 300", OverflowError, "300"),
    ("i.astype('uint8')[0, :1] = [300]", OverflowError, "300"),
    ("a[0] = None", TypeError, "number"),
    ("x = i.astype('uint8'); x += i", TypeError, "astype"), ("xp.exp(1, [])", TypeError, "out"),
    ("xp.einsum('ii->i', z)[0] = 1", ValueError, "read-only"),
    ("xp.random.default_rng().normal(v, size=1)", ValueError, "broadcast"),
    ("i + 2**70", OverflowError, "64 bits"), ("bool(a)", ValueError, "any()"),
    ("float(v)", TypeError, "item"), ("a & b", TypeError, "not defined"),
    ("xp.asarray([[1], [2, 3]])", ValueError, "inhomogeneous"),
    ("xp.asarray('1')", TypeError, "num"),
    ("xp.broadcast_to(v, (2, 6))[0] = 1", ValueError, "read-only"),
    ("xp.linalg.inv(xp.ones((3, 2, 2)))", np.linalg.LinAlgError, 'on_failure="nan"'),
    ("a + b.to_device(a.device.new_queue())", ValueError, "arrays are on different devices"),
    ("a @ v.to_device(a.device.new_queue())", ValueError, "to_device, or pass device="),
    ("xp.grad(lambda x: xp.linalg.svd(x).U.sum())(a.T)", NotImplementedError, "for the reduced"),
    ("xp.linalg.lstsq(a.T / 0, v)", np.linalg.LinAlgError, "lstsq"),
    ("xp.linalg.pinv(a, 1, rtol=1)", ValueError, "not both"), ("xp.roll(v, .5)", TypeError, "int"),
    ("xp.average(a, 0, v)", ValueError, "weights"), ("xp.gradient(a, v)", TypeError, "spacing"),
    ("xp.unravel_index(k - 9, 4)", ValueError, "out of range"),
    ("xp.unravel_index(v, 4)", TypeError, "integers"),
    ("xp.ravel_multi_index((k, 3), (4, 3))", ValueError, "index 3"),
    ("xp.fill_diagonal(t, 0)", ValueError, "one extent"), ("xp.convolve(a, v)", ValueError, "vec"),
    ("xp.polyfit(v, a, 1)", TypeError, "each row"), ("xp.sort(v, 0, 'fast')", ValueError, "kind"),
    ("xp.add.at(i, k, v)", TypeError, "astype"), ("xp.add.at(v, [6], 1)", IndexError, "index 6"),
    ("xp.add.at(k, [0], 0.5)", TypeError, "0.5"),
    ("xp.random.default_rng().beta(-0.5, 1)", ValueError, "positive"),
    ("xp.random.default_rng().multivariate_normal(v, -xp.eye(6))", ValueError, "semidefinite"),
    ("a.ravel('K')", ValueError, "'K'"), ("a.sum(keepdims=v)", ValueError, "any()"),
    ("a.flat[0] = [1, 2]", ValueError, "one element"),
    ("a.flat[24]", IndexError, "index 24"), ("a[0] = b", ValueError, "assign to an array"),
    ("i.astype('uint8').flat[:2] = [300]", OverflowError, "300"),
    ("xp.broadcast_to(v, (2, 6)).flat[0] = 1", ValueError, "read-only"),
    ("xp.fft.fft(v, norm='unit')", ValueError, "'ortho'"), ("xp.zeros(-1)", ValueError, "-1"),
    ("xp.zeros(1, device='no such device')", RuntimeError, "no such device"),
    ("xp.load('no such file.npy')", FileNotFoundError, "no such file"),
])
def test_a_mistake_raises_what_numpy_would_and_at_once(statement, error, words):
    with pytest.raises(error) as raised:
        exec(statement, {"xp": clade} | {name: clade.asarray(x) for name, x in SAMPLES.items()})
    assert words in str(raised.value)
