# What the ranker can take a typed line to mean, and the plain line that each meaning comes to.
# A part in square brackets is left out unless its slots are filled. Of several lines, the first
# that can be filled is used. `absorbs` lists what a meaning may leave unsaid without doubt.
# lexicon/training/typed/README.md describes each meaning.

move: {deed: true, dungeon_world: "{pc} rolls {move}[ with {stat}][ on {foe}][ on {to}][ with {edge}][ {mod}]"}
melee:
  deed: true
  dungeon_world: "{pc} hacks and slashes[ {foe}][ with the {weapon}][ with {edge}]"
  survival: "{pc} attacks[ {foe}][ with the {weapon}][ with {edge}]"
shoot:
  deed: true
  dungeon_world: "{pc} volleys[ {foe}][ with the {weapon}][ with {edge}]"
  survival: "{pc} shoots[ {foe}][ with the {weapon}][ with {edge}]"
save:
  deed: true
  dungeon_world: "{pc} defies danger[ with {stat}][ with {edge}]"
  survival: "{pc} makes a[ {stat}] save[ with {edge}]"
  absorbs: &risk "not if unless each"
save_str: {deed: true, dungeon_world: "{pc} defies danger with str", survival: "{pc} makes a str save"}
save_dex: {deed: true, dungeon_world: "{pc} defies danger with dex", survival: "{pc} makes a dex save"}
save_con: {deed: true, dungeon_world: "{pc} defies danger with con", survival: "{pc} makes a con save", absorbs: *risk}
save_int: {deed: true, dungeon_world: "{pc} defies danger with int"}
save_wis: {deed: true, dungeon_world: "{pc} defies danger with wis", absorbs: *risk}
save_cha: {deed: true, dungeon_world: "{pc} defies danger with cha"}
discern: {deed: true, dungeon_world: "{pc} discerns realities", survival: "{pc} searches", absorbs: if}
lore: {deed: true, dungeon_world: "{pc} spouts lore", absorbs: if}
parley: {deed: true, dungeon_world: "{pc} parleys[ with {foe}]", absorbs: if unless coins}
defend: {deed: true, dungeon_world: "{pc} defends[ {to}]"}
aid: {deed: true, dungeon_world: "{pc} aids[ {to}]", absorbs: help}
interfere: {deed: true, dungeon_world: "{pc} interferes[ with {to}]"}
cast: {deed: true, dungeon_world: ["{pc} casts {spell}[ on {foe}][ on {to}]", "{pc} casts a spell[ on {foe}][ on {to}]"]}
last_breath: {dungeon_world: "{pc} takes their last breath"}
watch: {dungeon_world: "{pc} takes watch"}
scout: {dungeon_world: "{pc} is the scout"}
trailblazer: {dungeon_world: "{pc} is the trailblazer"}
quartermaster: {dungeon_world: "{pc} is the quartermaster"}
cover: {dungeon_world: "{pc} takes cover"}

total: {plain: "[{pc} ]rolled a {n}", needs: roll, absorbs: num mod dice}
faces: {plain: "[{pc} ]dice {n} and {n2}", needs: roll, absorbs: dice}
die: {plain: "[{pc} ]rolled {n} on the dice", needs: roll, absorbs: not no without dice}
success: {plain: ["{pc} got a success", success], needs: roll}
partial: {plain: ["{pc} got a partial", partial], needs: roll}
miss: {plain: ["{pc} got a miss", miss], needs: roll, absorbs: not no}
roll_dice: "roll {dice}[ with {edge}]"
roll_it: {plain: "roll[ for {pc}]", needs: roll, absorbs: not no}
roll_all: {plain: roll all, needs: roll, absorbs: each others num}
reroll: {survival: "[{pc} ]rerolls", absorbs: num}

hurt:
  plain:
    - "{by} deals {much} damage to {who}[, {pierce} piercing][, {tag}][, {net}][, {scale}][ {extra}]"
    - "{who} takes {much} damage[, {pierce} piercing][, {tag}][, {net}][, {scale}][ {extra}]"
  absorbs: each minus
blow: {plain: "{n} damage[, {pierce} piercing][, {tag}][, {scale}]", needs: blow}
foe_attacks: {deed: true, plain: "{foe} attacks {pc}[, {tag}][, {scale}][ with {edge}]"}
foe_deals: "{foe} deals {much} damage[, {pierce} piercing][, {tag}]"
deal: "{pc} deals damage[ to {foe}][, {tag}][, {scale}][ {extra}]"
heal: {plain: ["{by} heals {who} for {much}", "{who} heals {much}"], absorbs: each}
heal_full: "{pc} heals fully"
set_hp: {plain: "set {who} hp to {n}", absorbs: each}
set_armor: {dungeon_world: "set {pc} armor to {n}", survival: "set {pc} ac to {n}"}
set_coins: ["set {pc} coins to {n}", "set {pc} coins to {coins}"]
debility: {dungeon_world: "{pc} is {debility}[ {duration}]", absorbs: mod}
cure: {dungeon_world: "{pc} is no longer {debility}", absorbs: not no minus}
mark: "mark {who} {condition}[ {duration}]"
unmark: {plain: "unmark {who} {condition}", absorbs: not no minus}
kill: {plain: "{who} is dead", absorbs: not no pc, costly: true}
revive: {plain: "revive {pc}", absorbs: not no}
flee: {plain: "remove {foe}", absorbs: not no, costly: true}
surrender: "{foe} surrenders"
arrive: {plain: "add {foes}", absorbs: others}
new_monster:
  dungeon_world: "add[ {count}] monster {monster} with {hp} hp[, {armor} armor][, {dice} damage]"
  survival: "add[ {count}] monster {monster} with {hp} hp[, ac {armor}][, {dice} damage]"
  absorbs: each tag
disease: {survival: "{pc} catches a disease"}
stress: {survival: ["{pc} takes {n} stress", "{pc} takes 1 stress"], absorbs: each}
exhaustion: {survival: ["{pc} takes {n} exhaustion", "{pc} takes 1 exhaustion"], absorbs: each}
less_stress: {survival: ["{pc} loses {n} stress", "{pc} loses 1 stress"], absorbs: each minus}
less_exhaustion: {survival: ["{pc} loses {n} exhaustion", "{pc} loses 1 exhaustion"], absorbs: each minus}

xp: {dungeon_world: ["{pc} marks {n} xp", "{pc} marks 1 xp"], absorbs: each}
set_xp: {dungeon_world: "set {pc} xp to {n}"}
lose_xp: {dungeon_world: "{pc} loses {n} xp", absorbs: not minus}
forward: {dungeon_world: ["{pc} takes {mod} {duration}", "{pc} takes {mod} forward"]}
ongoing: {dungeon_world: "{pc} takes {mod} ongoing[ {duration}]"}
advantage_next: {dungeon_world: "{pc} takes advantage forward", absorbs: edge}
disadvantage_next: {dungeon_world: "{pc} takes disadvantage forward", absorbs: edge}
clear_bonus: {dungeon_world: "clear {pc}'s bonuses", absorbs: not no mod}
gain_hold: {dungeon_world: ["{pc} takes {n} hold", "{pc} takes 1 hold"]}
spend_hold: {dungeon_world: ["{pc} spends {n} hold", "{pc} spends 1 hold"], absorbs: minus}
level_up: {dungeon_world: "{pc} levels up", absorbs: num}
learn: "{pc} learns {move}"
prepare: {dungeon_world: "{pc} prepares spells"}
carouse: {dungeon_world: "{pc} carouses[ for {coins} coins]", costly: true}
recruit: {dungeon_world: "{pc} recruits"}

gain: {plain: "give {pc} {finds}[ {each}]", absorbs: each}
lose: {plain: "{pc} loses {goods}[ {each}]", absorbs: each minus no}
lose_all_coins: {plain: "{pc} loses all their coins", absorbs: not no, costly: true}
hand_over: "{pc} gives {to} {goods}"
split: {plain: "split {coins} coins", absorbs: each num}
buy: "{pc} buys {wares}[ for {coins} coins]"
sell: "{pc} sells {stock}[ for {coins} coins]"
use: "{pc} uses {item}[ on {to}]"
eat:
  dungeon_world: ["{pc} eats {n} rations", "{pc} eats 1 ration"]
  survival: ["{pc} eats {n} rations", "{pc} eats"]
  absorbs: each minus
ammo: {dungeon_world: ["{pc} spends {n} ammo", "{pc} spends 1 ammo"], absorbs: minus}
equip: "{pc} puts on their {item}"
unequip: "{pc} takes off their {item}"
loot: "{pc} loots {foe}"
treasure: {dungeon_world: "roll treasure[ for {foe}]"}

spotlight: {plain: "spotlight {pc}", asks: true}
end_scene: {plain: end scene, absorbs: "no", costly: true}
camp: {plain: we make camp, costly: true}
recover: {dungeon_world: "we recover[ for {span}]", survival: "we rest[ for {span}]", spans: true, costly: true}
journey: {dungeon_world: "we undertake a perilous journey[ of {span}]", survival: "we travel[ for {span}]", spans: true, costly: true}
end_session: {dungeon_world: end of session, costly: true}
time: {survival: ["{span} passes"]}
rest: {survival: ["we rest for {span}"]}
short_rest: {survival: ["we rest for {span}", we rest for 1 hour], spans: true, costly: true}
long_rest: {survival: ["we rest for {span}", we rest for 8 hours], dungeon_world: we make camp, spans: true, costly: true}
light: {survival: ["{pc} lights a {item}", "{pc} lights a torch"]}
douse: {survival: "[{pc} ]puts out the light", absorbs: "no"}
initiative: {survival: roll initiative}
next_side: {survival: next side}
turn_done: {survival: "{who} is done", absorbs: no not}
morale: {survival: check morale, absorbs: if}
forage: {survival: "{pc} forages"}
hide: {survival: "{pc} hides"}
encounter: {survival: check for an encounter, absorbs: if}
shield_wall: {survival: form a shield wall}
cook: {survival: we cook}
stash: {survival: we make a stash}
mount: {survival: "{pc} mounts up"}
dismount: {survival: "{pc} dismounts"}
no_food: {survival: "{pc} goes without food", absorbs: &lack not no without}
no_water: {survival: "{pc} goes without water", absorbs: *lack}
no_sleep: {survival: "{pc} goes without sleep", absorbs: *lack}
enter_dungeon: {survival: we enter the dungeon}
enter_town: {survival: we enter town}
enter_wilds: {survival: we enter the wilds}
mood: {survival: roll the mood}
surprised: {survival: "roll initiative, the party is surprised"}
ambush: {survival: "roll initiative, the enemies are surprised"}
stay_behind: {survival: "{pc} stays behind", absorbs: others}
regroup: {survival: the party regroups, absorbs: others}
search_room: {survival: we search the room}
loot_room: {plain: we loot the room, costly: true}
go_on: {plain: we go to the next room, costly: true}
go_back: {plain: we go back, costly: true}
spring_trap: ["{pc} sets off the trap", the trap is sprung]
disarm_trap: the trap is disarmed
funnel_over: {dungeon_world: the funnel is over, costly: true}

undo: {plain: undo, alone: true, absorbs: &oops not no never instead}
undo_many: {plain: "undo {n}", alone: true, absorbs: *oops}
redo: {plain: redo, alone: true, absorbs: *oops}
cancel: {plain: cancel, needs: question, alone: true, absorbs: *oops}
forget: {plain: "forget that roll", alone: true, absorbs: *oops}
back: {plain: back, needs: question, alone: true, absorbs: *oops}
random: {plain: random, needs: question, alone: true, absorbs: *oops}
pick_the_rest: {plain: random for the rest, needs: question, alone: true, absorbs: *oops}
fix_number: {plain: ["no, it was {n}", "no, it was {coins}"], needs: settled, alone: true, absorbs: not no num coins instead stress exhaustion xp}
fix_faces: {plain: "no, it was {n} and {n2}", alone: true, absorbs: not no num instead}
fix_bonus: {plain: "that had {mod}", absorbs: *oops}
fix_who: {plain: "no, that was {who}", alone: true, absorbs: *oops}
fix_half: {plain: that was halved, alone: true, absorbs: not no scale}
fix_double: {plain: that was doubled, alone: true, absorbs: not no scale}
no_armor: {dungeon_world: that ignores armor, absorbs: not no without tag armor armour}
advantage: {plain: that had advantage, absorbs: edge}
disadvantage: {plain: that had disadvantage, absorbs: edge}

away: {plain: "{pc} is away tonight", absorbs: not no}
attend: "{pc} is back"
retire: {plain: "{pc} retires", costly: true}
rename: "rename {who} to {name}"
player: "{name} plays {pc}"
make_front: "make a front[ named {called}]"
make_steading: "make a steading[ named {called}]"
make_monster: {dungeon_world: "make a monster[ named {called}]"}
create: "create a character[ named {called}]"
quit: {plain: quit, alone: true}

scene: {plain: scene, asks: true}
ask_party: {plain: roster, asks: true}
briefing: {plain: briefing, asks: true}
recap: {plain: recap, asks: true}
review: {plain: review, asks: true}
what_now: {plain: what now, asks: true}
gm_moves: {plain: gm moves, asks: true}
help: {plain: help, asks: true}
list_notes: {plain: notes, asks: true}
list_fronts: {plain: fronts, asks: true}
list_npcs: {plain: npcs, asks: true}
ask_hp: {plain: "what is {who}'s hp", asks: true, bare: true}
ask_xp: {plain: "what is {who}'s xp", asks: true}
ask_coins: {plain: "what are {who}'s coins", asks: true, bare: true}
ask_stress: {survival: "what is {who}'s stress", asks: true, bare: true}
ask_exhaustion: {survival: "what is {who}'s exhaustion", asks: true, bare: true}
ask_armor: {plain: "what is {who}'s armor", asks: true, bare: true}
ask_level: {plain: "what is {who}'s level", asks: true, bare: true}
ask_damage: {plain: "what is {who}'s damage", asks: true, bare: true}
ask_stat: {plain: "what is {who}'s {stat}", asks: true, bare: true}
ask_gear: {plain: "what is {who}'s gear", asks: true}
ask_load: {plain: "what is {who}'s load", asks: true}
ask_state: {plain: "what are {who}'s conditions", asks: true}
ask_spells: {plain: "what are {who}'s spells", asks: true}
ask_moves: {plain: "what are {who}'s moves", asks: true}
ask_hold: {plain: "what is {who}'s hold", asks: true}
ask_count: {plain: "how many {item} does {who} have", asks: true}
ask_who_has: {plain: "who has the {item}", asks: true}
ask_hurt: {plain: who is hurt, asks: true}
ask_foes: {plain: which foes are left, asks: true}
ask_encumbered: {plain: who is encumbered, asks: true}
ask_party_coins: {plain: "what are everyone's coins", asks: true}
ask_can_level: {dungeon_world: who can level up, asks: true}
ask_monster: {plain: ["show {foe}", "help {monster}"], asks: true}
ask_sheet: {plain: "show {who}", asks: true}
ask_price: {plain: "help {item}", asks: true}
ask_shop: {plain: shop, asks: true}
ask_time: {survival: time, asks: true}
ask_light: {survival: how long will the light last, asks: true}
ask_turn: {plain: scene, asks: true}
ask_rule: {plain: ["help {spell}", "help {move}"], asks: true}
ask_where: {plain: where are we, asks: true}
ask_exits: {plain: where can we go, asks: true}
ask_dead: {plain: who is dead, asks: true}
ask_supply: {plain: "how many {item} do we have", asks: true}
ask_food: {plain: how many rations do we have, asks: true}

rule_tiers: {dungeon_world: help tiers, survival: help saves, asks: true}
rule_miss: {dungeon_world: help miss, survival: help saves, asks: true}
rule_modifiers: {plain: help modifiers, asks: true}
rule_dice: {plain: help dice notation, asks: true}
rule_fighting: {plain: help fighting, asks: true}
rule_turns: {plain: help turn order, asks: true}
rule_monster_rolls: {dungeon_world: help monster rolls, survival: help fighting, asks: true}
rule_when_to_roll: {dungeon_world: help when to roll, survival: help saves, asks: true}
rule_hp: {plain: help hit points, asks: true}
rule_armor: {dungeon_world: help armor, survival: help armor class, asks: true}
rule_healing: {plain: help healing, asks: true}
rule_dying: {dungeon_world: help dying, survival: help hit points, asks: true}
rule_xp: {dungeon_world: help xp, asks: true}
rule_load: {plain: help encumbrance, asks: true}
rule_spells: {dungeon_world: help cast a spell, asks: true}
rule_stress: {survival: help stress, asks: true}
rule_exhaustion: {survival: help exhaustion, asks: true}
rule_persuading: {dungeon_world: help parley, asks: true}
rule_noticing: {dungeon_world: help discern realities, survival: help concealment, asks: true}
rule_knowing: {dungeon_world: help spout lore, asks: true}
rule_risking: {dungeon_world: help defy danger, survival: help saves, asks: true}
rule_first_playbook: {dungeon_world: help first playbook, asks: true}
rule_autosave: {plain: help autosave, asks: true}
nothing: []
