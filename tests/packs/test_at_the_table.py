"""Packs in play: using, replacing and dropping them, and surviving bad ones."""

import shutil

import pytest

from tests.helpers import GM, ROOT, seated

EXAMPLE = ROOT / "docs" / "packs" / "lamplighter.yaml"
RALLY = "moves:\n  Rally: {kind: basic, roll: cha, phrases: [rallies], examples: [Lux rallies]}"


def test_the_example_plays_after_its_file_is_gone(tmp_path):
    copy = shutil.copy(EXAMPLE, tmp_path / "My Rules.yaml")
    with seated("unlimited", tmp_path / "campaign.squire") as gm:
        gm.say(f'use pack "{copy}"', "add Wren the lamplighter")
        copy.unlink()
        gm.reopen()
        gm.say("Wren trims her wick", "10", "Wren learns Soot Cloak", "add 2 wick moths")
        assert (gm["Wren"].pools["oil"], gm["Wren"].armor, gm["Wick Moth 2"].hp) == (3, 1, 4)
        assert "dazzled" in gm.say("Wren dazzles the Ogre", "10").text
        assert "Playbooks: Lamplighter" in gm.say("packs").text


@pytest.mark.parametrize("seed", range(3))
def test_the_example_playbook_can_be_created_and_levelled(seed):
    with seated(seed=seed) as gm:
        gm.say(f"use pack {EXAMPLE}", "create a lamplighter named Wren")
        gm.finish()
        gm.say("set Wren xp 11", "Wren levels up")
        gm.finish()
        assert gm["Wren"].level == 2


def test_the_barest_playbook_can_be_created_and_levelled(gm, write):
    gm.say(
        f"use pack {write('playbooks: {Cook: {hp: 9, load: 9, damage: d4, advanced: [armored]}}')}"
    )
    gm.say("create a cook named Wren")
    gm.finish()
    gm.say("set Wren xp 11", "Wren levels up")
    gm.finish()
    assert gm["Wren"].level == 2


def test_the_rules_follow_undo_redo_and_dropping(gm, write):
    gm.say(f"use pack {write(RALLY)}", "undo")
    gm.refused("Lux rallies")
    gm.say("redo", "Lux rallies")
    gm.refused("drop pack Ours", "Finish or cancel")
    gm.say("8", "drop pack ours")
    gm.refused("Lux rallies")
    gm.refused("plus one")
    gm.say("undo", "Lux rallies")


def test_one_tables_pack_is_not_anothers(gm, write):
    gm.say(f"use pack {write(RALLY + chr(10) + 'monsters: {Goblin: {hp: 50}}')}")
    with seated(gm.game) as other:
        other.refused("Lux rallies")
        other.say("add a goblin")
        assert other["Goblin"].hp == 3


def test_an_entry_replaces_only_the_fields_that_it_gives(gm, write):
    body = "moves: {Volley: {roll: str}}\nmonsters: {Goblin: {hp: 50}}\nitems: {shield: {cost: 1}}"
    gm.say(f"use pack {write(body)}", "add a goblin", "give Lux 1 coin", "Lux buys a shield")
    assert (gm["Goblin"].hp, gm["Goblin"].armor) == (50, 1)
    assert "STR" in gm.say("Lux volleys").text


def test_using_a_pack_again_updates_it(gm, write):
    for hp in (5, 7):
        gm.say(f"use pack {write(f'monsters: {{Blob: {{hp: {hp}}}}}')}")
    assert gm.say("add a blob", "packs").text.count("Ours") == 1
    assert gm["Blob"].hp == 7


def test_what_a_sheet_or_another_pack_needs_stays(unlimited, write):
    more = write("playbooks: {Lamplighter: {hp: 30}}", name="More")
    unlimited.say(f"use pack {EXAMPLE}", f"use pack {more}")
    unlimited.refused("drop pack 1", "builds on Lamplighter")
    unlimited.say("drop pack More", "add Wren the lamplighter")
    unlimited.refused("drop pack Lamplighter", "Wren still has")
    unlimited.refused(f"use pack {write(RALLY, name='Lamplighter')}", "Wren still has")
    unlimited.say("give Lux a storm lantern", "remove Wren", "drop pack Lamplighter", "show Lux")


def test_a_bad_file_changes_nothing(classic, write, tmp_path):
    classic.refused(f"use pack {write('items: {nail: {cots: 1}}')}", "line 3", "cost")
    classic.refused(f"use pack {EXAMPLE}", "is for unlimited")
    classic.refused(f"use pack {tmp_path / 'gone.yaml'}", "Cannot read")
    classic.refused(f"use pack {tmp_path}", "not a file")
    classic.refused(f"use pack {'x' * 900}", "Cannot read")
    classic.refused("drop pack Ours", "no packs")


def test_effects_without_end_refuse_the_line(unlimited, write):
    echo = "{hook: [harmed], do: [heal: {amount: 1}, damage: {amount: 1, by: nobody, to: self}]}"
    unlimited.say(f"use pack {write(f'moves: {{Armored: {{effects: [{echo}]}}}}')}")
    unlimited.refused("Lux takes 1 damage", "setting each other off")


def test_a_fault_that_no_check_foresees_refuses_the_line(unlimited, write):
    move = "moves: {Rally: {kind: basic, success: {do: [run: wear_down nothing]}}}"
    unlimited.say(f"use pack {write(move)}")
    unlimited.refused("Lux rolls rally", "house rule may be at fault")
    unlimited.say("drop pack Ours")


def test_items_in_the_survival_game(write):
    with GM("survival") as gm:
        gm.say("add the ready-made party", f"use pack {write('items: {sled: {weight: 2}}')}")
        name = next(iter(gm.sheets))
        before = gm[name].weight
        gm.say(f"give {name} a sled")
        assert gm[name].weight == before + 2
