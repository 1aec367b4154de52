import os
import shutil

import pytest

from tests.phones.conftest import isolated, network
from tests.views.phones.browsing import Chromium

__all__ = ["isolated", "network"]


@pytest.fixture(scope="session")
def chromium():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("there is no chromium on PATH")
    browser = Chromium(program)
    yield browser
    browser.close()


@pytest.fixture
def new_phone(chromium, network):
    """Opens an address on a phone of its own. A script error or a breach of the security policy fails the test."""
    phones = []

    def open_phone(address, locale="en"):
        phones.append(chromium.phone(network, address, locale))
        return phones[-1]

    yield open_phone
    for phone in phones:
        phone.close()
    assert not [fault for phone in phones for fault in phone.faults]
