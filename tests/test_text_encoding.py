import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gameshelf.text_encoding import decode_text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("ending", [b"", b"\0", b"\0\0", bytes(501)], ids=len)
@pytest.mark.parametrize("text", ["A cat", "A cat\n", "Zoë’s café\r\ncosy\r\n", "Кошка спит\nсон", "眠る猫\n昼寝"])
def test_zero_bytes_after_a_text_change_nothing(text, encoding, ending):
    data = text.encode(encoding, "replace")
    assert decode_text(data + ending) == data.decode(encoding)


def test_a_zero_byte_inside_a_text_does_not_change_its_encoding():
    assert decode_text("A café by \0the sea".encode()) == "A café by \0the sea"


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", "El niño sueña\nmontaña"),
        ("cp1252", "Ein Bär im Wald\nMärchen, süß"),
        ("cp1251", "Кошка спит\nсон"),
        ("cp1250", "Łódź nocą, żółty księżyc"),
        ("cp932", "眠る猫\n昼寝"),
    ],
)
def test_a_legacy_file_is_read_whatever_the_language_of_this_computer(encoding, text):
    assert decode_text(text.encode(encoding)) == text


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.text(st.characters(exclude_categories=["Cc", "Cs"])) | st.sampled_from(["+AGE-", "~{ab~}", "<?xml ?>é"]))
def test_utf_8_as_the_app_writes_it_is_never_taken_for_anything_else(title):
    text = f"game: dixit\ntitle: {title}\n"
    assert decode_text(text.encode()) == text
