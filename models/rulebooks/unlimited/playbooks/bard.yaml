source: Unlimited Dungeons, The Bard

playbooks:
  Bard:
    text: A performer with magic in every song and a tale for every place.
    hp: 16
    load: 9
    damage: d6
    stats: {str: -1, dex: 1, con: 0, int: 1, wis: 0, cha: 2}
    starting: [vox_arcanus, bardic_lore]
    backgrounds: [loremaster, blade_singer, courtesan]
    advanced:
      - charming_and_open
      - web_of_contacts
      - swashbuckler
      - tall_tales
      - words_of_fire
      - wide_wanderer
      - jack_of_all_trades
      - borrowed_move
      - bard_capstone
    drives:
      - {label: Fellowship, text: put your art to work for the needy}
      - {label: Adventure, text: push others into doing something bold}
      - {label: Diplomacy, text: head off a fight or calm a tense moment}
    bonds:
      - {label: Stranger, text: "My ways puzzle {name}, so I will keep explaining."}
      - {label: Doubted, text: "I will prove to {name} that I belong in this life."}
      - {label: Doubts, text: "{name} drew me into a shady venture that I now regret."}
      - {label: Hardship, text: "{name} bore what I could not, and can face the dark."}
      - {label: Homeland, text: "{name} has visited my homeland since I left it."}
      - {label: Mutual friend, text: "Our friend will hear of it if {name} fails me."}
      - {label: Map, text: "My secret map is no secret to {name}."}
      - {label: Favor, text: "I have a favor to call in from {name}."}
      - {label: Persuaded, text: "All this was {name}'s idea."}
      - {label: Love, text: "{name} has my heart."}
    gear: [rations, musical instrument]
    kits:
      - name: gear
        pick: 3
        options:
          - {label: Leather armor, items: [leather_armor]}
          - label: Dueling rapier
            items: [{item: dueling_rapier, change: {weight: 1, piercing: 0}}]
          - {label: Bow and sword, items: [ragged_bow, arrows, short_sword]}
          - {label: Adventuring gear, items: [adventuring_gear]}
          - {label: Poultices, items: [poultices_and_herbs]}

moves:
  Loremaster:
    text: A 10+ with Bardic Lore earns a true answer to one more question.
    # The effect is under Bardic Lore, which alone knows when it has been used.

  Blade-Singer:
    text: After a 10+ on Vox Arcanus, you have advantage if you Hack and Slash next.
    effects:
      - hook: [success]
        moves: [vox_arcanus]
        last: true
        do: [grant: {bonus: {moves: [hack_and_slash], edge: advantage, lasts: next}}]

  Courtesan:
    text: A 10+ to Parley also gets one true answer, which they never notice giving.
    plain: [courtesan]
    examples: [Omar uses Courtesan]
    counterexamples: [a courtesan waves from the balcony]
    effects:
      - hook: [success]
        moves: [parley]
        last: true
        do: [remind: "They may ask one question; the true answer slips out unnoticed."]

  Vox Arcanus:
    text: Work magic into a performance of one of your songs.
    phrases:
      - "[sing|sings|play|plays] [a|the] soothing hymn => options=soothing_hymn"
      - "[sing|sings|play|plays] [an|the] anthem of courage => options=anthem_of_courage"
      - "[sing|sings|play|plays] [a|the] countersong => options=countersong"
      - "[sing|sings|play|plays] [a|the] battle ballad => options=battle_ballad"
      - "[sing|sings|play|plays] [a|the] frightening dirge => options=frightening_dirge"
      - "[sing|sings|play|plays] [a|the] discordant blast => options=discordant_blast"
      - "[sing|sings|play|plays] [a|the] fascinating melody => options=fascinating_melody"
      - "[sing|sings|play|plays] [a|the] biting satire => options=biting_satire"
    plain: [vox]
    fiction:
      - "weave~ magic into (my|his|her|their|a|the) (performance|song|music)"
      - "(sing~|play~|perform~) a (song|tune)"
      - "(sing~|play~|strum~) *_ to (heal|inspire|bolster)"
    examples: [Omar weaves magic into his performance, Omar sings a soothing hymn, roll vox arcanus]
    counterexamples: [the birds are singing]
    roll: cha
    success: {do: &song [choose: {of: songs}]}
    partial: {text: "The song works, with a drawback.", pick: 1, gm: true, do: *song}
    options:
      - {label: Echo, text: the magic also reaches targets they did not mean}
      - {label: Attention, text: the wrong ears hear it}
      - {label: Danger, text: they leave themselves exposed}
    picks:
      - {id: performance, name: way of performing, examples: [lute, song, dance, oratory, drums]}
      - id: songs
        name: songs
        count: 3
        more_at: [3, 6, 9]
        options:
          - label: Soothing Hymn
            text: an ally heals 1d6+1
            words: [hymn]
            do: [aim: {to: ally}, heal: {amount: 1d6+1, to: ally}]
          - label: Anthem of Courage
            text: an ally sheds fear, despair or enchantment
            words: [anthem]
          - {label: Countersong, text: spoken or sounded magic in earshot fails}
          - label: Battle Ballad
            text: an ally's next damage has advantage
            words: [ballad]
            do:
              - aim: {to: ally}
              - grant:
                  to: ally
                  bonus: {to: damage, label: Battle Ballad, edge: advantage, lasts: once}
          - {label: Frightening Dirge, text: a foe is afraid while the song lasts, words: [dirge]}
          - {label: Discordant Blast, text: a foe is briefly dazed and deaf, words: [blast]}
          - label: Fascinating Melody
            text: one listener per level is rapt until disturbed
            words: [melody]
          - label: Biting Satire
            text: a foe comes for the bard, rashly or unguarded
            words: [satire]

  Bardic Lore:
    text: Spout Lore with CHA on anything from tale, song or legend. The GM may ask which one.
    fiction: ["recall~ (a|an old) (tale|legend|ballad)"]
    examples: [Omar uses bardic lore, Omar recalls a legend]
    via: spout_lore
    bonuses:
      - moves: [spout_lore]
        stat: cha
        when: if it is in tale or song
        then:
          - needs: [knows loremaster, tier success]
            source: Loremaster
            remind: They may ask a follow-up question. Answer it truly.

  Charming and Open:
    text: Talk frankly with someone. Each of you gets a true answer to one question, you first.
    fiction: ["(speak~|talk~) frankly (with|to)"]
    examples: [Omar speaks frankly with Lux]
    counterexamples: ["frankly, I would run"]
    success: {pick: 1}
    options:
      - {label: Lever, text: "what would make you do this?"}
      - {label: Desire, text: "what do you want above all?"}
      - {label: Wish, text: "what would you have me do?"}
      - {label: Master, text: "who commands your loyalty?"}

  Web of Contacts:
    text: Name an acquaintance who could be of use, and describe them.
    fiction:
      - "call~ on (a|an old) contact"
      - "know~ (a guy|someone who can help|somebody who can help)"
    examples: [Omar calls on a contact, roll web of contacts]
    roll: cha
    success: {pick: 2}
    partial: {pick: 1}
    options:
      - {label: No debt, text: the contact is owed no favor}
      - {label: No trouble, text: the contact is not in a fix already}
      - {label: No secret, text: the contact hides nothing dangerous}

  Swashbuckler:
    text: Dash into danger, and hold for daring stunts until it has passed.
    phrases: ["(swashbuckle|swashbuckles)"]
    plain: [swashbuckler]
    fiction: ["dash~ into (the fray|a fray|danger)"]
    examples: [Omar dashes into the fray, give me a swashbuckler]
    counterexamples: [he dresses like a swashbuckler]
    roll: dex
    success: {do: [gain: {pool: swashbuckler, amount: "3", reset: true}]}
    partial: {do: [gain: {pool: swashbuckler, amount: "1", reset: true}]}
    pool:
      id: swashbuckler
      ends_with_scene: true
      spend:
        - {label: Leap, text: "get over, round or through an obstacle", words: [leaps]}
        - {label: Obstacle, text: give an enemy a hindrance or distraction to deal with}
        - {label: Divert, text: shift attention between the bard and an ally, words: [diverts]}

  Tall Tales:
    text: Spend a while swapping gossip in a community.
    plain: [tall tales]
    fiction: ["(trade~|swap~) gossip", "gossip~"]
    examples: [Omar trades gossip, roll tall tales]
    counterexamples: [sailors love tall tales]
    roll: cha
    success: {text: "They hear of an opportunity nearby, and may start a rumor that spreads fast."}
    partial: {text: They hear of an opportunity nearby.}

  Words of Fire:
    text: Stir up a crowd's passions with a speech.
    fiction:
      - "(enflame~|inflame~) the (crowd|mob|passions)"
      - "(rile~|stir~|whip~) up the (crowd|mob)"
    examples: [Omar inflames the crowd, roll words of fire]
    roll: cha
    success: {pick: 2}
    partial: {pick: 1}
    options:
      - {label: Any passion, text: "the bard names it, whatever the crowd felt before"}
      - {label: At once, text: the crowd acts on it now}
      - {label: Overwhelming, text: "it sweeps them away, for all to see"}

  Wide-Wanderer:
    text: >-
      Wherever you arrive, the GM tells you the customs that matter. Back in a settlement you know,
      you may answer one of these, and the GM answers the other.
    fiction: ["ask~ about [the] local (customs|traditions)"]
    examples: [Omar asks about the local customs]
    success: {pick: 1}
    options:
      - {label: Acquaintance, text: "whom did you meet here last time?"}
      - {label: Left behind, text: "what of yours is still here?"}

  Jack of All Trades:
    text: Any move from another playbook, starting moves included.
    plain: [jack of all trades]
    examples: [Omar uses Jack of All Trades]
    borrows: {starting: true}

  Bard Capstone:
    text: On a 12+ to Parley you also learn how to make them an ally.
    from_level: 6
    effects:
      - hook: [great]
        moves: [parley]
        last: true
        do: [remind: Also tell them something that would make this one an ally.]
