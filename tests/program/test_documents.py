"""YAML and JSON as people save them, and past the limits."""

import codecs

import pytest

from assistant.errors import SquireError
from assistant.storage.documents import MOST_BYTES, line_of, parse_documents, read_text


@pytest.fixture
def path(tmp_path):
    return tmp_path / "document"


def read_document(path):
    (document,) = parse_documents(read_text(path, print), path)
    return document


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30))
TOWER = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(60))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("text", ["name: Éowyn\r\nhp: 3\r\n", '{"name": "Éowyn",\r\n\t"hp": 3}'])
def test_encodings_and_line_endings(path, encoding, text):
    path.write_bytes(text.encode(encoding))
    assert read_document(path) == {"name": "Éowyn", "hp": 3}


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize(
    "text",
    ["7", "ok", "£5 ½", "ÀÉÎÕÜ àéîõü", "• a\n• b\n", "“so” – it’s…", "x\n" * 9000 + "Zoë"],
    ids=len,
)
def test_short_and_odd_text_is_read_rightly_and_other_encodings_are_named(path, encoding, text):
    path.write_bytes(raw := text.encode(encoding))
    warnings = []
    assert read_text(path, warnings.append) == text
    assert bool(warnings) == (raw.removeprefix(codecs.BOM_UTF8) != text.encode())


def test_words_and_dates_stay_text(path):
    path.write_text("[no, on, 1:30, 2026-13-45, 010, true, &a [1], *a]")
    assert read_document(path) == ["no", "on", "1:30", "2026-13-45", 10, True, [1], [1]]


def test_text_pasted_from_a_web_page(path):
    path.write_text("```yaml\na:\n\xa0\xa0b:\xa0c\xa0d\n```\n", "utf-8")
    assert read_document(path) == {"a": {"b": "c\xa0d"}}


def test_half_an_emoji_becomes_a_question_mark(path):
    path.write_text(r'["a\ud83d", "\ud83d\ude00"]')
    assert read_document(path) == ["a?", "\N{GRINNING FACE}"]


BAD = {
    "is empty": "# nothing\n",
    "line 2: this is not valid YAML": "a: 1\nb: c: d\n",
    "line 1: this is not valid YAML": "a: !!python/name:len",
    "not valid YAML": "a: !!int [1]",
    "line 3: 'a' is given twice": "a: 1\nb: a\na: 2\n",
    "line 2: there is a control": "a: é\nb: \x07\n",
    "aliases written out": BOMB,
    "line 50: this is nested": TOWER,
    "line 1: this is nested": "a: " + "[" * 60,
    "line 1: .*nest": "a: " + "[" * 100_000,
    "nested more than 50": "[" * 100_000,
    "more than 50 deep": "[" * 60 + "]" * 60,
    "repeats nothing": "a: &a [*a]",
    "too long": "[" + "9" * 5000 + "]",
    "not text": "PK\3\4\0\0",
    "is not text": "name: a stray\0 byte, and no wide text\n",
    "larger than 5 MB": " " * (MOST_BYTES + 1),
}


@pytest.mark.parametrize("fragment", BAD)
def test_what_is_refused_names_the_file(path, fragment):
    path.write_text(BAD[fragment], "utf-8")
    with pytest.raises(SquireError, match=fragment) as refusal:
        read_document(path)
    assert path.name in str(refusal.value)


def test_the_line_of_a_key():
    assert line_of("a: 1\nb:\n  - x\n  - c: 2\n", ["b", 1, "c", "missing"]) == 4
