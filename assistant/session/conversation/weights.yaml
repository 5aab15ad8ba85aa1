# How much each thing that is heard counts. All times are in words.

# When talk goes stale, and how many seconds count for as much.
stale_after: 250
stale_after_seconds: 90

# How long something stays in the ear.
spans:
  echo: 60  # the same total or the same wound, said again
  next_die: 8  # one die, and then the other
  correction: 90  # a total that is mended
  harm: 25  # numbers are damage, after talk of damage
  xp: 150  # "mark XP", said again
  reading: 30
  tier: 20
  plan: 14
  stat: 80
  dice: 80  # a number amid talk is the total, after dice were asked for
  mention: 40  # a bare number is the total, after a move came up
  prompt: 20  # a total this soon after its call needs no second opinion
  afterword: 150  # the table goes on about the move that it has just rolled
  doubt: 80  # the recogniser's own "was it...?"

# A pull is the share of the belief that moves to one character, or to one move.
attention:
  half_life: 500
  sure: 0.72  # at this share, Squire acts without asking
  wounded: 0.8  # and at this, it lets a nameless blow land
  pulls:
    spotlight: 0.97
    addressed: 0.92
    named: 0.25
    named_by_player: 0.1
    rolled: 0.9
    has_the_move: 0.7
    declared: 0.9  # a player tells of their own deed, or names a move
    spoke_of_self: 0.6
    spoke: 0.45
    murmured: 0.12
    said_total: 0.7
    claimed_total: 0.95
  # Once dice are out, the others chat while one rolls.
  while_rolling: 0.15
  while_resolving: 0.5
  # What is kept when an unknown voice declares a new deed: after a roll, the turn often passes.
  after_a_roll: 0.6
  # Odds for each point of the stat that the move rolls. People do what they are good at.
  for_each_point: 1.6

air:
  half_life: 200
  sure: 0.4  # enough to give a total to a move
  some: 0.25  # enough to take it for the total of some move
  rival: 0.25  # enough, in another move, to leave it in doubt
  pulls:
    called: 0.97
    hinted: 0.8
    deed: 0.6
    named: 0.7
    everyday: 0.15
  # Odds for a move that rolls the stat which was just said, and for one that rolls another.
  stat_fits: 2.0
  stat_clashes: 0.2

# The chances at which the second opinion decides. Above the first of a pair it finds what no phrase
# did, and below the second it overrules one.
hunch:
  total: 0.8
  stray_total: 0.96  # with no move in sight, or with damage due
  not_a_total: 0.25
  no_total_at_all: 0.005  # even if it is said to be one
  fix: 0.55
  not_a_fix: 0.15
  wound: 0.85
  net: 0.3  # what is left of the blow that has just landed
  wound_to_review: 0.65
  not_a_wound: 0.45
  not_theirs: 0.1  # an open roll is somebody else's
  uncalled: 0.75  # a move that nobody called for is the one that was rolled
  rival: 0.1  # or could have been
  # These are of both opinions together.
  move: 0.63
  unheard: 0.3  # the share in the air of a move that no phrase brought up
  actor: 0.75
