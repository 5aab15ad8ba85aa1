"""Level Up, and whole careers."""

import pytest

from models.rulebook.loading import load_rulebook
from tests.helpers import DW_GAMES, GM

PLAYBOOKS = [
    (game, playbook.id)
    for game in DW_GAMES
    for playbook in load_rulebook(game).playbooks.values()
    if not playbook.villager
]
LEVEL_COST = {"unlimited": 10, "classic": 7}
FROM_SIX = {"STR", "Borrowed Move", "Fighter Capstone"}  # Lux's STR is +2 already


def reach(gm, level, name="Lux"):
    """Start the level up that leads to this level, and return what it offers."""
    gm.say(f"set {name} level to {level - 1}", f"set {name} xp to 30", f"{name} levels up")
    return set(gm.last.question["options"])


@pytest.mark.parametrize(("game", "playbook"), PLAYBOOKS)
@pytest.mark.parametrize("seed", [1, 2])
def test_a_random_career_reaches_level_ten(game, playbook, seed):
    book = load_rulebook(game)
    with GM(game, seed=seed) as gm:
        gm.say(f"create a {playbook} named Omar")
        gm.finish()
        for level in range(1, 10):
            gm.say(f"Omar gets {level + LEVEL_COST[game]} xp", "Omar levels up")
            gm.finish()
            omar = gm["Omar"]
            assert (omar.level, omar.xp, omar.hp) == (level + 1, 0, omar.max_hp)
    assert len(omar.moves) == len(set(omar.moves))
    assert omar.max_hp == book.playbooks[playbook].hp + (omar.scores or omar.stats)["con"]
    if book.rules.scores:
        assert sum(omar.scores.values()) == 73 + 9
        assert max(omar.scores.values()) <= 18
    else:
        beyond_the_start = set(omar.moves) & set(book.playbooks[playbook].advanced)
        assert len(beyond_the_start) + sum(omar.stats.values()) == 1 + 3 + 9
        assert sorted(omar.stats.values())[-2:] <= [2, 3]


def test_too_little_xp_is_refused_with_what_is_missing(gm):
    cost = 1 + LEVEL_COST[gm.game]
    gm.say(f"set Lux xp to {cost - 2}")
    gm.refused("Lux levels up", f"{cost} XP", "2 short")


def test_the_cost_is_paid_at_the_end_and_xp_earned_meanwhile_stays(gm):
    reach(gm, 4)
    assert (gm["Lux"].level, gm["Lux"].xp) == (3, 30)
    gm.say("Lux marks xp")
    gm.finish()
    assert (gm["Lux"].level, gm["Lux"].xp) == (4, 31 - 3 - LEVEL_COST[gm.game])


def test_it_is_announced_by_the_mark_that_makes_it_affordable(gm):
    gm.say(f"set Lux xp to {LEVEL_COST[gm.game] - 1}")
    assert "level up" not in gm.say("Lux marks xp").text
    assert "level up" in gm.say("Lux spouts lore", "5").text
    assert "level up" not in gm.say("Lux marks xp").text


def test_one_level_up_at_a_time(gm):
    reach(gm, 2)
    gm.refused("Lux levels up", "already")


def test_a_level_brings_a_move_or_a_stat(unlimited):
    before = unlimited["Lux"]
    reach(unlimited, 2)
    assert unlimited.say("War Cry").flows == []
    assert unlimited["Lux"].moves == [*before.moves, "war_cry"]
    assert unlimited["Lux"].stats == before.stats
    assert "War Cry" not in reach(unlimited, 4)


def test_the_level_six_options_are_closed_before_it(unlimited):
    assert not FROM_SIX & reach(unlimited, 5)


@pytest.mark.parametrize("taken", sorted(FROM_SIX))
def test_each_level_six_option_is_taken_once(unlimited, taken):
    assert reach(unlimited, 6) >= FROM_SIX
    unlimited.say(taken)
    unlimited.finish()
    assert FROM_SIX & reach(unlimited, 7) == FROM_SIX - {taken}


def test_only_one_stat_ever_reaches_three(unlimited):
    unlimited.say("set Lux dex to 2")
    assert "DEX" in reach(unlimited, 7)
    unlimited.say("STR")
    assert unlimited["Lux"].stats["str"] == 3
    assert "DEX" not in reach(unlimited, 8)


@pytest.mark.parametrize(
    ("playbook", "pick", "first"),
    [("fighter", "maneuvers", 3), ("bard", "songs", 3), ("wizard", "domains", 2)],
)
def test_levels_three_six_and_nine_bring_a_free_pick(playbook, pick, first):
    with GM() as gm:
        gm.say(f"create a random {playbook} named Omar")
        counts = []
        for level in range(2, 11):
            reach(gm, level, "Omar")
            gm.finish()
            counts.append(len(set(gm["Omar"].picks[pick])) - first)
    assert counts == [0, 1, 1, 1, 2, 2, 2, 3, 3]


def test_a_borrowed_move_is_an_advanced_one_of_another_playbook(unlimited):
    reach(unlimited, 7)
    assert not {"Fighter", "Villager"} & set(unlimited.say("Borrowed Move").question["options"])
    offered = set(unlimited.say("Thief").question["options"])
    assert not {"Backstab", "Thief Capstone", "Borrowed Move"} & offered
    assert "Jack of All Trades" not in unlimited.say("back", "Bard").question["options"]
    unlimited.say("Tall Tales")
    assert "tall_tales" in unlimited["Lux"].moves


def test_borrowing_a_move_without_its_pool_is_allowed_with_a_warning(unlimited):
    reach(unlimited, 7)
    assert "no Zeal" in unlimited.say("Borrowed Move", "Paladin", "Smite").text
    assert "smite" in unlimited["Lux"].moves


def test_a_bard_may_borrow_a_starting_move_from_the_first(unlimited):
    unlimited.say("add Omar the bard")
    reach(unlimited, 2, "Omar")
    unlimited.say("Jack of All Trades", "Thief", "Backstab")
    assert "backstab" in unlimited["Omar"].moves


def test_cancelling_leaves_the_sheet_as_it_was(unlimited):
    reach(unlimited, 6)
    before = unlimited["Lux"]
    assert unlimited.say("CON").flows == ["level_up"]
    assert unlimited.say("cancel").flows == []
    assert unlimited["Lux"] == before


def test_back_and_reopening_keep_a_wound_taken_meanwhile(tmp_path):
    with GM(campaign=tmp_path / "campaign.squire") as gm:
        gm.say("add Lux the fighter with con 1")
        reach(gm, 3)
        gm.say("War Cry", "Lux takes 5 damage")
        gm.reopen()
        gm.say("back", "CON", "random all")
        assert (gm["Lux"].hp, gm["Lux"].max_hp) == (17, 22)
        assert "war_cry" not in gm["Lux"].moves


class TestPastLevelTen:
    def test_there_is_no_level_eleven(self, gm):
        assert reach(gm, 11) == {"Retire", "Apprentice", "New playbook"}

    def test_retiring_leaves_play(self, gm):
        reach(gm, 11)
        assert gm.say("Retire").flows == []
        assert gm["Lux"].attendance == "retired"
        assert "Lux" not in gm.say("scene").text

    def test_a_mentor_earns_no_more_xp(self, gm):
        reach(gm, 11)
        gm.say("Apprentice", "Lux spouts lore", "5", "end of session", "all", "all")
        assert (gm["Lux"].level, gm["Lux"].xp) == (10, 20 - LEVEL_COST[gm.game])
        assert gm["Avon"].xp == 4

    def test_a_new_playbook_starts_again_with_the_same_stats(self, gm):
        before = gm["Lux"]
        reach(gm, 11)
        gm.say("New playbook", "Thief")
        gm.finish()
        lux = gm["Lux"]
        assert (lux.level, lux.playbook, lux.stats) == (1, "thief", before.stats)
        assert not set(before.moves) & set(lux.moves)
