import base64
import shutil
import ssl
import subprocess
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from gameshelf.errors import BadInput
from gameshelf.importing.links import embedded, fetch
from tests.pictures.making import numbered

PICTURE = numbered(1)


class Site(BaseHTTPRequestHandler):
    def do_GET(self):
        answers = {
            "/a%20b%C3%A4%20.png": b"200 OK\r\n\r\n" + PICTURE,
            "/moved": b"302 Found\r\nLocation: /a%20b%C3%A4%20.png\r\n\r\n",
            "/to-ftp": b"302 Found\r\nLocation: ftp://127.0.0.1:%d/\r\n\r\n" % self.server.server_port,
            "/says-large": b"200 OK\r\nContent-Length: 5000\r\n\r\n",
            "/is-large": b"200 OK\r\n\r\n" + bytes(5000),
            "/short": b"200 OK\r\nContent-Length: 500\r\n\r\nabc",
            "/trickle": b"200 OK\r\nSlow: ",
        }
        self.wfile.write(b"HTTP/1.0 " + answers.get(self.path, b"404 Not Found\r\n\r\n"))
        with suppress(OSError):
            for _ in range(100 if self.path == "/trickle" else 0):
                self.wfile.write(b".")
                time.sleep(0.02)


@pytest.fixture
def site(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with ThreadingHTTPServer(("127.0.0.1", 0), Site) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.mark.parametrize("path", ["/a bä%20.png", "/moved"])
def test_a_link_is_fetched(site, path):
    assert fetch(site + path).content == PICTURE


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("/gone", "404 Not Found"),
        ("/says-large", "larger than the limit"),
        ("/is-large", "larger than the limit"),
        ("/short", "cut short"),
        ("/to-ftp", "not a web address"),
    ],
)
def test_a_failure_is_named(site, path, cause):
    with pytest.raises(BadInput, match=cause):
        fetch(site + path, max_bytes=1000)


def test_a_slow_site_meets_the_time_limit_or_a_cancel(site):
    with pytest.raises(BadInput, match="took longer"):
        fetch(f"{site}/trickle", max_seconds=0.1)
    with pytest.raises(BadInput, match="cancelled"):
        fetch(f"{site}/trickle", cancelled=lambda: True)


def test_only_web_links_are_fetched(tmp_path):
    (tmp_path / "a.png").write_bytes(PICTURE)
    for link in [(tmp_path / "a.png").as_uri(), "http://", "words", "http://["]:
        with pytest.raises(BadInput, match=r"not a (web|valid) link"):
            fetch(link)


def test_a_picture_inside_its_link():
    assert embedded(f"data:image/png;base64,{base64.b64encode(PICTURE).decode()}", "Dragged").content == PICTURE
    with pytest.raises(BadInput, match="damaged"):
        embedded("data:image/png;base64,A", "Dragged")


def test_a_certificate_that_the_system_does_not_trust_is_refused(tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    if not shutil.which("openssl"):
        pytest.skip("needs openssl to make a certificate")
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(["openssl", *request.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    with ThreadingHTTPServer(("127.0.0.1", 0), Site) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.handle_request).start()
        with pytest.raises(BadInput, match="does not trust"):
            fetch(f"https://127.0.0.1:{server.server_port}/moved")
