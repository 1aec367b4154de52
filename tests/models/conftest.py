import hashlib
import os
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from gameshelf import paths
from gameshelf.models import hub

SIGN_IN_PAGE = b"<html>Welcome to the hotel's Wi-Fi</html>"


class MockHub(BaseHTTPRequestHandler):
    """Answers as the hub does, or with the server's `fault`. `asked` lists only the downloads."""

    def do_GET(self):
        self.server.asked.append(self.path)
        self.do_HEAD()

    def do_HEAD(self):
        server, fault = self.server, self.server.fault
        server.headers.append(self.headers)
        if server.rate_limited.get(self.command):
            server.rate_limited[self.command] -= 1
            self.reply(429, {"Retry-After": 60})
        elif fault == "portal" or self.path == "/sign-in" or (fault == "portal part way" and "Range" in self.headers):
            self.reply(200, {}, SIGN_IN_PAGE)
        elif fault == "portal by redirect":
            self.reply(302, {"Location": "/sign-in"})
        elif fault == "silent" and self.command == "GET":
            server.finished.wait(10)
        elif fault == "missing":
            self.reply(404, {})
        elif fault == "down" or (fault == "busy" and len(server.headers) % 4 and self.command == "HEAD"):
            self.reply(503, {})
        elif fault == "redirect" and not self.path.startswith("/store/"):
            self.reply(302, {"Location": f"/store{self.path}"})
        else:
            self.send_file(server.files[self.path.rpartition("/")[2]], fault)

    def send_file(self, content, fault):
        headers = {"X-Repo-Commit": "a" * 40, "ETag": hashlib.sha256(content).hexdigest()}
        start = int(self.headers.get("Range", "bytes=0-")[6:-1]) if self.server.takes_ranges else 0
        if self.command == "GET":
            self.server.starts.append(start)
        content = {"altered": content[::-1], "longer": content + b"!"}.get(fault, content)[start:]
        sent = {"cut": 50, "flaky": 100_000, "stalls": 100_000, "portal part way": 300_000}.get(fault)
        self.reply(206 if start else 200, headers, content, sent)
        if fault == "stalls" and self.command == "GET" and len(content) > sent:
            self.server.finished.wait(10)

    def reply(self, status, headers, content=b"", sent=None):
        self.send_response(status)
        for name, value in {**headers, "Content-Length": len(content)}.items():
            self.send_header(name, str(value))
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(content[:sent])

    def log_message(self, *_):
        pass


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "cache"


@pytest.fixture
def empty_hub(tmp_path, folder, monkeypatch):
    """A hub on loopback, and a computer that has no model yet. Pauses between retries are listed, not waited for."""
    from huggingface_hub import close_session  # Not before Gameshelf has given the library its settings.

    server = ThreadingHTTPServer(("127.0.0.1", 0), MockHub)
    server.asked, server.starts, server.headers, server.pauses = [], [], [], []
    server.files, server.rate_limited, server.takes_ranges = {}, {}, False
    server.fault, server.finished = None, threading.Event()
    threading.Thread(target=server.serve_forever, args=[0.01]).start()
    for name in list(os.environ):
        if name.lower().endswith(("_proxy", "_offline")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}/")
    monkeypatch.setenv("GAMESHELF_MODEL_DIR", str(folder))
    monkeypatch.setattr(hub.constants, "HF_HUB_OFFLINE", False)
    monkeypatch.setattr(paths, "resource", lambda *parts: tmp_path.joinpath("resources", *parts))
    sleep = time.sleep
    monkeypatch.setattr(time, "sleep", lambda seconds: sleep(seconds) if seconds < 1 else server.pauses.append(seconds))
    yield server
    server.finished.set()
    for thread in threading.enumerate():
        if thread.name == "download":  # A cancelled one, which must not outlive its hub.
            thread.join()
    server.shutdown()
    server.server_close()
    close_session()  # It remembers the proxies.
