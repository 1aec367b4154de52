from gameshelf.views import garbage_collection
from gameshelf.views.kit.animation import Animator, Tween
from gameshelf.views.theme import tuning


def test_collecting_waits_until_nothing_moves(window, monkeypatch):
    passes = []
    monkeypatch.setattr(garbage_collection, "collect_if_due", lambda: passes.append(True))
    monkeypatch.setattr(tuning, "pace", 1)
    animator = Animator(window)

    animator.play([Tween(60_000)])
    garbage_collection.collect_if_still()
    assert not passes

    animator.pause()
    garbage_collection.collect_if_still()
    animator.cancel()
    garbage_collection.collect_if_still()
    assert len(passes) == 2
