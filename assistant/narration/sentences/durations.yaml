# Bonuses and conditions that last for a while.

bonus_ended: "{who}: {bonus} has ended"
mark_stays: '  Squire cannot tell when that is. It stays until you say "{who} is no longer {name}".'
bonus_stays: '  Squire cannot tell when that is. It stays until you say "remove {who}''s last bonus".'
ends_with_scene: "  This game keeps no clock, so it ends with the scene, unless you end it sooner."
ends_with_rest: "  This game keeps no clock, so it ends at the next rest, unless you end it sooner."
ends_by_days: "  This game keeps no clock, so only camps, journeys and recovery count the days."
bad_duration: 'Nothing can last "{words}". Give a length from one round to a century.'
no_duration: 'Only a bonus or a condition can last "{words}". Say it without that, and end it by hand.'
which_bonus: >-
  {who} has {count} such bonuses, which "show {who}" lists. Say which, as in "remove {who}'s second
  bonus" or "remove {who}'s +1 to volley", or else "clear {who}'s bonuses".
