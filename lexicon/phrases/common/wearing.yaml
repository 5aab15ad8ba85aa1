Gear:
  don:
    usage: [Lux takes off her armor, Lux puts on her shield, Lux draws her dagger]
    summary: Wear, wield or stow something. What is stowed is still carried, and does nothing.
    players: true
    shares_subject: true
    typed_phrases:
      - "[<they>] (don|dons|(put|puts) [back] on|equip|equips|wield|wields) {goods} [back on|again]"
      - "<they> (wear|wears|<is> (wearing|wielding)|(strap|straps|buckle|buckles) on|(get|gets) into) {goods} [again]"
      - "<they> (draw|draws|unsheathe|unsheathes|ready|readies|(take|takes) (out|up)|(switch|switches|swap|swaps) ([back] to|{_:goods} for &(<their>))) {goods} [again] &($|,|and|then)"
      - "<they> (put|puts|strap|straps) {goods} [back] on &($|,|and|then|again) [again]"
      - "[<they>] (doff|doffs|unequip|unequips|stow|stows|sheathe|sheathes|(put|puts) away) {goods} => tags=off"
      - "[<they>] ((take|takes) off|removes) {goods} => tags=off, tags=removed"
      - "<they> (unstraps|unbuckles|(puts|sets) (down|aside)|slings|lowers &(_ shield)|stops (wearing|wielding)|(get|gets) out of|<is> no longer (wearing|wielding)) {goods} => tags=off"
      - "<they> ((take|takes) {goods} off|(put|puts) {goods} away) &($|,|and|then) => tags=off"
      - "[<they>] (don|dons|equip|equips|(put|puts) [back] on) [<their>|our] armor [back on|again]"
      - "<they> ((put|puts) (<their>|our) armor [back] on|(get|gets) [back] into [<their>|our] armor) [again]"
      - "[<they>] (doff|doffs|(take|takes) off|removes|unequip|unequips|stow|stows) [<their>|our] armor => tags=off"
      - "<they> ((take|takes) (<their>|our) armor off|(get|gets) out of [<their>|our] armor) => tags=off"
    extras: ["{goods}"]
    examples:
      Lux takes her shield off: "actor=Lux tags=[off]"
      Lux puts her armor back on: actor=Lux
      Lux draws her dagger: actor=Lux

  appraise:
    usage: [the shield weighs 3, "Lux's dagger is worth 50 coins"]
    summary: Change the weight or the worth of something that is carried. Of several, say "each" if you mean it.
    typed_phrases:
      - "^ <carried> [<adverb>] (weigh|weighs) [only] {value} [<stones>] &<appraised> => field=weight"
      - "^ <carried> [<adverb>] (weigh|weighs) nothing &<appraised> => field=weight, value=0"
      - "^ [set|change] (<carried> [s] weight|the weight of <carried>) (is|to) {value} [<stones>] &<appraised> => field=weight"
      - "^ <carried> <is> [<adverb>] {value} <stones> &<appraised> => field=weight"
      - "^ <carried> <is> [<adverb>] worth {value} [{_:money}] &<appraised> => field=worth"
    extras:
      - "[and] [it|they] [<is>] worth {value} [{_:money}] &<appraised> => field=worth"
      - "[and] [it|they] (weigh|weighs) [only] {value} [<stones>] &<appraised> => field=weight"
      - "{_:each} => tags=apiece"
      - "[all] together|altogether|in (all|total)"
    examples: {the shield weighs 3: item=shield}
