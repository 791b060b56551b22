"""The user's own OpenCL C."""

import clade as xp
import numpy as np
import pytest

SOURCE = """
kernel void saxpy(float a, global const float* x, global float* y) {
  y[get_global_id(0)] += a * x[get_global_id(0)];
}
kernel void swap(global float* x, global float* y) { float t = *x; *x = *y; *y = t; }
kernel void mirror(global const int* x, global int* y, local int* tile, int2 terms) {
  tile[get_local_id(0)] = x[get_global_id(0)];
  barrier(CLK_LOCAL_MEM_FENCE);
  y[get_global_id(0)] = tile[get_local_size(0) - 1 - get_local_id(0)] * FACTOR + terms.y;
}
"""


@pytest.fixture(scope="module")
def program():
    return xp.Program(SOURCE, defines={"FACTOR": 10})


def test_a_launch_writes_its_arrays_and_no_earlier_result(program):
    x, y = xp.arange(4, dtype=xp.float32), xp.ones((2, 4), xp.float32)
    before, row = y + 0, y[1]
    program.saxpy(4, 2, x, y)
    program.saxpy(4, x.max(), x, row)
    program.saxpy(4, 1, x, x)
    assert y.tolist() == [[1, 3, 5, 7], [1, 4, 7, 10]] and x.tolist() == [0, 2, 4, 6]
    assert before.tolist() == [[1] * 4] * 2


def test_written_views_of_one_array_must_not_overlap(program):
    x = xp.arange(4, dtype=xp.float32)
    program.swap(1, x[::2], x[1::2])
    for other in (x[1:], x.reshape(2, 2), xp.broadcast_to(x, (2, 4))):
        with pytest.raises(ValueError, match="overlap|read-only"):
            program.swap(1, x, other)
    assert x.tolist() == [1, 0, 2, 3]


def test_a_launch_writes_shared_memory(program, in_host_memory):
    source = np.ones(4, "float32")
    program.saxpy(4, 2, xp.ones(4, xp.float32), xp.from_dlpack(source))
    assert source.tolist() == [3] * 4


def test_a_call_is_lazy(program):
    launches = xp.counters().launches
    (y,) = program.mirror.call(4, xp.arange(4, dtype=xp.int32), xp.Output(4, xp.int32),
                               xp.Local(2, xp.int32), np.array([0, 1], "int32"), local=2)
    assert xp.counters().launches == launches and y.tolist() == [11, 1, 31, 21]


def test_mistakes_get_the_messages_of_cpp(program, tmp_path):
    x = xp.ones(4, xp.float32)
    with pytest.raises(TypeError, match=r"\(y\) is global float"):
        program.saxpy(4, 1, x, xp.ones(4, xp.int32))
    with pytest.raises(TypeError, match="is missing"):
        program.saxpy(4, 1, x)
    with pytest.raises(AttributeError, match="mirror, saxpy, swap"):
        program.daxpy
    (tmp_path / "wrong.cl").write_text("\nkernel void f() { missing = 1; }\n")
    with pytest.raises(xp.BuildError, match="wrong.cl:2"):
        xp.Program(tmp_path / "wrong.cl")
    assert x.tolist() == [1] * 4


def test_an_element_function_fuses():
    twice = xp.ElementFunction(["x", "y"], "twice(x) + y",
                               helpers="long twice(long x) { return 2 * x; }")
    y = twice(xp.arange(2000), 1) * 3
    assert xp.explain(y).startswith("1 kernel") and np.asarray(y)[:2].tolist() == [3, 9]
