name: the d20 survival game
text: A lean d20 game of time, weight, light and hunger, where a fight is best avoided.
order: 3
engine: survival
chapters: [names.yaml, survival/abilities.yaml, survival/shop.yaml]
rules:
  stats: {str: strength, dex: dexterity, con: constitution}
  unlisted_weight: 1
  bestiary: false
  gm_moves:
    - let time pass, and the light with it
    - make a noise that something else hears
    - spoil, soak or lose a piece of gear
    - show tracks, or what is left of somebody
    - turn the weather
    - let an enemy's nerve break
  backgrounds:
    [Veteran, Hunter, Mariner, Merchant, Scoundrel, Minstrel, Arcanist, Scholar, Occultist, Farmer,
     Fisher, Urchin, Blacksmith, Herbalist, Tailor, Leatherworker, Woodcutter, Baker]
equivalents:
  defy_danger: Lux makes a dexterity save
  hack_and_slash: Lux attacks the Wolf
  volley: Lux attacks the Wolf with the bow
  defend: Lux and Avon form a shield wall
  discern_realities: we search the room
  aid_or_interfere: Lux makes a strength save with advantage
  undertake_a_perilous_journey: we travel for 2 watches
  job: we travel for 2 watches
  take_watch: check for an encounter
  recover: we rest for a day
  last_breath: Lux takes 3 damage
  level_up: give Lux the artifact Red Crown, +1 str
  xp: give Lux the artifact Red Crown, +1 str
  debility: Lux takes 1 exhaustion
  bonus: Lux makes a strength save with advantage
  spout_lore: we search the room
  parley: Lux makes a save
  make_camp: we make camp
  villagers: create a character
ready_party:
  - add Lux with str 3 dex 2 con 3
  - give Lux a backpack, a gambeson, a shield, a shortsword, 4 torches and 3 rations
  - add Avon with str 1 dex 4 con 2
  - give Avon a backpack, a bow, a dagger, a tinderbox and 3 rations
  - Lux, what do you do?
ready_foes:
  - add monster Wolf with 6 hp, ac 12, dex 3
first_tries: [they make a dexterity save, roll initiative, we travel for 3 watches]
