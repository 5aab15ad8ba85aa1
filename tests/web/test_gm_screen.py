"""The GM's screen in a real browser: what each panel shows, and what its taps do."""

import re

import pytest
import segno
from playwright.sync_api import expect

from tests.helpers import GAMES
from tests.web.looks import serious_faults, sideways_scrolls, small_targets
from tests.web.serving import NETWORK

PREP = (
    "new front: The Long Thaw",
    "danger: the Grey Hand, a cult",
    "grim portent: the well is fouled",
    "grim portent: the duke dies",
    "add a clock called Alarm with 4 segments",
    "new dungeon: the Salt Mine",
    "room 1: Gatehouse, rusted bars, secret: a tunnel",
    "room 2: Sump, black water, 2 goblins",
)

expect.set_options(timeout=15_000)


@pytest.fixture
def table(serve, screen):
    """The ready-made party after these lines, and the GM's screen."""

    def sit(*lines, game="classic", **options):
        served = serve(game)
        served.say("guide off", "add the ready-made party", *lines)
        page = screen(served, **options)
        expect(page.get_by_label("A line")).to_be_focused()
        return served, page

    return sit


def tap(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def enter(page, line):
    page.get_by_label("A line").fill(line)
    page.keyboard.press("Enter")


def overhear(served, *lines):
    for line in lines:
        served.request("/api/say", {"line": f"heard: {line}"}, served.gm_token)


def opened(page, name):
    sheet = page.locator(".standing", has=page.locator(".name b", has_text=name))
    sheet.locator("summary").click()
    return sheet


def test_the_line_completes_remembers_and_keeps_up_with_a_fast_typist(table):
    served, page = table()
    line, keys = page.get_by_label("A line"), page.keyboard
    keys.type("bria")
    keys.press("Tab")
    expect(line).to_have_value("Brianne")
    keys.type(" hack and s")
    page.get_by_role("option", name="hack and slash").click()
    expect(line).to_have_value("Brianne hack and slash")
    keys.type("\ncancel\nset Lux hp to 9\nLux heals 2\n")
    expect(page.locator("#log")).to_contain_text("HP 9 -> 11")

    keys.type("half a th")
    keys.press("ArrowUp")
    keys.press("ArrowUp")
    expect(line).to_have_value("set Lux hp to 9")
    keys.press("ArrowDown")
    keys.press("ArrowDown")
    expect(line).to_have_value("half a th")
    page.reload()
    expect(line).to_be_focused()
    keys.press("ArrowUp")
    keys.press("Enter")
    expect(page.locator("#log")).to_contain_text("HP 11 -> 13")
    assert served.sheet("Lux")["hp"] == 13


def test_a_paste_of_several_lines_is_sent_whole(table):
    served, page = table()
    page.keyboard.insert_text(
        "add monster Fen Troll Solitary, Large\nClaw (d10+2 damage) 16 HP 2 Armor\nClose\n"
        "Instinct: To eat\n* Lurk\n* Drag someone under"
    )
    page.keyboard.press("Enter")
    foes = page.locator("#foes")
    expect(foes.get_by_role("listitem")).to_have_text(["Lurk", "Drag someone under"])
    expect(foes).to_contain_text("d10+2 damage")
    assert served.sheet("Fen Troll")["armor"] == 2


def test_a_line_that_did_not_arrive_is_put_back(table):
    served, page = table()
    served.stop()
    enter(page, "Lux marks xp")
    expect(page.get_by_label("A line")).to_have_value("Lux marks xp")
    expect(page.locator("#notice")).not_to_be_empty()


def test_the_log_says_who_said_what_and_the_gm_answers_and_undoes_for_anyone(table, screen):
    served, page = table("Ben plays Lux", "heard from GM: Avon takes 3 damage")
    ben = served.join("Ben")
    served.say("defy danger with dex", token=ben)
    spoken, asking = page.locator("#log .spoken"), page.locator("#asking")
    expect(spoken.last).to_have_text("Ben defy danger with dex")
    expect(spoken.nth(-2)).to_have_text("Heard from GM Avon takes 3 damage")

    asking.get_by_label("The total").fill("4")
    tap(asking, "Enter")
    expect(page.locator("#log .roll")).to_contain_text("MISS")
    assert served.sheet("Lux")["xp"] == 1
    served.say("defy danger with str", "rolled 5", token=ben)
    page.get_by_role("button", name="Undo Ben: Lux, Defy Danger: 5").click()
    expect(page.locator("#log")).to_contain_text("Took back")
    assert served.sheet("Lux")["xp"] == 1
    page.get_by_role("button", name="Redo").click()
    expect(spoken.last).to_have_text("GM redo")
    assert served.sheet("Lux")["xp"] == 2


def test_a_player_is_never_sent_the_words_of_the_gms_lines(table, screen):
    served, page = table()
    phone = screen(served, "Lux")
    served.say("secret note Mara is the spy", "Lux takes 5 damage from the poisoned wine")
    expect(page.locator("#log")).to_contain_text("poisoned wine")
    expect(phone.locator("#log")).to_contain_text("5 damage")
    assert "spy" not in phone.content() and "poisoned wine" not in phone.content()


@pytest.mark.parametrize("game", GAMES)
def test_the_party_and_the_foes_are_hurt_and_healed_by_tapping(table, game):
    served, page = table("add monster Imp with 10 hp, d12 damage", "mark Avon pinned", game=game)
    avon, most = opened(page, "Avon"), served.sheet("Avon")["max_hp"]
    expect(avon.locator(".effects")).to_have_text("pinned")
    avon.get_by_label("How much").fill("4")
    tap(avon, "Damage")
    expect(avon.locator(".hp")).not_to_have_text(f"HP {most}/{most}")
    hurt = served.sheet("Avon")["hp"]
    expect(avon.get_by_label("How much")).to_be_empty()
    avon.get_by_label("How much").fill("1")
    tap(avon, "Heal")
    expect(avon.locator(".hp")).to_have_text(f"HP {hurt + 1}/{most}")
    tap(avon, "Spotlight")
    expect(avon).to_contain_text("has the spotlight")
    tap(avon, "Sheet")
    expect(page.locator("#log")).to_contain_text("Gear:")

    imp = opened(page, "Imp")
    expect(page.locator("#foes")).to_contain_text("d12 damage")
    tap(imp, "Attack Lux")
    expect(page.locator("#asking")).to_contain_text("Imp:")
    tap(page.locator("#asking"), "Cancel")
    tap(imp, "Remove")
    expect(imp).to_be_hidden()


def test_odds_are_bars_beside_an_open_roll_and_in_the_log(table):
    served, page = table("set Lux str to 16", "Lux hacks and slashes the Ogre")
    odds = page.locator("#asking .odds")
    expect(odds.locator("dt")).to_have_text(["Success", "Partial", "Miss"])
    expect(odds.locator("dd")).to_have_text(["41.7%", "41.7%", "16.7%"])
    success, _, miss = (bar.bounding_box()["width"] for bar in odds.locator("rect").all())
    assert success / miss == pytest.approx(2.5, abs=0.05)
    served.say("that's an eight")
    expect(odds).to_be_hidden()
    enter(page, "odds Lux hacks and slashes")
    expect(page.locator("#log .odds dd")).to_have_text(["41.7%", "41.7%", "16.7%"])


def test_a_procedure_shows_its_steps_and_any_open_question_can_be_answered(table):
    _, page = table("create a character named Omar", "Lux defies danger with dex")
    making = page.locator(".open", has=page.get_by_label("Steps"))
    step = making.locator("[aria-current=step]")
    expect(step).to_have_text("Playbook")
    making.get_by_role("button", name="Thief").click()
    expect(step).to_have_text("Stats")
    expect(page.locator("#log .spoken").last).to_have_text("GM thief")
    tap(making, "Back")
    expect(step).to_have_text("Playbook")
    tap(making, "Cancel")
    expect(making).to_be_hidden()
    tap(page.locator("#asking"), "Squire rolls")
    expect(page.locator("#log .roll")).to_contain_text("Lux, Defy Danger")


def test_an_offer_is_taken_and_a_rule_overruled_with_one_tap(table):
    served, page = table("Lux makes a dex save", "rolled 3", game="survival")
    page.get_by_role("button", name="Lux: Reroll").click()
    expect(page.locator("#party")).to_contain_text("1 stress")
    served.say("cancel", "set Lux coins to 0")
    enter(page, "Lux buys a rope")
    tap(page, "Do it anyway")
    expect(page.locator("#log .spoken").last).to_have_text("GM anyway")
    expect(page.locator("#log .entry").last).to_contain_text("rope")


def test_the_review_places_moves_and_takes_back_and_its_numbers_stay(table):
    heard = ("Avon takes 3 damage", "give me a parley", "that's a five")
    served, page = table("end scene")
    overhear(served, *heard)
    entries = page.locator("#review li")
    blow, roll = (entries.filter(has_text=words) for words in (heard[0], heard[2]))
    expect(entries.first).to_contain_text("Whose?")
    tap(blow, "Take back")
    expect(entries).to_have_count(1)
    assert served.sheet("Avon")["hp"] == served.sheet("Avon")["max_hp"]
    expect(roll.locator(".number")).to_have_text("2")
    tap(roll, "Avon")
    expect(roll).to_contain_text("Avon XP")
    roll.get_by_text("It was…").click()
    tap(roll, "Brianne")
    expect(roll).to_contain_text("Brianne XP")
    assert [served.sheet(name)["xp"] for name in ("Avon", "Brianne")] == [0, 1]


@pytest.mark.parametrize(
    ("heard", "label", "outcome"),
    [
        (("lux give me a roll", "that's a ten"), "Spout Lore", "Lux's Spout Lore: 10"),
        (("lux roll your damage", "that's a five"), "Imp", "Imp HP 9"),
    ],
)
def test_the_review_is_told_a_move_or_a_target(table, heard, label, outcome):
    served, page = table("add monster Imp with 9 hp")
    overhear(served, *heard)
    tap(page.locator("#review"), label)
    expect(page.locator("#review")).to_contain_text(outcome)


def test_places_fronts_and_clocks_move_on_by_tapping(table):
    _, page = table(*PREP, "remove the Ogre", "we enter the gatehouse")
    place, threats = page.locator("#place"), page.locator("#threats")
    expect(place).to_contain_text("a tunnel")
    place.get_by_text("Go to…").click()
    tap(place, "2 Sump")
    expect(place).to_contain_text("black water")
    expect(page.locator("#foes .standing")).to_have_count(2)
    expect(page.locator("#foes .nature")).to_have_count(1)
    tap(place, "Leave")
    expect(place).not_to_contain_text("black water")

    tap(threats, "Tick Alarm")
    expect(threats.get_by_role("img", name="1 of 4")).to_be_visible()
    tap(threats, "Untick Alarm")
    expect(threats.get_by_role("img", name="0 of 4")).to_be_visible()
    expect(threats).to_contain_text("Next: the well is fouled")
    threats.get_by_role("button", name="Grey Hand").click()
    expect(threats).to_contain_text("Next: the duke dies")
    tap(threats, "The Long Thaw")
    expect(page.locator("#log")).to_contain_text("[x] 1 the well is fouled")


def test_survival_has_a_clock_light_and_a_turn_order(table):
    lines = ("we enter the dungeon", "Lux lights a torch", "add 2 bandits")
    served, page = table(*lines, game="survival")
    time = page.locator("#time")
    expect(time).to_contain_text("dungeon, dim")
    expect(time).to_contain_text("Lux's torch burns until day 1, 07:00")
    tap(time, "+ Turn")
    expect(time).to_contain_text("Day 1, 06:10")
    tap(time, "Initiative")
    expect(page.locator("#asking .question")).to_have_count(2)
    served.say("19", "19")
    tap(time, "Lux is done")
    expect(time).to_contain_text("Lux has acted")
    tap(time, "Next side")
    expect(time.locator("[aria-current]")).to_have_text("Enemies")
    expect(time.get_by_role("button", name="Bandit 2 is done")).to_be_visible()
    tap(time, "End combat")
    expect(time.get_by_role("button", name="+ Hour")).to_be_visible()


def test_the_gm_removes_a_seat(table, screen):
    served, page = table()
    phone = screen(served, "Lux")
    tap(page, "Remove Lux's seat")
    expect(phone.locator("#log")).to_have_count(0)
    expect(page.locator("#seated")).not_to_contain_text("Lux")
    assert served.join("Lux")


def test_the_gm_undoes_one_players_line_and_keeps_what_came_after(table):
    served, page = table("Ben plays Lux")
    served.say("defy danger with dex, 4", token=served.join("Ben"))
    served.say("Avon takes 3 damage")
    tap(page, "Undo Ben's last line")
    expect(page.locator("#log")).to_contain_text("Took back")
    assert (served.sheet("Lux")["xp"], served.sheet("Avon")["hp"]) == (0, 13)


def test_sharing_shows_the_way_in_and_hides_the_rest(table):
    served, page = table()
    url = f"http://{NETWORK}:{served.port}"
    assert served.code not in page.content()
    tap(page, "Share")
    way_in = page.get_by_role("dialog")
    expect(way_in).to_contain_text(f"{url} {served.code}")
    expect(way_in).to_contain_text("not encrypted")
    assert way_in.bounding_box() == {"x": 0, "y": 0, **page.viewport_size}
    path = way_in.get_by_role("img", name="QR code").locator("path").get_attribute("d")
    rows = enumerate(segno.make_qr(f"{url}/#join={served.code}").matrix_iter())
    dark = {(str(x), str(y)) for y, row in rows for x, is_dark in enumerate(row) if is_dark}
    assert set(re.findall(r"M(\d+) (\d+)", path)) == dark
    assert serious_faults(page) == []
    page.keyboard.press("Escape")
    expect(way_in).to_be_hidden()
    tap(page, f"Code {served.code}")
    expect(way_in).to_be_visible()


def test_an_empty_table_says_how_to_begin(serve, screen):
    page = screen(serve())
    tap(page, "Add the ready-made party")
    expect(page.locator("#party")).to_contain_text("Brianne")


def test_it_can_be_played_from_the_keyboard(table):
    served, page = table("Lux defies danger with dex")
    keys, roll = page.keyboard, page.get_by_role("button", name="Squire rolls")
    keys.press("Shift+Tab")
    keys.press("Shift+Tab")
    expect(roll).to_be_focused()
    keys.press("Enter")
    expect(page.locator("#log .roll")).to_be_visible()
    keys.type("set Lux hp to 9\n")
    expect(page.locator("#party")).to_contain_text("HP 9/")
    for key in ("Tab", "Tab", "Tab", "Enter"):  # past Say and the wing, to the first sheet
        keys.press(key)
    served.say("Lux heals 1")
    expect(page.locator("#party")).to_contain_text("HP 10/")
    expect(page.locator("#party details[open] summary")).to_be_focused()


@pytest.mark.parametrize("game", GAMES)
def test_a_full_screen_can_be_read_and_touched_at_any_size(table, game):
    name = "Sir <b>Bartholomew</b> of the Extraordinarily Long Name"
    roll = "Lux makes a dex save" if game == "survival" else "Lux defies danger with dex"
    heard = [f"heard: {one} takes 1 damage" for one in ("Avon", "Lux")]
    served, page = table(
        *PREP, "we enter the gatehouse", f"note {name}", *heard, roll, "rolled 8",
        "create a character named Omar", roll, game=game,
    )  # fmt: skip
    served.join("Lux")
    expect(page.locator("#log")).to_contain_text(name)
    page.evaluate("document.querySelectorAll('details').forEach((one) => (one.open = true))")
    page.keyboard.type("Lu")
    expect(page.get_by_role("option", name="Lux")).to_be_visible()
    assert serious_faults(page) == []
    for width, height in ((1280, 800), (1024, 768), (768, 1024), (360, 740)):
        page.set_viewport_size({"width": width, "height": height})
        assert small_targets(page) == sideways_scrolls(page) == []
