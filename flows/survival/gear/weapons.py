"""Taking a weapon in hand, and letting go of one that is thrown."""

from flows.survival.play import SurvivalPlay
from models.bookkeeping.inventory import stow
from models.events import noted
from models.rulebook.gear import Item
from models.survival import clock, hands
from models.survival.saves import Strike
from models.survival.sheet import SurvivalSheet


def note_weapons(play: SurvivalPlay, sheet: SurvivalSheet) -> None:
    sheet = play.campaign.sheets[sheet.id]
    held = [item.id for item in sheet.gear if hands.is_weapon(item)]
    had = tuple(dict.fromkeys((*sheet.weapons_had, *held)))
    play.campaign.update(sheet, weapons_had=had, wielding=sheet.wielding * (sheet.wielding in held))


def set_stowed(play: SurvivalPlay, sheet: SurvivalSheet, item: Item, *, stowed: bool) -> None:
    """Move one of a carried item into the pack, or out of it."""
    if item.stowed != stowed:
        list(stow(play.campaign, sheet, item, -1))
        list(stow(play.campaign, sheet, item.but(stowed=stowed), 1))


def grip(play: SurvivalPlay, sheet: SurvivalSheet, weapon: Item) -> None:
    """Say so if the shield goes out of use, or comes back into it."""
    before = play.campaign.sheets[sheet.id]
    if weapon in before.gear:
        set_stowed(play, sheet, weapon, stowed=False)
    elif weapon.two_handed:  # it is on paper, so only the shield can show the change
        for shield in hands.ready(before, "shield"):
            set_stowed(play, sheet, shield, stowed=True)
    after = play.campaign.update(sheet, wielding=weapon.id)
    if hands.shields(before) != hands.shields(after):
        note = "shield_back" if hands.shields(after) else "hands_full"
        play.tell(noted(note, who=sheet.who, item=weapon.name, ac=play.view(after).defence.value))


def follow_through(play: SurvivalPlay, strike: Strike) -> None:
    """Comes last in an attack, whose roll and damage are worked out from the gear."""
    if strike.weapon and strike.thrown and not strike.is_shot:
        _let_go(play, strike.sheet, strike.weapon)
    elif strike.weapon:
        grip(play, strike.sheet, strike.weapon)


def _let_go(play: SurvivalPlay, sheet: SurvivalSheet, weapon: Item) -> None:
    if weapon in play.campaign.sheets[sheet.id].gear:
        note_weapons(play, sheet)
        list(stow(play.campaign, sheet, weapon, -1))
        sheet = play.campaign.sheets[sheet.id]
        play.campaign.update(sheet, thrown=(*sheet.thrown, weapon.but(stowed=False, quantity=1)))
        left = sum(i.quantity for i in sheet.gear if i.id == weapon.id)
        play.tell(noted("left_the_hand", who=sheet.who, item=weapon.name, left=left))
        if "lit" in weapon.tags:
            play.tell(noted("light_now", light=clock.LIGHT_LEVELS[clock.light(play.campaign)]))
