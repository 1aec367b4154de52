import asyncio

from gameshelf.phones.http_handler import HttpHandler
from gameshelf.phones.server import ServerThread


def test_the_server_does_not_use_the_systems_default_loop(monkeypatch):
    """On Windows that is the Proactor loop, which stops listening after one reset."""
    monkeypatch.setattr(asyncio, "new_event_loop", lambda: None)
    server = ServerThread(lambda: HttpHandler("secret"))
    server.stop("closed")
    assert isinstance(server._loop, asyncio.SelectorEventLoop)
