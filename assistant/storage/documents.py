"""Reading YAML and JSON that somebody else wrote, within limits."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import yaml

from assistant.errors import SquireError, Warn
from assistant.storage.decoding import decode

MEGABYTE = 1024 * 1024
MOST_BYTES = 5 * MEGABYTE
MOST_DEPTH = 50
MOST_VALUES = 200_000  # in YAML, with every alias written out

_JSON_SUFFIXES = (".json", ".jsonl", ".db")
_BLANK = re.compile(r"\s*")
FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
_LAYOUT = re.compile(r"^[- \xa0]*(?:[\w\"]+\xa0?:[ \xa0]+)?", re.MULTILINE)  # indent and key
_HALF_A_LETTER = re.compile(r"\\u[dD][89a-fA-F]")

# The C loader is about ten times quicker, but PyYAML can be built without it.
if TYPE_CHECKING:
    SafeLoader = yaml.SafeLoader
else:
    SafeLoader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class _Loader(SafeLoader):
    """Leaves `no`, `on`, `1:30` and dates as the text that their writer meant."""


def _text(_: _Loader, node: yaml.ScalarNode) -> Any:
    return node.value


def _boolean(_: _Loader, node: yaml.ScalarNode) -> Any:
    return {"true": True, "false": False}.get(node.value.lower(), node.value)


def _integer(_: _Loader, node: yaml.ScalarNode) -> Any:
    return int(node.value) if re.fullmatch(r"[-+]?\d{1,30}", node.value) else node.value


_Loader.add_constructor("tag:yaml.org,2002:bool", _boolean)
_Loader.add_constructor("tag:yaml.org,2002:int", _integer)
_Loader.add_constructor("tag:yaml.org,2002:timestamp", _text)
_Loader.add_constructor("tag:yaml.org,2002:value", _text)


def read_text(path: Path, warn: Warn, most_bytes: int = MOST_BYTES) -> str:
    """With any line ending made a newline."""
    try:
        with path.open("rb") as file:
            raw = file.read(most_bytes + 1)
    except OSError as error:
        raise SquireError(f"Cannot read {path}: {error.strerror}.") from None
    if len(raw) > most_bytes:
        raise too_large(path, most_bytes)
    decoded = decode(raw)
    if "\0" in decoded.text:
        raise SquireError(f"{path} is not text. Save it as plain text, in UTF-8.")
    decoded.report(path, warn)
    return decoded.text.replace("\r\n", "\n").replace("\r", "\n")


def too_large(path: Path, most_bytes: int) -> SquireError:
    return SquireError(f"{path} is larger than {most_bytes // MEGABYTE} MB. Split it up.")


def parse_documents(text: str, path: Path) -> list[Any]:
    """One or more: YAML parted by `---`, or JSON values one after another."""
    documents = [document for document in _parsed(text, path) if document is not None]
    if not documents:
        raise SquireError(f"{path} is empty.")
    return documents


def line_of(text: str, keys: Iterable[str | int]) -> int:
    """In text that has been parsed: the line of the deepest of these nested keys that is there."""
    line = 1
    with suppress(yaml.YAMLError):  # a little JSON is not YAML
        node = yaml.compose(_unpasted(text), _Loader)
        for key in keys:
            if found := _children(node).get(str(key)):
                line, node = found[0].start_mark.line + 1, found[1]
    return line


def _children(node: Any) -> dict[str, tuple[yaml.Node, yaml.Node]]:
    if isinstance(node, yaml.MappingNode):
        return {str(key.value): (key, value) for key, value in node.value}
    if isinstance(node, yaml.SequenceNode):
        return {str(index): (item, item) for index, item in enumerate(node.value)}
    return {}


def _unpasted(text: str) -> str:
    """Without what copying from a web page adds. Every line keeps its number."""
    if text.lstrip().startswith("```"):
        text = FENCE.sub("", text)
    if "\xa0" in text:
        text = _LAYOUT.sub(lambda found: found[0].replace("\xa0", " "), text)
    return text


def _parsed(text: str, path: Path) -> list[Any]:
    text = _unpasted(text)
    if text.lstrip().startswith(("{", "[")) or path.suffix.lower() in _JSON_SUFFIXES:
        try:
            return _json(text, path)
        except json.JSONDecodeError as error:
            if path.suffix.lower() in _JSON_SUFFIXES or len(text) > MOST_BYTES:
                raise _at(path, error.lineno, f"this is not valid JSON ({error.msg})") from None
    if len(text) > MOST_BYTES:
        raise too_large(path, MOST_BYTES)
    with _yaml_explained(text, path):
        _check_yaml(text, path)
        return list(yaml.load_all(text, _Loader))


def _json(text: str, path: Path) -> list[Any]:
    documents, decoder, end = [], json.JSONDecoder(), 0
    try:
        while (start := _BLANK.match(text, end).end()) < len(text):  # type: ignore[union-attr]
            document, end = decoder.raw_decode(text, start)
            documents.append(document)
        _check_depth(documents)
    except RecursionError:
        raise SquireError(f"{path} is nested more than {MOST_DEPTH} deep.") from None
    except json.JSONDecodeError:
        raise
    except ValueError:
        raise SquireError(f"{path} holds a number that is too long to read.") from None
    if _HALF_A_LETTER.search(text):  # JSON can spell half of an emoji, which nothing can save
        return list(json.loads(json.dumps(documents, ensure_ascii=False).encode(errors="replace")))
    return documents


def _check_depth(level: list[Any]) -> None:
    for _ in range(MOST_DEPTH):
        level = [
            child
            for value in level
            if isinstance(value, dict | list)
            for child in (value.values() if isinstance(value, dict) else value)
        ]
    if any(isinstance(value, dict | list) for value in level):
        raise RecursionError


def _check_yaml(text: str, path: Path) -> None:
    """Measured on the parser's events, before anything recursive sees the document."""
    opened: list[_Collection] = []
    anchored: dict[str | None, tuple[int, int]] = {}  # each anchor's values and height
    values = 0
    for event in yaml.parse(text, _Loader):
        line, height = event.start_mark.line + 1 if event.start_mark else 1, 0
        if isinstance(event, yaml.NodeEvent) and opened and (key := opened[-1].repeats(event)):
            raise _at(path, line, f"{key!r} is given twice. Keep one of them")
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append(_Collection(event, values))
            anchored.pop(event.anchor, None)
            values += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            done = opened.pop()
            height = done.height + 1
            anchored[done.anchor] = (values - done.values_before, height)
        elif isinstance(event, yaml.ScalarEvent):
            size = 1 + len(event.value) // 100  # so that a long text cannot be repeated for free
            anchored[event.anchor] = (size, 0)
            values += size
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchored:
                raise _at(
                    path, line, f"*{event.anchor} repeats nothing before it. Put it in quotes"
                )
            size, height = anchored[event.anchor]
            values += size
        if opened:
            opened[-1].height = max(opened[-1].height, height)
        if len(opened) + height > MOST_DEPTH:
            raise _at(path, line, f"this is nested more than {MOST_DEPTH} deep")
        if values > MOST_VALUES:
            raise _at(
                path, line, f"there are over {MOST_VALUES:,} values, with aliases written out"
            )


class _Collection:
    """A list or a mapping that the parser is inside."""

    def __init__(self, start: yaml.CollectionStartEvent, values_before: int) -> None:
        self.anchor, self.values_before, self.height = start.anchor, values_before, 0
        self._is_mapping = isinstance(start, yaml.MappingStartEvent)
        self._at_key = False
        self._keys: set[str] = set()

    def repeats(self, child: yaml.NodeEvent) -> str:
        """The key, if this child is one that came before. YAML would silently keep the last."""
        self._at_key = self._is_mapping and not self._at_key
        if self._at_key and isinstance(child, yaml.ScalarEvent) and child.value != "<<":
            if child.value in self._keys:
                return child.value
            self._keys.add(child.value)
        return ""


@contextmanager
def _yaml_explained(text: str, path: Path) -> Iterator[None]:
    try:
        yield
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        cure = "Indent with spaces, and put quotes around text that holds a colon, a bracket or a #"
        raise _at(path, line, f"this is not valid YAML ({error.problem}). {cure}") from None
    except yaml.reader.ReaderError:
        found = yaml.reader.Reader.NON_PRINTABLE.search(text)
        line = text.count("\n", 0, found.start() if found else 0) + 1
        raise _at(path, line, "there is a control character here. Delete it") from None
    except (yaml.YAMLError, ValueError, TypeError, AttributeError) as error:  # a misplaced !!tag
        raise SquireError(f"{path} is not valid YAML ({error}).") from None


def _at(path: Path, line: int, problem: str) -> SquireError:
    return SquireError(f"{path}, line {line}: {problem}.")
