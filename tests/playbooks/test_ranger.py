"""The Ranger of `unlimited`. Brianne has DEX +2, WIS +1, INT +0, 19 HP and d6+1."""

import pytest

from tests.helpers import seated


@pytest.fixture
def gm():
    with seated("unlimited") as gm:
        gm.say("give Brianne a fine bow and arrows")
        yield gm


def readiness(gm):
    return gm["Brianne"].pools["readiness"]


def test_the_numbers(gm):
    brianne = gm["Brianne"]
    assert (brianne.max_hp, brianne.load, brianne.damage, readiness(gm)) == (19, 10, "d6+1", 0)


def test_a_hunter_reads_tracks_with_advantage_and_one_more_question(gm):
    reply = gm.say("set Brianne background to Hunter", "Brianne studies the tracks", "dice 1 4 5")
    assert reply.roll["total"] == 10
    assert "Trail" in reply.text


def test_a_hunter_discerns_anything_else_as_usual(gm):
    gm.say("set Brianne background to Hunter", "Brianne discerns realities")
    assert gm.say("1 and 4").roll["total"] == 6


@pytest.mark.parametrize("job", ["trailblazer", "scout", "quartermaster"])
def test_a_wilderness_guide_does_not_roll_for_a_job(gm, job):
    gm.say(
        "set Brianne background to Wilderness Guide", "we undertake a perilous journey of 2 days"
    )
    others = [other for other in ("trailblazer", "scout", "quartermaster") if other != job]
    lines = (f"Brianne is the {job}", *(f"no {other}" for other in others))
    assert "SUCCESS (Wilderness Guide)" in "".join(gm.say(line).text for line in lines)


def test_a_warden_knows_monsters_by_wis(gm):
    gm.say("set Brianne background to Warden of Nature")
    assert gm.say("Brianne spouts lore", "5 and 4").roll["total"] == 9
    assert gm.say("Brianne spouts lore", "Warden of Nature", "5 and 4").roll["total"] == 10


def test_a_warden_has_a_fifth_question(gm):
    assert "Favorite" not in gm.say("Brianne enters the battle").question["options"]
    gm.say("none", "set Brianne background to Warden of Nature", "Brianne enters the battle")
    gm.say("scouted, room, larger and favorite")
    assert readiness(gm) == 5


@pytest.mark.parametrize(
    ("dice", "picks", "option"),
    [("4 and 4", 3, "Groundwork"), ("2 and 3", 1, "Groundwork"), ("2 and 2", 1, "Missing")],
)
def test_scout_ahead(gm, dice, picks, option):
    text = gm.say("Brianne scouts ahead", dice).text
    assert f"{picks} of these" in text
    assert option in text


def test_readiness_is_counted_anew_spent_and_lost(gm):
    gm.say("Brianne enters the battle", "room", "Brianne enters the battle", "scouted and larger")
    assert readiness(gm) == 3
    gm.say("Brianne spends a readiness to evade")
    assert readiness(gm) == 2
    gm.say("end scene")
    assert readiness(gm) == 0


@pytest.mark.parametrize("burden", ["scale mail", "a boulder (9 weight)"])
def test_a_burden_costs_a_readiness(gm, burden):
    gm.say(f"give Brianne {burden}", "Brianne enters the battle", "room")
    assert readiness(gm) == 1


def test_blot_out_the_sun_rolls_for_each_target(gm):
    gm.say("Brianne learns Blot Out the Sun", "add monster Troll with 10 hp")
    gm.say("Brianne blots out the sun at the Ogre and the Troll", "4 and 4")
    gm.say("three on the dice", "five on the dice")
    assert (gm.lost("Ogre"), gm.lost("Troll"), gm["Brianne"].ammo) == (3, 6, 2)


def test_blot_out_the_sun_costs_its_ammo_on_a_miss(gm):
    gm.say("Brianne learns Blot Out the Sun", "Brianne blots out the sun at the Ogre", "1 and 1")
    assert (gm.lost("Ogre"), gm["Brianne"].ammo) == (0, 2)


def test_gambit_trades_a_10_for_readiness(gm):
    reply = gm.say("Brianne learns Gambit", "Brianne defies danger with dex", "4 and 4", "Gambit")
    assert (reply.roll["tier"], readiness(gm)) == ("partial", 1)


def test_pathfinder_brings_a_companion_on_a_hit(gm):
    gm.say("Brianne learns Pathfinder", "Brianne defies danger with dex", "2 and 3")
    assert "companion comes through" in gm.say("Pathfinder").text


@pytest.mark.parametrize("lines", [("2 and 3", "Pathfinder"), ("1 and 1",)])
def test_pathfinder_may_give_up_gear_on_any_roll(gm, lines):
    gm.say("Brianne learns Pathfinder", "give Brianne adventuring gear")
    gm.say("Brianne defies danger with dex", *lines, "Sacrifice", "Adventuring gear")
    assert gm["Brianne"].gear["adventuring gear"] == 4


class TestTrickShot:
    @pytest.fixture(autouse=True)
    def _called(self, gm):
        gm.say("Brianne learns Trick Shot", "Brianne tries a trick shot at the Ogre")

    @pytest.mark.parametrize(("dice", "most"), [("4 and 4", 1), ("2 and 3", 3)])
    def test_a_hit_has_conditions_and_deals_no_damage(self, gm, dice, most):
        assert gm.say(dice).question["pick"] == most
        gm.say("ammo")
        assert (gm["Brianne"].ammo, gm.lost("Ogre"), gm.last.question) == (2, 0, None)

    def test_disadvantage_buys_damage(self, gm):
        assert gm.say("Wound", "dice 6 4 4").roll["total"] == 10
        gm.say("four on the dice", "time")
        assert gm.lost("Ogre") == 4 + 1 - 1

    def test_a_miss_deals_none(self, gm):
        assert gm.say("Wound", "dice 6 2 2").question is None
        assert (gm.lost("Ogre"), gm["Brianne"].xp) == (0, 1)


class TestTrapper:
    @pytest.fixture(autouse=True)
    def _sprung(self, gm):
        gm.say("Brianne learns Trapper", "Brianne sets a trap", "wound and snare")
        gm.say("Brianne springs her trap on the Ogre")

    @pytest.mark.parametrize(
        ("lines", "lost", "conditions"),
        [
            (("5 and 4", "four on the dice"), 4, ["ensnared"]),
            (("3 and 3", "wound", "four on the dice"), 4, []),
            (("3 and 3", "snare"), 0, ["ensnared"]),
            (("2 and 3",), 0, []),
        ],
    )
    def test_it_has_two_effects_or_one_and_is_used_up(self, gm, lines, lost, conditions):
        gm.say(*lines)
        assert (gm.lost("Ogre"), gm["Ogre"].conditions) == (lost, conditions)
        assert gm["Brianne"].conditions == []

    def test_a_second_trap_leaves_the_first_set(self, gm):
        gm.say("Brianne sets a trap", "alarm and lame", "the Ogre stumbles into Brianne's trap")
        assert gm.say("3 and 3").question["options"] == ["Wound and snare", "Alarm and lame"]
        assert gm.say("alarm and lame").question["options"] == ["Alarm", "Lame"]
        gm.say("lame", "the Ogre sets off Brianne's trap", "3 and 3", "snare")
        assert (gm["Ogre"].conditions, gm["Brianne"].conditions) == (["lamed", "ensnared"], [])

    def test_setting_one_is_no_roll(self, gm):
        assert gm.say("Brianne sets a trap").roll is None


@pytest.mark.parametrize(("dice", "lost"), [("5 and 4", 4), ("5 and 5", 5)])
def test_the_capstone_ignores_armor_on_a_12(gm, dice, lost):
    gm.say("Brianne learns Ranger Capstone", "Brianne volleys the Ogre", dice, "four on the dice")
    assert gm.lost("Ogre") == lost
