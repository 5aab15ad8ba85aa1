"""Moves among the rest of a prep file."""

from tests.helpers import run_squire

PREP = """\
# Front: The Long Frost
## The Pale Herd
**Impulse:** to go south
- [ ] Wolves come into town

**When you track the herd**, roll+WIS. On a 10+, hold 2. On a 7-9, choose 1:

- Take 1d4 damage
- You are seen

On a miss, they find you.

# Dungeon: The Ice Cellar
## 1. Ramp
Frost has furred the walls.
- **Black Ice:** When you run down the ramp, roll+DEX.
  - 10+: you arrive.
  - 7-9: take -1 forward.
- Loot: 20 coins

# Custom Moves
### Warm Hands
When you share a fire, heal 2 HP.

### Bell & *Book*
> When you read the [frozen] psalter, roll+INT.
> * On a 10+, mark XP.
> * On a 7–9, you are Confused.
"""


def squire(home, campaign, *arguments):
    return run_squire(*arguments, "--campaign", home / f"{campaign}.squire", home=home)


def imported(home, campaign, text, game="classic"):
    (file := home / "frost.md").write_text(text, encoding="utf-8")
    return squire(home, campaign, "import", file, "--game", game)


def test_they_are_read_and_written_back_and_the_rest_stays(tmp_path):
    said = imported(tmp_path, "one", PREP).stdout
    for words in ("Track the Herd", "Black Ice", "Warm Hands", "a 7-9: you are Confused"):
        assert words in said
    assert "secret note" not in said
    assert "New move" not in imported(tmp_path, "one", PREP).stdout
    written = squire(tmp_path, "one", "export", "--prep").stdout
    assert written.count("## Move: ") == 4
    assert "20 coins" in written
    imported(tmp_path, "two", written)
    assert squire(tmp_path, "two", "export", "--prep").stdout == written


def test_two_of_one_name_refuse_the_file(tmp_path):
    result = imported(tmp_path, "one", PREP + "## Move: Black Ice\nWhen you slip, mark XP.\n")
    assert "also the name of the move on line 16" in result.stderr


def test_in_survival_they_stay_as_text(tmp_path):
    assert "has no moves" in imported(tmp_path, "one", PREP, "survival").stdout
    assert "share a fire" in squire(tmp_path, "one", "export", "--prep").stdout
