import hashlib
import socket
import subprocess
import sys
from concurrent.futures import CancelledError, ThreadPoolExecutor

import pytest
from huggingface_hub import constants

from gameshelf import paths
from gameshelf.bots.dixit.bots import DixitBots
from gameshelf.errors import BadInput
from gameshelf.models.install import fetch
from gameshelf.models.manifest import ENGLISH, ModelFile
from gameshelf.models.store import installed

FILES = {"tokenizer.json": b"{}" * 100, "model_quantized.onnx": bytes(range(256)) * 2000}


@pytest.fixture(autouse=True)
def hub(empty_hub, monkeypatch):
    """With a small stand-in for each file."""
    empty_hub.files = FILES
    parts = [
        ModelFile(part.source, len(FILES[part.name]), hashlib.sha256(FILES[part.name]).hexdigest())
        for part in ENGLISH.files
    ]
    monkeypatch.setitem(vars(ENGLISH), "files", tuple(parts))
    return empty_hub


def quietly(done, total):
    pass


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.rglob("*") if file.is_file() and file.suffix != ".lock"}


def test_the_pinned_revision_is_fetched_once_with_progress(hub, folder):
    steps = []
    assert installed(ENGLISH) is None
    assert fetch(ENGLISH, lambda *step: steps.append(step)) == fetch(ENGLISH, quietly) == installed(ENGLISH) == folder
    assert contents(folder) == FILES
    base = f"/Xenova/all-MiniLM-L6-v2/resolve/{ENGLISH.revision}"
    assert hub.asked == [f"{base}/tokenizer.json", f"{base}/onnx/model_quantized.onnx"]
    assert (200, 512_200) in steps
    assert steps == sorted(steps)
    assert steps[-1] == (512_200, 512_200)


def test_redirects_are_followed(hub):
    hub.fault = "redirect"
    assert contents(fetch(ENGLISH, quietly)) == FILES


def test_a_proxy_is_used(hub, monkeypatch):
    address = f"http://127.0.0.1:{hub.server_port}"
    monkeypatch.delenv("no_proxy")
    monkeypatch.setenv("http_proxy", address)
    fetch(ENGLISH, quietly)
    assert hub.asked[0].startswith(address)  # Only a proxy is sent the whole address.


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("missing", "answered 404"),
        ("altered", "wrong checksum"),
        ("longer", "something else came"),
        ("portal", "sign-in page"),
        ("portal by redirect", "sign-in page"),
        ("down", "answered 503"),
        ("cut", "cut short"),
        ("silent", "did not answer in time"),
    ],
)
def test_a_failed_download_names_its_cause_and_leaves_nothing(hub, folder, monkeypatch, fault, cause):
    hub.fault = fault
    monkeypatch.setattr(constants, "HF_HUB_DOWNLOAD_TIMEOUT", 0.05 if fault == "silent" else 10)
    with pytest.raises(BadInput, match=cause):
        fetch(ENGLISH, quietly)
    assert contents(folder) == {}


def test_with_no_network_it_fails_without_retrying(hub, monkeypatch):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{closed.getsockname()[1]}")
        with pytest.raises(BadInput, match="refused"):
            fetch(ENGLISH, quietly)
    assert hub.pauses == []


@pytest.mark.parametrize("method", ["HEAD", "GET"])
def test_a_rate_limit_is_waited_out_for_as_long_as_the_hub_asks(hub, method):
    hub.rate_limited = {method: 4}
    assert contents(fetch(ENGLISH, quietly)) == FILES
    assert min(hub.pauses) >= 60


def test_a_silent_hub_does_not_hold_up_cancelling(hub, folder):
    hub.fault = "silent"

    def cancel(done, total):
        if hub.asked:
            raise CancelledError

    with pytest.raises(CancelledError):
        fetch(ENGLISH, cancel)
    assert len(hub.asked) == 1
    assert contents(folder) == {}


def test_the_hub_is_sent_no_token_and_no_telemetry(hub, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", "hf_made_up")
    fetch(ENGLISH, quietly)
    assert constants.HF_HUB_DISABLE_TELEMETRY
    assert {headers["Authorization"] for headers in hub.headers} == {None}
    agents = {tuple(part.partition("/")[0] for part in each["User-Agent"].split("; ")) for each in hub.headers}
    assert agents == {("Gameshelf", "hf_hub", "python")}


def test_the_hubs_library_is_loaded_only_to_download():
    script = "import sys, gameshelf.models.install; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"huggingface_hub", "httpx2", "safetensors"} & set(loaded)


def test_an_endpoint_that_is_no_address(monkeypatch):
    monkeypatch.setenv("HF_ENDPOINT", "my mirror")
    with pytest.raises(BadInput, match="not a web address"):
        fetch(ENGLISH, quietly)


def test_a_folder_that_cannot_be_made(folder):
    folder.touch()
    with pytest.raises(BadInput, match="cannot be stored"):
        fetch(ENGLISH, quietly)


def test_progress_can_cancel(hub, folder):
    hub.fault = "stalls"

    def cancel(done, total):
        if done > 1000:
            raise CancelledError

    with pytest.raises(CancelledError):
        DixitBots().prepare(cancel)
    assert list(contents(folder)) == ["tokenizer.json"]


def test_only_the_damaged_file_is_fetched_again(hub, folder):
    folder.mkdir()
    (folder / "tokenizer.json").write_bytes(b"?" * 200)
    (folder / "model_quantized.onnx").write_bytes(FILES["model_quantized.onnx"])
    assert installed(ENGLISH) is None
    assert contents(fetch(ENGLISH, quietly)) == FILES
    assert len(hub.asked) == 1


def test_two_fetches_at_once(hub, folder):
    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(lambda _: fetch(ENGLISH, quietly), range(2))) == [folder, folder]
    assert len(hub.asked) == 2
    assert contents(folder) == FILES


def test_a_bundled_model_comes_first(folder):
    fetch(ENGLISH, quietly)
    bundled = paths.resource("model")
    bundled.mkdir(parents=True)
    for name, content in FILES.items():
        (bundled / name).write_bytes(content)
    assert installed(ENGLISH) == bundled


@pytest.mark.parametrize("switch", ["GAMESHELF_OFFLINE", "HF_HUB_OFFLINE"])
def test_offline_bots_say_that_they_only_match_words(hub, monkeypatch, switch):
    monkeypatch.setenv(switch, "1")
    handicap = DixitBots().prepare(quietly)
    assert handicap.code == "no_model"
    assert "word matching" in str(handicap)
    assert switch in str(handicap)
    assert hub.asked == []


def test_a_model_that_will_not_load_is_a_handicap_too():
    assert "cannot be loaded" in str(DixitBots().prepare(quietly))


def test_the_command_fails_plainly(hub):
    if paths.shipped("resources", "model").exists():
        pytest.skip("this copy bundles the model")
    hub.fault = "missing"
    command = [sys.executable, "-m", "gameshelf.bots.dixit.model"]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 1
    _fetching, message = result.stderr.splitlines()
    assert "404" in message
