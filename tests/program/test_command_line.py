"""The command line and its JSON."""

import codecs
import io
import json
import re

import pytest

from assistant.cli import main
from tests.helpers import PARTIES, run_squire


@pytest.fixture
def squire(capsys, monkeypatch):
    """Runs the command line in this process, which is far quicker than starting another."""

    def run(*arguments, stdin=b""):
        raw = stdin if isinstance(stdin, bytes) else "\n".join(stdin).encode()
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(raw))))
        code = main([str(argument) for argument in arguments])
        return code, *capsys.readouterr()

    return run


@pytest.fixture
def replies(squire):
    def run(*arguments, stdin=b"", warnings=0):
        code, out, err = squire(*arguments, "--json", stdin=stdin)
        assert (code, len(err.splitlines())) == (0, warnings)
        return [json.loads(line) for line in out.splitlines()]

    return run


def test_each_line_gets_one_reply_with_every_field(replies):
    statuses = {
        "add Lux the fighter": "done",
        "": "ignored",
        "# a comment": "ignored",
        "Lux spouts lore": "asked",
        "flibber": "refused",
        "heard: Lux shoots an arrow": "suggested",
    }
    answered = replies("run", stdin=statuses)
    assert [reply["status"] for reply in answered] == list(statuses.values())
    for reply in answered:
        assert reply.keys() >= {"status", "text", "intents", "roll", "question", "flows"}
        assert "state" not in reply


def test_rolls_questions_and_state(replies):
    lines = [*PARTIES["classic"], "Brianne volleys the Ogre", "dice 4 2"]
    *_, called, rolled = replies("run", "--state", "--game", "classic", stdin=lines)
    assert called["roll"] is None
    assert called["intents"][0].items() >= {"name": "move", "move": "volley"}.items()
    assert rolled["roll"].items() >= {"dice": [4, 2], "total": 8, "tier": "partial"}.items()
    assert rolled["question"].items() >= {"kind": "choice", "pick": 1}.items()
    sheets = rolled["state"]["sheets"]
    assert sheets["Ogre"].items() >= {"hp": 10, "max_hp": 10, "armor": 1, "status": "up"}.items()
    assert sheets["Lux"].keys() >= {"xp", "level", "playbook", "stats", "debilities", "rations"}
    assert sheets["Lux"].keys() >= {"load", "weight", "moves", "pools"}


def test_options_may_come_before_or_after_the_command(replies):
    before = replies("--seed", 5, "run", stdin=["roll 10d20"])
    assert before == replies("run", "--seed", 5, stdin=["roll 10d20"])
    assert before != replies("run", "--seed", 6, stdin=["roll 10d20"])


def test_quit_ends_a_script(replies):
    assert len(replies("run", stdin=["quit", "roll d6"])) == 1


def test_a_huge_line_is_one_refusal(replies):
    answered = replies("run", stdin=["x" * 200_000, "roll d6"])
    assert [reply["status"] for reply in answered] == ["refused", "done"]


@pytest.mark.parametrize("source", ["file", "stdin"])
@pytest.mark.parametrize(
    ("mark", "encoding", "newline"),
    [
        (b"", "utf-8", "\n"),
        (b"", "utf-8", "\r"),
        (codecs.BOM_UTF8, "utf-8", "\r\n"),
        (codecs.BOM_UTF16_LE, "utf-16-le", "\r\n"),
        (codecs.BOM_UTF16_BE, "utf-16-be", "\n"),
        (b"", "cp1252", "\r\n"),
    ],
)
def test_scripts_as_editors_save_them(replies, tmp_path, source, mark, encoding, newline):
    lines = ["add Zoë the bard", "Zoë spouts lore", "that’s a five", ""]
    (script := tmp_path / "script.txt").write_bytes(mark + newline.join(lines).encode(encoding))
    arguments = [script] if source == "file" else []
    stdin = b"" if arguments else script.read_bytes()
    answered = replies("run", "--state", *arguments, stdin=stdin, warnings=encoding != "utf-8")
    assert [reply["status"] for reply in answered] == ["done", "asked", "done"]
    assert answered[-1]["state"]["sheets"]["Zoë"]["xp"] == 1


def test_trouble_is_one_line_and_exit_code_two(squire, tmp_path):
    (notes := tmp_path / "notes.txt").write_text("dragons")
    for arguments, fragment in [
        (["run", tmp_path / "absent.txt", "--campaign", tmp_path / "new.squire"], "absent.txt"),
        (["run", tmp_path], tmp_path.name),
        (["run", "--state"], "--json"),
        (["run", "--campaign", notes], "notes.txt"),
    ]:
        code, out, err = squire(*arguments)
        assert (code, out, err.count("\n")) == (2, "", 1)
        assert fragment in err
    assert list(tmp_path.iterdir()) == [notes]


def test_parse_reads_each_line_by_itself(replies):
    lines = [
        "Lux defies danger with dex",
        "heard: Avon shoots an arrow",
        "heard: nice hat",
        "4 and 3",
    ]
    call, fiction, chatter, result = replies(
        "parse", "--party", "Lux,Avon", "--awaiting", "roll", stdin=lines
    )
    expected = {"name": "move", "move": "defy_danger", "stat": "dex", "actor": "Lux"}
    assert call["verdict"] == "act"
    assert call["intents"][0].items() >= expected.items()
    assert fiction["verdict"] == "suggest"
    assert chatter == {"verdict": "ignore", "intents": []}
    assert result["intents"][0].items() >= {"name": "result", "total": 7}.items()


def test_flows_draws_each_machine_as_mermaid(squire):
    code, out, _ = squire("flows")
    charts = dict(re.findall(r"## (\w+)\n\n```mermaid\n(.*?)\n```", out, re.DOTALL))
    assert code == 0
    assert all(chart.startswith("stateDiagram-v2") for chart in charts.values())
    assert "bargaining --> dead" in charts["last_breath"]
    assert "assigning --> travelling" in charts["perilous_journey"]
    assert "dying --> stable" in charts["status"]


def test_a_real_run_prints_plain_text_and_leaves_nothing_behind(tmp_path):
    done = run_squire("run", home=tmp_path, stdin="add Zoë the bard\nZoë takes 3 damage\n")
    assert (done.returncode, done.stderr) == (0, "")
    assert "Zoë: 3 damage" in done.stdout
    assert "\x1b" not in done.stdout
    assert list(tmp_path.iterdir()) == []


def test_an_unknown_game_lists_the_known_ones(tmp_path):
    done = run_squire("run", "--game", "chess", home=tmp_path)
    assert done.returncode == 2
    assert "classic" in done.stderr
