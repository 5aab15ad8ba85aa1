"""The ids that the source uses and the ids that the YAML words are the same set."""

import ast
from collections import Counter
from typing import get_args

import pytest
import yaml

from assistant.exchange.foundry.pack_draft import Remark
from assistant.memory.stories import TOLD_NOTES
from assistant.session.conversation.ruling import Ground
from assistant.session.conversation.weights import weights
from lexicon.reading.grammar import commands
from models.campaign.review import Lack
from models.campaign.sheet import Status
from models.house_rules.written.reading import Where
from models.survival.encounters import MOODS
from models.survival.harm import DEAD, HINDERED
from models.yaml_files import read_yaml
from tests.helpers import ROOT

# Which argument of each call is an id.
SENTENCE_CALLS = dict.fromkeys(
    ["sentence", "noted", "secret", "insist", "Refusal", "Refused", "AgainstTheRules", "BadThrow"],
    0,
) | {"_begin_side": 0, "refusal": 1}
PROMPT_CALLS = {"ask": 1, "choose": 0, "_any_of": 0, "_which_playbook": 0}

DOUBTING_FRAMES = ("negation", "just_before", "before", "long_before", "after", "shop_talk")
IDEAS = (
    *("miss", "partial", "fail", "damage", "no_hp", "stress", "exhaustion"),
    *("hold", "forward", "spotlight", "encounter", "offers"),
)

# Ids that travel as data, such as why stress changed. Each is sought as a literal.
PASSED_ON = {
    "desk_which",
    *("away_tonight", "on_leave", "retired", "is_back", "not_away"),
    *("back_next_time", "back_tonight"),
    *("is_seen", "stays_hidden", "now_start", "now_tutorial", "now_ready"),
    *("artifacts", "forced_march", "gallop", "heavy_load", "rerolled", "rested"),
    *("no_food", "no_shelter", "no_sleep", "no_water", "short_sleep", "week_on_the_road"),
}

# Ids that are put together at run time, by the expression that does it.
BUILT = {
    "f'mood_{event.mood}'": [f"mood_{mood}" for mood in MOODS],
    "f'own_move_{where}'": [f"own_move_{where}" for where in get_args(Where)],
    "f'now_{event.after}'": [f"now_{status}" for status in get_args(Status)],
    "f'stunned_{sheet.kind}'": ["stunned_character", "stunned_monster"],
    "f'suggest_{intent.name}'": ["suggest_amend"]
    + [
        f"suggest_{name}"
        for engine in ("dungeon_world", "survival")
        for name, command in commands(engine).items()
        if command.overheard == "suggest"
    ],
    "f'none_{asked.topic}'": [
        f"none_{topic}"
        for topic in (
            "has",
            "light",
            "hurt",
            "sick",
            "encumbered",
            "can_level",
            "foes",
            "away",
            "retired",
            "dead",
        )
    ],
    "f'told_{beat.note}'": [f"told_{note}" for note in TOLD_NOTES],
    "f'{id}_together'": [f"told_{way}_together" for way in ("bought", "sold", "spent")],
    "f'told_{beat.after}'": [f"told_{status}" for status in get_args(Status)],
    "f'import_{remark}'": [f"import_{remark}" for remark in get_args(Remark)],
    "f'imported_{type}'": ["imported_move", "imported_spell", "imported_equipment"],
    "notice.way": ["undo", "redo"],
    "f'nothing_to_{intent.name}'": ["nothing_to_undo", "nothing_to_redo"],
    "f'why_{ruling.verdict}'": ["why_act", "why_suggest", "why_ignore"],
    "f'doubt_{step.doubt}'": [
        f"doubt_{doubt}" for doubt in (*DOUBTING_FRAMES, "leaning", "foe", "no_roll")
    ],
    "f'place_{lack}'": [f"place_{lack}" for lack in get_args(Lack)],
    "f'waits_{row.lacks}'": [f"waits_{lack}" for lack in get_args(Lack)],
    "f'because_{reason.kind}'": [
        *(f"because_actor_{pull}" for pull in weights().attention.pulls),
        *(f"because_move_{pull}" for pull in weights().air.pulls),
        *(f"because_{kind}" for kind in get_args(Ground)),
    ],
    "f'used_{how}'": ["used_action", "used_movement"],
    "f'second_{turn.how}'": ["second_action", "second_movement"],
    "f'exhaustion_{event.level}'": [f"exhaustion_{level}" for level in range(HINDERED, DEAD + 1)],
    "f'idea_{notice.id}'": [f"idea_{idea}" for idea in IDEAS],
    "f'now_{s.status}_advice'": [f"now_{s}_advice" for s in ("dying", "stable", "doomed")],
    "f'now_call_{table.book.engine}'": ["now_call_dungeon_world", "now_call_survival"],
    "f'now_rest_{table.book.engine}'": ["now_rest_dungeon_world", "now_rest_survival"],
    "intent.name": ["undo", "redo"],
}


def ids_in(node, function):
    match node:
        case ast.Constant(value=str(id)):
            return [id]
        case ast.IfExp():
            return ids_in(node.body, function) + ids_in(node.orelse, function)
        case ast.Name():
            assignments = [n for n in ast.walk(function) if isinstance(n, ast.Assign)]
            values = [n.value for n in assignments if ast.unparse(n.targets[0]) == node.id]
            return [id for value in values for id in ids_in(value, function)]
        case ast.JoinedStr():
            assert ast.unparse(node) in BUILT, "list the ids that this can give in BUILT"
    return BUILT.get(ast.unparse(node), [])


@pytest.fixture(scope="module")
def calls():
    """Each call in the source, with the function that makes it."""
    packages = ("assistant", "flows", "lexicon", "models")
    trees = [ast.parse(f.read_bytes()) for p in packages for f in (ROOT / p).rglob("*.py")]
    kinds = ast.FunctionDef | ast.AsyncFunctionDef
    functions = [n for tree in trees for n in ast.walk(tree) if isinstance(n, kinds)]
    return [(n, f) for f in functions for n in ast.walk(f) if isinstance(n, ast.Call)]


def used(calls, places):
    found = set()
    for call, function in calls:
        place = places.get(ast.unparse(call.func).rpartition(".")[2])
        if place is not None and place < len(call.args):
            found.update(ids_in(call.args[place], function))
    return found


def passed_on(calls):
    nodes = (
        node for function in {function for _, function in calls} for node in ast.walk(function)
    )
    return PASSED_ON & {node.value for node in nodes if isinstance(node, ast.Constant)}


@pytest.mark.parametrize(
    ("files", "places"),
    [
        ("assistant/narration/sentences/*.yaml", SENTENCE_CALLS),
        ("flows/**/prompts.yaml", PROMPT_CALLS),
    ],
    ids=["sentences", "prompts"],
)
def test_every_id_is_worded_once_and_every_wording_is_used(calls, files, places):
    worded = [id for file in ROOT.glob(files) for id in read_yaml(file)]
    wanted = used(calls, places) | (passed_on(calls) if places is SENTENCE_CALLS else set())
    assert wanted - set(worded) == set(), "used, but not in the YAML"
    assert set(worded) - wanted == set(), "in the YAML, but never used"
    assert len(worded) == len(set(worded))


def test_every_prompt_has_a_reason_and_an_example():
    for file in ROOT.glob("flows/**/prompts.yaml"):
        for id, prompt in read_yaml(file).items():
            assert prompt.keys() >= {"ask", "why", "example"}, id


def repeated_keys(node):
    if isinstance(node, yaml.MappingNode):
        keys = Counter(key.value for key, _ in node.value if isinstance(key, yaml.ScalarNode))
        yield from (key for key, count in keys.items() if count > 1)
        for _, value in node.value:
            yield from repeated_keys(value)
    elif isinstance(node, yaml.SequenceNode):
        for item in node.value:
            yield from repeated_keys(item)


@pytest.mark.parametrize("package", ["assistant", "flows", "lexicon", "models"])
def test_no_key_silently_replaces_an_earlier_one(package):
    files = (ROOT / package).rglob("*.yaml")
    trees = {file: yaml.compose(file.read_text("utf-8"), yaml.CSafeLoader) for file in files}
    assert [(file.name, key) for file, tree in trees.items() for key in repeated_keys(tree)] == []
