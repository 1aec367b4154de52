from gameshelf.views.kit.image_cache import ImageCache
from gameshelf.views.table import look
from gameshelf.views.table.shared_looks import Outline
from gameshelf.views.table.stage import Stage


def test_preloading_pushes_out_nothing_that_it_was_asked_for(user, monkeypatch):
    monkeypatch.setattr(look, "_pixmaps", ImageCache(megabytes=1))
    oldest, unwanted, new = (Outline(width, 300) for width in (300, 302, 304))  # Two of them fit.
    for each in (oldest, unwanted):
        look.pixmap_of(each, 1.0)
    stage, done = Stage(), []

    stage.preload([oldest, new], lambda: done.append(True))
    user.wait_for(lambda: done, "the looks")
    stage.close_down()

    assert [look.is_ready(each, 1.0) for each in (oldest, unwanted, new)] == [True, False, True]
