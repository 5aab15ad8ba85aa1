"""A GM and two phones at once, in real Chromium."""

import re

import pytest
from playwright.sync_api import expect

from tests.helpers import GAMES, OGRE
from tests.web.conftest import PHONE
from tests.web.looks import serious_faults, sideways_scrolls, small_targets

PAGES = ("Moves", "Sheet", "Gear", "Party", "Notes", "Log")
HOSTILE = "<img src=x onerror=alert(1)>"

expect.set_options(timeout=20_000)


class Phone:
    def __init__(self, page):
        self.page, self.asked, self.log = page, page.locator("#asked"), page.locator("#log")

    def open(self, name):
        self.page.locator("nav").get_by_role("button", name=name).tap()

    def tap(self, name):
        """Waits for Squire's reply."""
        with self.page.expect_response("**/api/say"):
            self.page.get_by_role("button", name=name, exact=True).first.tap()

    def type(self, label, words):
        field = self.page.get_by_label(label, exact=True)
        field.fill(words)
        with self.page.expect_response("**/api/say"):
            field.press("Enter")

    def throw(self, *faces):
        for die, face in enumerate(faces, 1):
            self.asked.locator(f"[name=die{die}][value='{face}']").tap()

    def pick_the_first(self):
        """Answers what is asked with its own buttons. False when nothing is."""
        question = self.asked.locator(".question").first
        if not question.count():
            return False
        key, boxes = question.get_attribute("data-asked"), question.get_by_role("checkbox")
        if boxes.count():
            most = int(question.locator("[data-most]").get_attribute("data-most"))
            for box in boxes.all()[:most]:
                box.tap()
            question.get_by_role("button", name="Take these").tap()
        else:
            question.locator(".options button, .ways button").first.tap()
        expect(self.asked.locator(f"[data-asked='{key}']")).to_have_count(0)
        return True

    def looks_right(self):
        assert small_targets(self.page) == []
        assert sideways_scrolls(self.page) == []
        assert serious_faults(self.page) == []


@pytest.fixture
def newcomer(browser):
    """Types the code, and a name that no sheet has. A page's errors fail the test."""
    contexts, errors = [], []

    def join(served, name):
        contexts.append(browser.new_context(**PHONE))
        page = contexts[-1].new_page()
        page.on("pageerror", errors.append)
        page.goto(served.url)
        page.get_by_label("The table's code").fill(served.code.lower())
        page.get_by_role("button", name="Join").tap()
        page.get_by_label("Your own name").fill(name)
        page.get_by_role("button", name="Sit down").tap()
        expect(page.locator("#who h1")).to_have_text(name, ignore_case=True)
        return Phone(page)

    yield join
    for context in contexts:
        context.close()
    assert errors == []


def gm_says(gm, line):
    field = gm.locator("#line")
    field.fill(line)
    with gm.expect_response("**/api/say"):
        field.press("Enter")


def test_an_evening(serve, screen, newcomer):
    served = serve("classic")
    gm, ann, ben = screen(served), newcomer(served, "Ann"), newcomer(served, "Ben")

    # Both make a character at once.
    for phone, name, playbook in ((ann, "Lux", "Fighter"), (ben, "Avon", "Wizard")):
        phone.type("Your character's name", name)
        phone.asked.get_by_role("button", name=re.compile(f"^{playbook}")).tap()
        expect(phone.asked).to_contain_text("which gets")
    ann.looks_right()
    while any([ann.pick_the_first(), ben.pick_the_first()]):
        pass
    expect(ann.page.locator("#who h1")).to_have_text("Lux")
    expect(ben.page.locator("#who h1")).to_have_text("Avon")
    assert served.sheet("Avon")["playbook"] == "wizard"

    # A fight, with real dice and with Squire's.
    gm_says(gm, "add monster Ogre with 40 hp, 1 armor, d8 damage")
    ann.tap("Hack and Slash: At Ogre")
    ann.throw(6, 4)
    for page in (ann.page, ben.page, gm):
        expect(page.locator("#log .sum").last).to_have_text(re.compile(r"6\s+4\s+\+2 STR\s+= 12"))
    expect(ben.asked).to_be_empty()
    ann.looks_right()
    ann.tap("Squire rolls")
    expect(ben.log).to_contain_text(re.compile(r"Ogre: \d+ damage"))
    assert served.sheet("Ogre")["hp"] < 40

    # Last Breath, across a restart.
    gm_says(gm, "Avon takes 40 damage")
    expect(ben.asked).to_contain_text("Last Breath")
    served.stop()
    expect(ben.page.locator("#notice")).to_contain_text("Out of date")
    served.start()
    for page in (ann.page, ben.page, gm):
        expect(page.locator("body")).not_to_have_class(re.compile("stale"))
    ben.throw(5, 6)
    expect(ann.log).to_contain_text("Avon, Last Breath")
    assert served.sheet("Avon")["status"] == "stable"

    # A level up.
    gm_says(gm, "Lux marks 8 xp")
    ann.open("Sheet")
    ann.tap("Level up")
    expect(ann.asked).to_contain_text("level 2")
    while ann.pick_the_first():
        pass
    expect(ann.page.locator("#sheet")).to_contain_text("Level 2 Fighter")
    expect(gm.locator("#log")).to_contain_text("level 2")


@pytest.mark.parametrize("game", GAMES)
def test_every_page_is_fit_for_a_phone(serve, screen, game):
    served = serve(game)
    served.say("add the ready-made party", "Lux takes 2 damage", "note: the bridge is out")
    served.say("give Lux 20 coins", f"rename Avon to {'W' * 30}")
    served.say("Lux makes a str save" if game == "survival" else "Lux spouts lore")
    phone = Phone(screen(served, "Lux"))
    phone.page.evaluate("document.querySelectorAll('details').forEach((one) => (one.open = true))")
    for name in PAGES:
        phone.open(name)
        phone.looks_right()


def test_joining_is_fit_for_a_phone_and_a_taken_seat_cannot_be_picked(serve, screen):
    served = serve()
    served.say("add Lux the fighter", "add Avon the wizard")
    served.join("Lux")
    page = screen(served, "Avon")
    Phone(page).open("Party")
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Give up").tap()
    expect(page.get_by_role("button", name="Avon", exact=True)).to_be_visible()
    page.reload()
    page.get_by_label("The table's code").fill("WRONG")
    page.get_by_role("button", name="Join").tap()
    expect(page.locator("#notice")).to_contain_text("code")
    page.get_by_label("The table's code").fill(served.code)
    page.get_by_role("button", name="Join").tap()
    expect(page.get_by_role("button", name="Lux")).to_be_disabled()
    expect(page.get_by_role("button", name="Avon")).to_be_enabled()
    Phone(page).looks_right()


def test_gear_notes_the_recap_and_taking_back(serve, screen):
    served = serve("unlimited")
    served.say("add Lux the fighter", "add Avon the wizard", "give Lux 5 rations and 40 coins")
    lux, avon = Phone(screen(served, "Lux")), Phone(screen(served, "Avon"))
    lux.open("Gear")
    lux.page.get_by_label("What to buy").select_option("shield")
    lux.tap("Buy")
    expect(lux.page.locator("#who")).to_contain_text(re.compile(r"armor\s+1"))
    lux.tap("Stow Shield")
    expect(lux.page.locator("#who")).to_contain_text(re.compile(r"armor\s+0"))
    rations = lux.page.locator("#gear .card", has_text="Rations")
    rations.locator("summary").tap()
    rations.get_by_label("How many").first.fill("2")
    lux.tap("Rations: Give to Avon")
    expect(avon.page.locator("#gear")).to_contain_text("2 left")
    lux.tap("Take back")
    expect(rations).to_contain_text("5 left")

    lux.open("Notes")
    lux.page.get_by_label("A note of your own").fill("half a thought")
    served.say("note: the bridge is out")
    expect(lux.page.locator("#notes")).to_contain_text("the bridge is out")
    expect(lux.page.get_by_label("A note of your own")).to_have_value("half a thought")
    lux.type("A note of your own", "Avon lies; Lux takes 3 damage")
    expect(lux.page.locator("#notes")).to_contain_text("Avon lies; Lux takes 3 damage")
    expect(lux.page.get_by_label("A note of your own")).to_have_value("")
    lux.open("Log")
    lux.type("Type a line", "I take 2 damage")
    expect(avon.log).to_contain_text("Lux: 2 damage")
    assert "Avon lies" not in avon.page.content()
    lux.tap("Recap")
    expect(lux.log.locator("> li").last).to_contain_text("the bridge is out")
    lux.open("Notes")
    lux.tap("Remove note 1")
    expect(lux.page.locator("#notes")).not_to_contain_text("Avon lies")


def test_a_page_says_to_tap_where_the_terminal_says_to_type(serve, screen):
    served = serve("survival")
    served.say("add Lux with str 3 dex 2 con 3", "guide on")
    page = screen(served)
    served.say("Lux makes a dex save", "dice 1")
    expect(page.locator("#log")).to_contain_text("An offer comes as a button")
    expect(page.locator("#log")).not_to_contain_text("Type its letter")


def test_a_second_touch_or_a_lost_reply_plays_a_tap_once(serve, screen):
    served = serve()
    served.say("add Lux the fighter", "give Lux 5 rations")
    lux, sent = Phone(screen(served, "Lux")), []

    def lose_the_first_reply(route):
        sent.append(route.fetch())
        route.fulfill(response=sent[-1]) if sent[1:] else route.abort()

    lux.open("Gear")
    lux.page.route("**/api/say", lose_the_first_reply)
    with lux.page.expect_response("**/api/say"):
        lux.page.get_by_role("button", name="Use Rations").dblclick()
    assert (len(sent), served.sheet("Lux")["rations"]) == (2, 4)


def test_a_tap_on_a_question_that_has_changed_does_nothing_and_says_so(serve, screen):
    served = serve()
    served.say("add Lux the fighter", "Lux spouts lore")
    lux = Phone(screen(served, "Lux"))

    def too_late(route):
        served.say("cancel", "Lux discerns realities")
        route.continue_()

    lux.page.route("**/api/say", too_late)
    lux.tap("Squire rolls")
    expect(lux.page.locator("#latest")).to_contain_text("Nothing was done")
    expect(lux.asked).to_contain_text("Discern Realities")


def test_several_villagers_on_one_phone_and_a_small_first_load(serve, browser):
    served = serve("unlimited")
    served.say("roll 4 villagers each for Ann, Ben and Cat", OGRE)
    served.say(*["roll 2d6", "note: the road goes on and on"] * 50)
    sizes = []
    with browser.new_context(**PHONE) as context:
        page = context.new_page()
        page.on("response", lambda response: sizes.append(len(response.body())))
        page.on("websocket", lambda ws: ws.on("framereceived", lambda one: sizes.append(len(one))))
        page.goto(f"{served.url}/#join={served.code}")
        page.get_by_role("button", name="Ann").tap()
        expect(page.locator("[data-shows]")).to_have_count(4)
        assert 50_000 < sum(sizes) < 150_000

        first = page.locator("#who h1:visible").inner_text()
        page.locator("[data-shows]").nth(2).tap()
        expect(page.locator("#who h1:visible")).not_to_have_text(first)
        ann, third = Phone(page), page.locator("#who h1:visible").inner_text()
        ann.tap("Roll Spout Lore")
        expect(ann.asked).to_contain_text(f"{third}: Spout Lore")
        ann.looks_right()


def test_hostile_names_stay_text(serve, newcomer):
    served = serve()
    eve = newcomer(served, HOSTILE)
    eve.type("Your character's name", '"><b id=owned>Bob')
    expect(eve.asked).to_contain_text("<b id=owned>")
    served.say("random for the rest", f"note: <script>alert(2)</script>{HOSTILE}")
    served.say('add monster "<i id=owned>Rat" with 3 hp')
    eve.open("Notes")
    eve.type("A note of your own", f"{HOSTILE} {{text}} {{{{ 7 * 7 }}}}")
    expect(eve.page.locator("#notes")).to_contain_text(f"{HOSTILE} {{text}} {{{{ 7 * 7 }}}}")
    expect(eve.page.locator("#notes")).to_contain_text("<script>alert(2)</script>")
    assert eve.page.locator("#screen :is(img, script, #owned)").count() == 0
    eve.open("Moves")
    eve.tap("Roll Spout Lore")
    expect(eve.asked).to_contain_text("Bob: Spout Lore")


def test_the_log_stays_at_its_end_when_a_roll_takes_room(serve, screen):
    served = serve()
    served.say("add Lux the fighter", *(f"note the {n}th bell is out" for n in range(4, 24)))
    lux = Phone(screen(served, "Lux"))
    lux.open("Log")
    lux.type("Type a line", "I defy danger with dex")
    expect(lux.asked).to_contain_text("Defy Danger")
    lux.page.wait_for_function(
        "main => main.scrollHeight - main.scrollTop - main.clientHeight < 2",
        arg=lux.page.locator(".phone > main").element_handle(),
        timeout=5000,
    )
