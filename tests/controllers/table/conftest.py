import pytest

from tests.controllers.table.headless import HeadlessTable, go_headless


@pytest.fixture
def headless(qapp, monkeypatch):
    """Opens a started `HeadlessTable`."""
    go_headless(monkeypatch)
    tables = []

    def open_table(plan, **options):
        tables.append(HeadlessTable(plan, **options).start())
        return tables[-1]

    yield open_table
    for table in tables:
        table.close()
