import gc
import threading

from gameshelf.controllers.worker import Worker


def test_a_job_that_allocates_much_never_collects_garbage_on_its_own_thread(qtbot):
    """A Qt object that is destroyed there crashes the process later, in whichever test happens to run."""
    collectors, results, worker = set(), [], Worker()
    gc.callbacks.append(note := lambda *_: collectors.add(threading.current_thread()))
    try:
        worker.run(lambda: len([[] for _ in range(50_000)]), results.append)
        qtbot.waitUntil(lambda: results == [50_000])
    finally:
        gc.callbacks.remove(note)
        worker.close()
    assert collectors <= {threading.main_thread()}
