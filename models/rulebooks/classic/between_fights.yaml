# Where the original game differs from dungeon_world/special_moves.yaml and equipment.yaml.
source: Dungeon World, Special Moves

moves:
  Take Watch:
    success:
      text: The camp is up and ready.
      do: [grant: {to: party, bonus: {label: Take Watch, amount: "1", lasts: once}}]

  End of Session:
    text: >-
      Mark 1 XP for a resolved bond and 1 for living up to your alignment. Everyone marks 1 each
      for a great discovery, a notable foe beaten and a memorable treasure.

  Level Up:
    text: In downtime, pay your level + 7 in XP for a new move and +1 to a score.

  Recruit:
    bonuses:
      - {label: Good pay, moves: [recruit], amount: "1", when: if the pay is generous}
      - {label: Goal, moves: [recruit], amount: "1", when: if they say what the job is}
      - {label: Share, moves: [recruit], amount: "1", when: if they promise part of the loot}
      - {label: Repute, moves: [recruit], amount: "1", when: if they are well thought of here}
    success: {text: "Skilled people apply, and they may hire any or none."}
    partial:
      text: Only a near fit applies.
      do: &turn_away
        - offer:
            label: Turn away
            text: -1 forward to Recruit
            do: [grant: {bonus: {label: turned away, moves: [recruit], amount: "-1", lasts: once}}]
    miss:
      text: Somebody with influence, and wrong for the job, insists on coming.
      do: *turn_away

items:
  halfling pipeleaf:
    bonuses:
      - label: Pipeleaf
        moves: [parley]
        amount: "1"
        when: if they share two uses
        needs: [carries halfling_pipeleaf 2]
        then: [supply: {item: halfling_pipeleaf, amount: "-2"}]
  bloodweed:
    use:
      - mark: {name: bloodweed, to: target}
      - grant: {to: target, bonus: {label: bloodweed, to: damage, amount: -1d4, lasts: ongoing}}
