# Who is playing, and what they are like.

away_tonight: 'Sitting out until next evening: {who}. "{name} is back" ends that sooner.'
on_leave: 'Sitting out until you say "{name} is back": {who}.'
retired: 'Retired, with the sheet kept: {who}. "{name} comes back" returns them to play.'
is_back: "Back in play: {who}."
not_away: "Already in play: {who}."
back_next_time: "Back in play next evening: {who}."
back_tonight: 'A new evening, so back in play: {who}. If not, say "{name} is away".'
away_later: Squire keeps who is away tonight. Say so when that evening starts.
plays_nobody: 'Nobody here is called {player}, or is played by them. "{player} plays {name}" says who is.'
is_absent: '{who} is {how}. "{who} is back" returns them to play.'
all_absent: 'Everyone is away or retired. "{who} is back" returns one to play.'
beyond_attending: '{who} is dead. "revive {who}" would change that.'
absent_row: "Away: {names}"
nobody_in_play: 'Nobody is in play. "roster" lists the dead and the retired.'
no_player: No player
the_rest: Others
none_away: Nobody is away.
none_retired: Nobody has retired.
none_dead: No character has died.

trait_set: "{who}'s {field}: {value}"
trait_cleared: "{who}'s {field}: blank"
trait_too_long: 'A {field} holds up to {most} characters. Keep the rest with "note".'
not_in_trait: 'There is no "{said}" in {who}''s {field}, which is: {had}.'
no_companion: '{who} has no companion. "{who}''s companion is a dog named Ash" gives one.'
companion_gone: "{who} is without {companion}."
bond_rewritten: "{who}'s bond with {other} is now: {text}"
bond_gone: "  Crossed off: {text}"
bond_with_whom: 'Say whom the bond is with: "{who} has a bond with ...: ...".'
which_bond: '{who}''s bonds with {other}: {bonds}. Say which, as in "{who}''s first bond with {other}".'
not_among_picks: 'There is no "{said}" among the choices for {what}: {labels}.'
too_few_unplayed: 'I cannot tell who the rest are. Name them, as in "Ben plays Lux and Avon".'
no_villagers: 'No villager is in play. "roster" lists every character.'
funnel_way_out: 'When the villagers are safe, say "the funnel is over". The survivors can then graduate to level 1.'
funnel_survived: "The funnel is over. Alive: {names}."
survivor_short: "  {who} has {xp} of the {cost} XP that it takes to graduate."
survivor_ready: "  {who} has the XP to graduate."
survivors_next: 'Each player picks a hero to take to level 1: "{who} graduates". Adding "anyway" waives the XP, and "{who} retires" sends a villager home.'
deal_villagers: 'Share them out, as in "Ann plays {first} and {second}", and then "Ben has the rest".'
