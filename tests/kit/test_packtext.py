import codecs
import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bluffhouse.kit import Refusal
from bluffhouse.kit.packtext import MAX_BYTES, TextLine, decode, read_lines, strip_markers

seeded = settings(derandomize=True, database=None, deadline=None)
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


def refusal(data):
    with pytest.raises(Refusal) as caught:
        decode(data)
    return caught.value.reason.message


def stripped(*texts):
    return [line.text for line in strip_markers([TextLine(1, text) for text in texts])]


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("text", ["Café\r\nCrème", "Ёжик\nКот\n", "一只猫\n不上不下\n", "🦆\rبطة"])
def test_every_unicode_encoding_gives_the_same_text(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_a_big_endian_mark_is_dropped():
    assert decode(codecs.BOM_UTF16_BE + "Owl".encode("utf-16-be")) == "Owl"


def test_windows_1252_is_read():
    text = "„Spaß“\nCafé – 5 €"
    assert decode(text.encode("cp1252")) == text


@pytest.mark.parametrize("data", ["Ёжик\nКот".encode("cp1251"), "Crème brûlée\n".encode() + b"\xe9"])
def test_letters_that_would_become_nonsense_are_refused(data):
    assert "cannot be read" in refusal(data)


@pytest.mark.parametrize(
    "data",
    [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"PK\3\4\x14\0\6\0", b"%PDF-1.7\n", b"{\\rtf1 Owl}", bytes(64)],
)
def test_other_kinds_of_file_are_refused(data):
    assert "not a plain text file" in refusal(data)


@pytest.mark.parametrize("stray", [b"\0", b"\x1b[0m"])
@pytest.mark.parametrize("indent", [b"", b" "])
def test_a_stray_control_character_is_refused_by_its_line(stray, indent):
    with pytest.raises(Refusal) as caught:
        decode(indent + b"Goose\r\nYeti\r\n" + stray + b"Owl\r\nBog\r\n")
    assert dict(caught.value.reason.values) == {"line": 3}


def test_the_limit_is_one_megabyte():
    assert len(decode(b"a" * MAX_BYTES)) == MAX_BYTES
    assert "1 MB" in refusal(b"a" * (MAX_BYTES + 1))


@seeded
@given(st.binary(max_size=60))
def test_any_bytes_are_refused_or_give_text_that_can_be_stored(data):
    with contextlib.suppress(Refusal):
        assert b"\0" not in decode(data).encode()


def test_lines_are_tidied_and_keep_their_numbers():
    lines = read_lines("\ufeff# note\r\nCafe\u0301  \r \t\n  # more\n big \t owl")
    assert lines == [TextLine(2, "Café"), TextLine(3, ""), TextLine(5, "big owl")]


@pytest.mark.parametrize("marker", ["- ", "-", "* ", "•", "• ", "1. ", "1.", "12) ", "(3) ", "4 - ", "1、"])
def test_markers_go_when_every_entry_has_one(marker):
    assert stripped(f"{marker}owl", f"{marker}big cat") == ["owl", "big cat"]


@pytest.mark.parametrize(
    "texts", [("- owl", "cat"), ("3 heads", "4 arms"), ("1.5 metres", "2.5 tonnes"), ("-40", "-10"), ("-",)]
)
def test_anything_else_is_part_of_the_entry(texts):
    assert stripped(*texts) == list(texts)


def test_only_one_marker_goes():
    assert stripped("- 1. owl", "- #1 fan", "- 3 heads") == ["1. owl", "#1 fan", "3 heads"]


@seeded
@given(st.text(max_size=60))
def test_tidy_lines_read_back_unchanged(text):
    once = [line.text for line in read_lines(text)] or [""]
    assert [line.text for line in read_lines("\n".join(once))] == once
