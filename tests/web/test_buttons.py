"""Every button's line is read as its label promises."""

import re
from html import unescape
from itertools import product

import pytest

from models.input import Input
from models.words import slug
from tests.helpers import DW_GAMES, GAMES, GM, seated
from tests.web.tapping import asked, lines, panels


def table(game):
    if game != "survival":
        return seated(game)
    gm = GM(game)
    gm.say("add Lux with str 3 dex 2 con 3", "add Avon with str 1 dex 4 con 2")
    gm.say("add monster Ogre with 10 hp, ac 10, d8 damage")
    return gm


def rewrite(gm, name, **fields):
    """No line would give one character everything."""
    (sheet,) = (one for one in gm.ledger.campaign.sheets.values() if one.name == name)
    gm.table._session.record("setting up", lambda play: play.campaign.update(sheet, **fields))


def tap(gm, line, player="Lux"):
    """The one intent that the line is read as, and the reply. The table is then put back."""
    head = gm.ledger.file.head
    reply = gm.table.say(line, speaker=player)
    if gm.ledger.file.head != head:
        gm.say("undo")
    assert reply.status != "suggested" and len(reply.intents) == 1, f"{line}: {reply.text}"
    assert reply.intents[0].get("actors") == [player], f"{line}: {reply.intents}"
    return reply.intents[0], reply


def aimed_at(line):
    return re.findall(r" (Ogre|Avon|Brianne|Lux)\b", line)


def cards(gm, panel):
    """The lines of each card, by its name."""
    found = re.findall(r'<li class="card">.*?</li>', panels(gm, "Lux")[panel], re.DOTALL)
    return {unescape(re.search("<b>(.*?)</b>", card)[1]): lines(card) for card in found}


@pytest.mark.parametrize("game", DW_GAMES)
def test_every_move(game):
    gm = table(game)
    book, buttonless = gm.ledger.game.book, []
    for move in book.moves.values():
        rewrite(gm, "Lux", moves=() if move in book.common_moves else (move.id,))
        said = cards(gm, "moves")[move.name]
        buttonless += [] if said or move.is_passive or move.kind == "skill" else [move.id]
        for line in said:
            intent, _ = tap(gm, line)
            assert book.moves[intent["move"]].name == move.name, line
            assert intent.get("targets", []) == aimed_at(line), line
    called_otherwise = {"cast_a_spell", "last_breath", "make_camp", "end_of_session"}
    assert {*buttonless} - called_otherwise == {"undertake_a_perilous_journey"}


def test_a_move_whose_name_others_share_is_ones_own():
    gm = table("classic")
    book = gm.ledger.game.book
    rewrite(gm, "Lux", moves=("paladin_human",))
    _, reply = tap(gm, cards(gm, "moves")["Human"][0])
    assert book.moves["paladin_human"].text in reply.text


def test_every_spell():
    gm, cast = table("classic"), set()
    spells = {spell.name: spell.id for spell in gm.ledger.game.book.spells.values()}
    for source in ("prepare_spells", "commune"):
        rewrite(gm, "Lux", moves=("cast_a_spell", source), level=10)
        for name, said in cards(gm, "moves").items():
            for line in (line for line in said if " casts " in line):
                intent, reply = tap(gm, line)
                assert (reply.status, intent["options"]) == ("asked", [spells[name]]), line
                assert intent.get("targets", []) == aimed_at(line), line
                cast.add(name)
    assert cast == {*spells}


@pytest.mark.parametrize("game", DW_GAMES)
def test_each_pool_is_spent_though_others_have_its_name(game):
    gm = table(game)
    having = [move for move in gm.ledger.game.book.moves.values() if move.pool]
    full = {move.pool.id: 2 for move in having}
    rewrite(gm, "Lux", moves=tuple(move.id for move in having), pools=full)
    said = [line for line in lines(panels(gm, "Lux")["moves"]) if " spends " in line]
    gm.say("Lux deals damage to the Ogre", "5")  # which one of them rolls again
    full = gm["Lux"].pools
    for move, line in zip(having, said, strict=True):
        reply = gm.table.say(line, speaker="Lux")
        assert gm["Lux"].pools[move.pool.id] == full[move.pool.id] - 1, f"{line}: {reply.text}"
        gm.say("undo")


COMMANDS = {
    "uses": "use", "hands": "give", "drops": "drop", "lights": "light",
    "draws": "don", "puts": "don", "stows": "don", "takes": "don",
}  # fmt: skip


@pytest.mark.parametrize("game", GAMES)
def test_every_item(game):
    gm = table(game)
    items = [i for i in gm.ledger.game.book.items.values() if not (i.service or i.carries)]
    for item, stowed in product(items, (False, True)):
        rewrite(gm, "Lux", gear=(item.in_pack(2).but(stowed=stowed),))
        _, said = cards(gm, "gear").values()
        for line in said[-1:] if stowed else said:
            intent, reply = tap(gm, line)
            verb = line.split()[1]
            goods = [good["item"] for good in intent.get("goods", ())] or [intent["item"]]
            assert (intent["name"], goods) == (COMMANDS[verb], [item.id]), line
            assert intent.get("targets", []) == aimed_at(line), line
            assert ("off" in intent.get("tags", ())) == (verb in ("stows", "takes")), line
            assert reply.status != "refused" or "does not have" in reply.text, line


@pytest.mark.parametrize("game", GAMES)
def test_everything_on_the_price_list(game):
    gm = table(game)
    ids = {item.name: item.id for item in gm.ledger.game.book.items.values()}
    said = lines(panels(gm, "Lux")["gear"])
    assert len(said) > 30
    for line in said:
        intent, _ = tap(gm, line)
        assert intent["name"] == "buy"
        assert intent["goods"] == [{"item": ids[line.removeprefix("Lux buys ")]}]


def test_coins_and_things_that_the_gm_made_up():
    gm = table("classic")
    gm.say("give Lux 30 coins", "give Lux a bone knife (hand, +1 damage, 1 weight)")
    gm.say("give Lux 3 moon pearls")
    for line in lines(panels(gm, "Lux")["gear"], count="2"):
        if "Avon" in line:
            gm.table.say(line, speaker="Lux")
    assert gm["Avon"].coins == 2
    assert sorted(gm["Avon"].gear.values()) == [1, 2]


def test_a_crossbow_is_reloaded():
    gm = table("classic")
    gm.say("give Lux a crossbow and arrows")
    rewrite(gm, "Lux", unloaded=("crossbow",))
    intent, reply = tap(gm, cards(gm, "gear")["Crossbow"][-1])
    assert (intent["name"], reply.status) == ("reload", "done")


@pytest.mark.parametrize(("light", "lit"), [("Torch", "Lit torch"), ("Lamp", "Lit oil flask")])
def test_a_flame_is_lit_handed_over_and_put_out(light, lit):
    gm = table("survival")
    gm.say("give Lux a tinderbox, a torch, a lamp and an oil flask")
    gm.table.say(cards(gm, "gear")[light][-1], speaker="Lux")
    tapped = [tap(gm, line) for line in cards(gm, "gear")[lit]]
    assert [(intent["name"], reply.status) for intent, reply in tapped] == [
        ("hand_flame", "done"),
        ("douse", "done"),
    ]


def test_attacks_saves_and_deeds_where_there_are_no_moves():
    gm = table("survival")
    weapons = [i for i in gm.ledger.game.book.items.values() if {"melee", "ranged"} & {*i.tags}]
    for weapon in weapons:
        rewrite(gm, "Lux", gear=(weapon.in_pack(1),))
        (line,) = cards(gm, "moves")[f"Attack: {weapon.name}"]
        intent, reply = tap(gm, line)
        assert (intent["item"], intent["targets"], reply.status) == (weapon.id, ["Ogre"], "asked")
    others = [tap(gm, line)[0] for line in lines(panels(gm, "Lux")["moves"])[1:]]
    assert [intent.get("stat", intent["name"]) for intent in others] == [
        *("str", "dex", "con"),
        *("hide", "search", "forage"),
    ]


def answer(gm, key, line):
    return gm.table._host.say(Input(line, "Lux", asked=key))


@pytest.mark.parametrize("how", ["", " with advantage"])
def test_every_throw_of_the_dice(how):
    gm = table("unlimited")
    gm.say(f"Lux spouts lore{how}")
    ((key, said),) = asked(gm, "Lux").items()
    throws = [line for line in said if line.startswith("rolled")]
    assert len(throws) == (216 if how else 36)
    for line in throws:
        assert answer(gm, key, line).roll["dice"] == [*map(int, re.findall(r"\d", line))]
        gm.say("undo")


def test_a_lone_die_has_the_modifier_added():
    gm = table("survival")
    gm.say("Lux makes a str save")
    ((key, said),) = asked(gm, "Lux").items()
    for face, line in enumerate(said[:20], 1):
        assert answer(gm, key, line).roll["total"] == face + 3
        gm.say("undo")


@pytest.mark.parametrize("game", GAMES)
def test_each_option_of_a_new_character_is_the_one_that_is_taken(game):
    gm, met = table(game), 0
    gm.table.say("create a character named Omar", speaker="Lux")
    while open_now := asked(gm, "Lux"):
        question = gm.ledger.table.questions[0]
        numbered = [line for line in open_now[question.key] if line.isdigit()]
        for line in numbered:
            reply = answer(gm, question.key, line)
            assert reply.intents[0]["options"] == [slug(question.options[int(line) - 1].label)]
            if reply.status != "refused":
                gm.say("undo")
            met += 1
        assert answer(gm, question.key, "random").status != "refused"
    assert met > 10
    assert "Omar" in gm.sheets


def test_a_journeys_job_is_taken_from_ones_own_seat():
    gm = table("classic")
    gm.say("we undertake a perilous journey of 3 days")
    ((key, said),) = asked(gm, "Lux").items()
    assert said == ["1", "2", "3"]
    answer(gm, key, "2")
    assert "Lux: Scout" in panels(gm, "Lux")["asked"]


def test_an_offer_is_taken_or_passed_up():
    gm = table("classic")
    gm.say("Lux hacks and slashes the Ogre", "11")
    key, (yes, no) = [*asked(gm, "Lux").items()][-1]
    assert answer(gm, key, no).offers == []
    gm.say("undo")
    assert "d10+d6" in answer(gm, key, yes).question["dice"].replace("1d", "d")


def test_a_player_with_nobody_left_rolls_up_villagers():
    gm = GM("unlimited")
    gm.say("roll 1 villager for Ann")
    gm.say(f"{next(iter(gm.sheets))} dies")
    (line,) = lines(panels(gm, "Ann")["moves"])
    assert gm.table.say(line, speaker="Ann").status == "done"
    assert panels(gm, "Ann")["who"].count("data-shows") == 3


def test_help_that_is_tapped_in_joins_a_roll_that_is_still_open():
    gm = table("classic")
    gm.say("Avon spouts lore")
    gm.table.say(cards(gm, "moves")["Aid or Interfere"][1], speaker="Lux")
    for line in ("rolled 6 and 5", "1"):
        (key,) = asked(gm, "Lux")
        answer(gm, key, line)
    assert "roll 2d6+3" in panels(gm, "Avon")["asked"]


@pytest.mark.parametrize("name", ["Will", "Hope", "Old Tom", "Zoë d'Arc", "Scout", "Dagger", "May"])
def test_a_name_that_is_also_a_word_still_acts(name):
    gm = GM("classic")
    gm.say(f'add "{name}" the fighter', "add Avon the wizard", "add 2 goblins")
    rewrite(gm, name, gear=(gm.ledger.game.book.items["rations"].in_pack(3),))
    shown = panels(gm, name)
    for line in lines(shown["moves"] + shown["gear"].partition("<h2>Buy")[0]):
        intent, _ = tap(gm, line, name)
        assert all(target in line for target in intent.get("targets", ())), line
        assert ("Goblin" in line or "Avon" in line) == ("targets" in intent), line
