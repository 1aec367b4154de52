import pytest

from tests.phones.phoning import Network


@pytest.fixture(autouse=True)
def isolated(monkeypatch):
    """No test fetches the bots' model, or learns a real network's address."""
    monkeypatch.setenv("GAMESHELF_OFFLINE", "1")
    monkeypatch.setattr("gameshelf.phones.addresses.interfaces", list)
    monkeypatch.setattr("gameshelf.views.phones.seat_request_dialog.QUIET_MS", 1)
    monkeypatch.setattr("gameshelf.selftest.simulated_user.PATIENCE_SECONDS", 30)


@pytest.fixture
def network(user):
    network = Network(user)
    yield network
    network.close()
