"""NumPy, DLPack, PyOpenCL and files."""

import ctypes
import gc
import weakref

import clade as xp
import numpy as np
import pytest


@pytest.mark.parametrize("convert", [xp.asarray, xp.from_dlpack])
def test_any_layout_comes_in_with_the_right_values(convert):
    base = np.arange(4000.0).reshape(40, 100)
    for source in [base, base[::-1, ::-3], base.T, base[3:, 1], base[1, 3:], base[:0],
                   np.broadcast_to(base[0], (3, 100)), base > 7, base.astype("float16")]:
        np.testing.assert_array_equal(np.asarray(convert(source)), source, strict=True)
    assert xp.asarray(np.arange(3, dtype=">i2")).tolist() == [0, 1, 2]


def test_a_capsule_may_have_a_byte_offset():
    class Shifted:
        def __dlpack_device__(self):
            return 1, 0

        def __dlpack__(self, **options):
            capsule = np.arange(8.0)[:5].__dlpack__(max_version=(1, 0))
            pointer_of = ctypes.pythonapi.PyCapsule_GetPointer
            pointer_of.restype = ctypes.c_void_p
            pointer_of.argtypes = [ctypes.py_object, ctypes.c_char_p]
            # In a DLManagedTensorVersioned, 32 bytes come before the tensor, and 40 of that.
            ctypes.c_uint64.from_address(pointer_of(capsule, b"dltensor_versioned") + 72).value = 16
            return capsule

    for copy in (None, True):
        assert xp.from_dlpack(Shifted(), copy=copy).tolist() == [2, 3, 4, 5, 6]


def test_asarray_takes_a_snapshot_in_both_directions():
    source = np.ones(5000)
    x = xp.asarray(source)
    source[0] = 2
    seen = np.asarray(x)
    x[1] = 3
    xp.evaluate(x)
    assert seen[:2].tolist() == [1, 1] and not seen.flags.writeable and np.array(x).flags.writeable


def test_numpy_reads_the_hosts_memory_without_a_copy(in_host_memory):
    x = xp.asarray(np.ones(5000))
    assert np.shares_memory(np.asarray(x), np.asarray(x, copy=False))


@pytest.mark.parametrize("export", [np.asarray, lambda x: np.from_dlpack(x, device="cpu")])
def test_an_export_outlives_its_source(export):
    seen = export(xp.asarray(np.arange(5000.0)))
    gc.collect()
    xp.evaluate([xp.asarray(np.zeros(5000)) for _ in range(4)])
    np.testing.assert_array_equal(seen, np.arange(5000.0))


def test_shared_memory_shows_each_write_and_changes_no_earlier_result(in_host_memory):
    source = np.zeros(3001)[1:]
    x = xp.from_dlpack(source)
    before, copied = x + 1, x.copy()
    source[0] = 5
    x[1] = 7
    assert (x[0], source[1], before[0], copied[0]) == (5, 7, 1, 0)
    alive = weakref.ref(source)
    del source
    assert alive() is not None
    del x
    assert alive() is None and before[0] == 1


def test_an_exported_view_is_shared_until_it_is_dropped(in_host_memory):
    x = xp.asarray(np.zeros((50, 40)))
    before = x + 1
    seen = np.from_dlpack(x.T[::-1, 2])
    seen[0] = 5
    x[2, 0] = 7
    assert (x[2, 39], seen[-1], before[2, 39]) == (5, 7, 1)
    del seen
    launches = xp.counters().launches
    lazy = x + 1
    assert xp.counters().launches == launches and lazy[2, 39] == 6


def test_what_cannot_be_shared_says_so():
    with pytest.raises(BufferError):
        xp.from_dlpack(np.ones((4, 4))[:, ::2], copy=False)
    with pytest.raises(ValueError):
        xp.asarray([1, 2], copy=False)
    with pytest.raises(BufferError):
        xp.ones(2).__dlpack__(dl_device=(2, 0))


def test_numpys_operators_leave_the_work_to_clade():
    x = xp.ones(2, xp.float32)
    assert isinstance(np.ones(2) + x, xp.ndarray) and (np.float64(2) * x).dtype == xp.float32
    assert np.sum(x) == 2 and isinstance(np.exp(x), xp.ndarray) and np.add.reduce(x) == 2
    total = same = np.zeros(2)
    total += x
    assert same.tolist() == [1, 1] and np.fmax(x, 3).tolist() == [3, 3]
    table = np.zeros((2, 2))
    for row in table:
        row -= x
    assert table.tolist() == [[-1, -1], [-1, -1]]


def test_numpys_functions_give_way_to_a_third_librarys_array():
    class Other:
        def __array_function__(self, *call):
            return "taken over"

    assert np.concatenate([xp.ones(1), np.zeros(1)]).tolist() == [1, 0]
    assert np.concatenate([xp.ones(1), Other()]) == "taken over"


def test_pyopencl_shares_its_context_queue_and_buffers():
    cl = pytest.importorskip("pyopencl")
    arrays = pytest.importorskip("pyopencl.array")
    hardware = xp.default_device().to_pyopencl().device
    context = cl.Context([hardware])
    queue = cl.CommandQueue(context)
    theirs = arrays.to_device(queue, np.arange(8, dtype="float32"))
    ours = xp.from_pyopencl(theirs[2:])
    assert ours.device == xp.Device.from_pyopencl(queue) and ours.device.to_pyopencl() == queue
    doubled = ours * 2
    cl.enqueue_copy(queue, theirs.data, np.ones(8, "float32"))
    ours[-1] = 9
    assert doubled.tolist() == [4, 6, 8, 10, 12, 14] and theirs.get().tolist() == [1] * 7 + [9]

    lent = xp.to_pyopencl(doubled[1:])
    lent.set(np.zeros(5, "float32"))
    assert doubled.tolist() == [4, 0, 0, 0, 0, 0]
    assert xp.to_pyopencl(ours).base_data.int_ptr == theirs.data.int_ptr


def test_files_are_numpys_and_those_of_safetensors(tmp_path):
    values = np.arange(6.0).reshape(2, 3)
    xp.save(tmp_path / "één", xp.asarray(values).T)
    xp.savez_compressed(tmp_path / "both.npz", x=values, y=[True])
    np.testing.assert_array_equal(np.load(tmp_path / "één.npy"), values.T)
    assert np.load(tmp_path / "both.npz")["y"].tolist() == [True]
    np.savez(tmp_path / "theirs.npz", x=values)
    assert xp.load(tmp_path / "theirs.npz")["x"].tolist() == values.tolist()
    assert xp.load(tmp_path / "één.npy").shape == (3, 2)

    safetensors = pytest.importorskip("safetensors.numpy")
    xp.save_safetensors(tmp_path / "model", {"w": values})
    np.testing.assert_array_equal(safetensors.load_file(tmp_path / "model")["w"], values)
    assert xp.load_safetensors(tmp_path / "model")["w"].tolist() == values.tolist()


def test_arrays_go_to_the_device_that_is_named_or_entered():
    other = xp.default_device().new_queue()
    with other:
        x = xp.ones(2)
    assert x.device == other != xp.ones(2).device and (x + [1, 2]).device == other
    assert xp.add(xp.ones(2), 0, out=x).device == xp.hstack([x, [1]]).device == other
    assert x.to_device(xp.default_device()).tolist() == [1, 1]
    with pytest.raises(ValueError, match="different"):
        x + xp.ones(2)
