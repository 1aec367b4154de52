import pytest

from gameshelf.storage import translations
from tests.translating import pseudo


@pytest.fixture
def pseudo_language(tmp_path_factory, monkeypatch):
    """Ships, for this test, beside English."""
    folder = tmp_path_factory.mktemp("translations")
    (folder / f"{pseudo.CODE}.mo").write_bytes(pseudo.compiled_catalogue())
    monkeypatch.setattr(translations, "FOLDER", folder)
    return translations.best_language([pseudo.CODE])
