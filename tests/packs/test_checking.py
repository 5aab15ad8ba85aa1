"""`squire check`: every mistake gets its file, its line and its cure."""

import re
from typing import get_args

import pytest

from assistant.cli import main
from assistant.packs.schema import schema_text
from assistant.packs.wording import wordings
from models.rulebook.references import Kind
from tests.helpers import ROOT

EXAMPLE = ROOT / "docs" / "packs" / "lamplighter.yaml"
RALLY = "moves:\n  Rally:\n    kind: basic\n    examples: [Lux rolls rally]\n    roll: cha\n    "
LINE = 8  # of the field that a case adds to that move


@pytest.fixture
def check(capsys):
    def check(path, *options):
        status = main(["check", str(path), *options])
        return status, "".join(capsys.readouterr())

    return check


def test_the_example_passes(check):
    assert check(EXAMPLE)[0] == 0


def test_the_published_schema_is_current():
    published = EXAMPLE.with_name("pack.schema.json").read_text("utf-8")
    assert published == schema_text(), "Write it with `python -m assistant.packs.schema`."


@pytest.mark.parametrize(
    ("field", "expected"),
    [
        ("sucess: {text: Yes}", "use one of: success"),
        ("success: {do: [heal: {amout: 4}]}", "use one of: amount, to"),
        ("phrases: rallies", "must be a list"),
        ("target: friend", "'foe' or 'ally'"),
        ("stake: lots", "not a whole number"),
        ("requires: hack_n_slash", "hack_and_slash"),
        ("bonuses: [{stat: luck}]", '"luck" is no stat'),
        ("bonuses: [{needs: [encumberd]}]", "encumbered"),
        ("bonuses: [{needs: [level high]}]", "ends in a number"),
        ("bonuses: [{needs: [marked cursed]}]", "nothing marks"),
        ("success: {do: [gain: {pool: focs}]}", "focus"),
        ("success: {do: [run: rerol_die]}", "reroll_die"),
        ("success: {do: [run: xp_for]}", "wrong number of words"),
        ("success: {do: [heal: {amount: 2d}]}", "not dice"),
        ("success: {do: [heal: {amount: 9999d6}]}", "not dice"),
        ("success: {do: [{xp: 1, ammo: 1}]}", "does 2"),
        ("success: {pick: 1}", "no options"),
        ("pool: {id: focus}", "defined twice"),
        ("stake: 99999999999", "out of range"),
        ('text: "\\e[2J"', "control character"),
        ("text: !!binary aGk=", "not plain"),
        ("phrases: [(rallies|rallying]", "not a pattern"),
        ("phrases: ['rallies {actors}']", "not a pattern"),
        ("phrases: ['rallies <nothing>']", "not a pattern"),
        ("phrases: ['rallies &']", "not a pattern"),
        ("phrases: ['[rallies]']", "no words at all"),
        ("phrases: [Rallies]", "as Squire reads it: rallies"),
        (f"phrases: ['{'(a|b)' * 39}']", "over 500 ways"),
        (f"phrases: ['{'(' * 900}']", "over 200 characters"),
        ("counterexamples: [Lux rolls rally]", "would be acted on"),
    ],
)
def test_a_mistake_in_a_move(check, write, field, expected):
    status, report = check(path := write(RALLY + field))
    assert status == 2
    assert f"{path}, line {LINE}: moves > Rally" in report
    assert expected in report


@pytest.mark.parametrize(
    ("body", "line", "expected"),
    [
        ("moves:\n  Rally: {kind: basic, phrases: [rallies]}", 4, "needs an example"),
        ("moves:\n  Rally: {kind: basic, examples: [Lux volleys]}", 4, "reads as volley"),
        ("moves:\n  Rally: {kind: basic, examples: [Lux yodels]}", 4, "not understood"),
        ("moves:\n  Rally: {text: Shout.}", 4, "nobody can have"),
        (
            "moves:\n  Aim: {kind: basic, phrases: [volleys the ogre], examples: [Lux rolls aim]}",
            4,
            "would no longer mean",
        ),
        ("playbooks:\n  Cook: {hp: 9, load: 9}", 4, '"damage" is missing'),
        ("playbooks:\n  Fighter:\n    bonds: [{label: A, text: '{who}'}]", 5, "only {name}"),
        ("playbooks:\n  Fighter:\n    gear: [long_swrod]", 5, "long_sword"),
        ("monsters:\n  Blob:\n    hp: 3\n    damage: lots", 6, "not dice"),
        ("monsters:\n  Blob: {hp: -3}", 4, "greater than or equal to 0"),
        ("items:\n  nail: {bundle: 0}", 4, "too small"),
        ("items:\n  nail: {}\n  Nail: {}", 5, "defined twice"),
        ("items:\n  '!!': {}", 4, "no name"),
        ("items: [nail]", 3, "must hold fields"),
        ("itmes: {nail: {}}", 3, "items"),
        ("games: [clasic]\nitems: {nail: {}}", 3, "classic"),
        ("games: [survival]\nmonsters: {Blob: {hp: 3}}", 4, "only items"),
        ("", 1, "holds nothing"),
    ],
)
def test_a_mistake_elsewhere(check, write, body, line, expected):
    status, report = check(path := write(body))
    assert status == 2
    assert f"{path}, line {line}: " in report
    assert expected in report


@pytest.mark.parametrize(
    ("text", "expected"),
    [("name: Ours", "format: 2"), ("format: 3", "Update Squire"), ("- a", "not a pack")],
)
def test_the_format_comes_first(check, tmp_path, text, expected):
    (path := tmp_path / "pack.yaml").write_text(text)
    assert expected in check(path)[1]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_pack_saved_on_windows(check, tmp_path, encoding):
    (path := tmp_path / "pack.yaml").write_text(EXAMPLE.read_text(), encoding, newline="\r\n")
    code, told = check(path)
    assert (code, told.splitlines()[0]) == (0, check(EXAMPLE)[1].strip())
    assert ("not UTF-8" in told) == (encoding == "utf-16")


def test_a_pack_pasted_from_a_web_page(check, tmp_path):
    pasted = EXAMPLE.read_text().replace(" ", "\N{NO-BREAK SPACE}")
    (path := tmp_path / "pack.yaml").write_text(f"```yaml\n{pasted}```\n", "utf-8")
    assert check(path) == check(EXAMPLE)


def test_a_pack_with_a_comment_above_its_fence(check, tmp_path):
    (path := tmp_path / "pack.yaml").write_text(f"# ours\n```yaml\n{EXAMPLE.read_text()}```\n")
    assert check(path) == check(EXAMPLE)


def test_a_stat_may_be_in_capitals(check, tmp_path):
    (path := tmp_path / "pack.yaml").write_text(EXAMPLE.read_text().replace("l: wis", "l: WIS"))
    assert "WIS" in path.read_text()
    assert check(path) == check(EXAMPLE)


def test_every_fault_is_worded():
    folders = ("assistant/packs", "models/house_rules", "models/rulebook")
    text = "".join(path.read_text() for folder in folders for path in (ROOT / folder).glob("*.py"))
    text += "".join(f'"unknown_{kind}"' for kind in get_args(Kind))
    raised = re.findall(r'(?:_unknown\(|_repeats\(|Fault\((?:\w+|\([^()]*\)), )"(\w+)"', text)
    assert set(raised) - wordings().keys() == set()
    assert [id for id in wordings() if f'"{id}"' not in text] == []
