"""The GIL, Ctrl-C and exit. A user event holds a queue back, so that nothing depends on timing."""

import signal
import sys
import threading
import time

import clade as xp
import numpy as np
import pytest

cl = pytest.importorskip("pyopencl")


@pytest.fixture
def held_back():
    """An array whose device runs nothing until the event is set."""
    device = xp.default_device().new_queue()
    x = xp.asarray(np.arange(2000), device=device)
    queue = device.to_pyopencl()
    gate = cl.UserEvent(queue.context)
    cl.enqueue_barrier(queue, [gate])
    return x, lambda: gate.set_status(cl.command_execution_status.COMPLETE)


def test_a_wait_lets_other_threads_and_queues_go_on(held_back):
    x, release = held_back
    results = []
    waiter = threading.Thread(target=lambda: results.append(x.tolist()[-1]))
    waiter.start()
    waiter.join(0.1)
    results.append(xp.asarray(np.arange(3000)).tolist()[-1])
    release()
    waiter.join()
    assert results == [2999, 1999]


@pytest.mark.parametrize("wait", [np.asarray, lambda x: x.device.synchronize()])
def test_ctrl_c_interrupts_a_wait_and_loses_nothing(held_back, wait):
    x, release = held_back
    previous = signal.signal(signal.SIGALRM, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        signal.setitimer(signal.ITIMER_REAL, 0.1)
        wait(x)
    signal.signal(signal.SIGALRM, previous)
    release()
    assert x.tolist() == [*range(2000)]


@pytest.mark.parametrize("has_own_handler", [False, True])
def test_a_signal_may_come_while_the_host_is_far_ahead(held_back, has_own_handler):
    x, release = held_back
    sums = []

    def use_clade(*_):
        sums.append(int(xp.arange(4, device=x.device).sum()))
        raise KeyboardInterrupt

    def interrupt():
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
        if has_own_handler:
            time.sleep(0.1)
            release()

    handler = use_clade if has_own_handler else signal.default_int_handler
    previous = signal.signal(signal.SIGINT, handler)
    with pytest.raises(KeyboardInterrupt):
        for step in range(1 << 20):
            x += 1
            xp.evaluate(x)
            if step == 1000:
                timer = threading.Timer(0.2, interrupt)
                timer.start()
    signal.signal(signal.SIGINT, previous)
    timer.join()
    if not has_own_handler:
        release()
    assert sums == [6] * has_own_handler and np.asarray(x)[0] - step in (0, 1)


def test_a_build_lets_other_threads_go_on():
    builder = threading.Thread(target=xp.Program, args=[f"kernel void f{id(object())}() {{}}"])
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    builder.start()
    is_building = builder.is_alive()
    sys.setswitchinterval(interval)
    builder.join()
    assert is_building


def test_threads_that_write_their_own_rows_lose_nothing():
    a = xp.zeros((4, 2))

    def count(row):
        for _ in range(1500):
            row += 1

    threads = [threading.Thread(target=count, args=[row]) for row in a]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert a.tolist() == [[1500, 1500]] * 4


def test_a_process_ends_well_with_work_in_flight(run_python):
    run_python("""
        import threading, numpy, clade
        def work():
            while True:
                numpy.asarray(clade.asarray(numpy.ones(5000)))
                started.set()
        started = threading.Event()
        threading.Thread(target=work, daemon=True).start()
        started.wait()
        x = clade.asarray(numpy.ones(1 << 22))
        capsule = x.copy().__dlpack__()
    """)
