# The words by which a prep file is sorted. The labels of facts are in the tables beside `file/`.

# Before a name, as in "Village: Marrowford". In the plural, each heads a section.
kinds:
  front: [front, adventure front, campaign front]
  danger: [danger, threat]
  steading: [steading, settlement, village, town, keep, city, hamlet]
  dungeon: [dungeon]
  room: [room, area, chamber]
  site: [site, landmark]
  place: [place, location]  # whichever kind its facts suggest
  npc: [npc, person, villain, contact]
  clock: [clock, countdown]
  monster: [monster, creature]

sections:
  npc: [people, cast, cast of characters, dramatis personae, townsfolk, villagers, locals, residents,
        folk, allies, faces, non-player characters, who is who, who's who]
  monster: [bestiary, stat blocks, statblocks, enemies, foes, adversaries]
  room: [key, room key, map key, dungeon key, keyed areas]
  place: [gazetteer, points of interest]
  notes: [notes, gm notes, dm notes, secret notes, my notes]
  thread: [threads, open threads, loose ends]
  public: [player notes, public notes, shared notes, handouts]

# May come before a section's word, as in "Important NPCs".
qualifiers: [the, important, notable, key, main, major, minor, other, new, custom, named, our, my, some]

# In a heading over some of a dungeon's rooms.
levels: [level, floor, wing, tier]

# A heading that starts with one of these is a topic, and not somebody's or somewhere's name.
topics: [session, recap, introduction, intro, background, backstory, history, hook, hooks, rumor,
         rumors, rumour, rumours, map, maps, todo, to do, ideas, questions, random, wandering,
         aftermath, conclusion, appendix, timeline, scene, scenes, act, chapter, part, prep, week,
         strong start, impressions, custom moves, clues, rewards]

# Other labels for a fact, where a kind has no fact of that label itself.
aliases:
  description: [overview, summary, appearance, looks, boxed text, read-aloud, readaloud, read,
                flavor, flavour, quote, contents, desc]
  secret: [gm, dm, gm only, dm only, gm note, dm note, gm notes, dm notes, hidden, spoiler, spoilers,
           twist, truth, secrets and clues]
  instinct: [wants, goal, motivation]
  foes: [encounter, encounters, creatures, occupants]

# Labels whose words say for themselves what they are, as in "Stats: 6 HP, 1 armor".
self_describing: [stats, stat line, stat block, statblock, type, kind, class, ratings, organization]

# Labels too common in notes of all sorts to show, alone, what kind of thing a heading names.
weak: [type, form, size, tag, trait, move, cast, scope, filled, loot]

nothing: [none, n/a, nothing, "-", "–", "—"]
