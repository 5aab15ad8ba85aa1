"""The clock, and all that it drives."""

import re

import pytest

from tests.survival.party import DAY, HOUR, WATCH, seated, tiredness


@pytest.mark.parametrize(
    ("line", "seconds"),
    [
        ("3 rounds pass", 30),
        ("two turns pass", 1200),
        ("half an hour passes", 1800),
        ("2 hours and 30 minutes pass", 9000),
        ("advance the clock 2 watches", 2 * WATCH),
        ("we make camp", WATCH),
        ("we sleep", DAY),
    ],
)
def test_spans(gm, line, seconds):
    gm.say(line)
    assert gm.snapshot()["clock"] == seconds


def test_only_changes_are_told(gm):
    assert gm.say("give Lux 2 torches", "two turns pass").text == "It is day 1, 06:20."


@pytest.mark.parametrize(("source", "turns"), [("torch", 6), ("lamp", 24)])
def test_a_flame_burns_down(gm, source, turns):
    gm.say("give Lux a torch, a lamp and an oil flask", "we enter the dungeon")
    gm.say(f"Lux lights a {source}", f"{turns - 1} turns pass")
    assert gm.snapshot()["light"] == "dim"
    assert "burned out" in gm.say("a turn passes").text
    assert gm.snapshot()["light"] == "darkness"
    gm.refused(f"Lux lights a {source}")


def test_a_doused_torch_keeps_what_is_left(gm):
    gm.say("give Lux a torch", "Lux lights a torch", "4 turns pass", "Lux douses the torch")
    assert "08:00" in gm.say("an hour passes", "Lux lights a torch").text


def test_a_flame_brightens_the_night_and_not_the_day(gm):
    assert "Light: daylight" in gm.say("Lux lights a torch").text
    assert "Light: bright" in gm.say("3 watches pass", "Avon lights a torch").text


def test_a_ration_a_day_and_then_hunger(gm):
    gm.say("give Lux 2 rations", "give Avon 4 rations", "3 days pass")
    assert (gm["Avon"].rations, tiredness(gm)) == (1, [1, 0])


def test_each_missed_need_costs_one_and_shelter_is_sleep(gm):
    gm.say("a day passes without food or water or sleep or shelter")
    assert tiredness(gm) == [3, 3]


def test_in_dry_country_a_waterskin_lasts_a_day(gm):
    gm.say("give Lux a waterskin", "there is no water here", "2 days pass")
    assert tiredness(gm) == [1, 2]


@pytest.mark.parametrize(
    ("lines", "checks"),
    [
        (["300 days pass"], 1800),
        (["we enter the dungeon", "10 days pass"], 1440),
        (["we enter the dungeon", "check for encounters every hour", "60 days pass"], 1440),
    ],
)
def test_one_check_in_six_is_an_encounter(gm, lines, checks):
    told = re.search(r"(\d+) more encounters, (\d+)", gm.say(*lines).text)
    met, dangerous = map(int, told.groups())
    assert met == pytest.approx(checks / 6, rel=0.2)
    assert dangerous / met == (1 if lines[1:] else pytest.approx(0.5, abs=0.1))


def test_ten_exhaustion_from_artifacts_raises_grace(gm):
    gm.say("give Lux the artifact Red Crown, +1 str", "a day passes")
    assert (gm["Lux"].stats["str"], gm["Lux"].max_hp, gm["Lux"].exhaustion) == (4, 12, 0)
    assert "dead in 6 watches" in gm.say("give Lux the artifact Bone Ring, +1 con").text
    gm.say("5 watches pass", "Lux recovers 5 exhaustion", "5 watches pass", "a day passes")
    assert (gm["Lux"].grace, gm["Lux"].exhaustion) == (2, 5)
    gm.say("Lux takes off the Red Crown")
    assert (gm["Lux"].stats["str"], gm["Lux"].hp) == (3, 12)


@pytest.mark.parametrize("seed", range(1, 9))
def test_a_disease_is_for_the_gm_alone_and_runs_its_course(seed):
    with seated(seed=seed) as gm:
        text = gm.say("Lux catches a disease").text
        total = int(re.search(r"2d6 = (\d+)", text)[1])
        severity = "deadly" if total <= 4 else "rough" if total <= 9 else "mild"
        assert text.startswith("[GM only]") and severity in text
        assert [field for field, v in gm.sheets["Lux"].items() if "disease" in str(v)] == [
            "gm_only"
        ]
        assert "disease" not in gm.say("scene").text
        gm.say("2 days pass" if severity == "mild" else "6 days pass")
        assert bool(gm["Lux"].gm_only) == (severity == "deadly")


def test_a_month_is_one_undo(gm):
    gm.say("give everyone a backpack", "give everyone 30 rations")
    before = gm.snapshot()
    gm.say("30 days pass")
    assert (gm.snapshot()["clock"], gm["Lux"].rations) == (30 * 24 * HOUR, 0)
    gm.say("undo")
    assert gm.snapshot() == before
