# Goals that a character of any class may take in place of their own alignment's.
source: Dungeon World, Playing the Game

rules:
  goals:
    - {label: "Lawful: order", text: "follow a law's wording, whatever its intent"}
    - {label: "Lawful: promise", text: keep your word on a weighty matter}
    - {label: "Lawful: justice", text: make a wrongdoer answer for it}
    - {label: "Lawful: honor", text: put honor ahead of profit}
    - {label: "Lawful: restitution", text: give riches back to whoever should have them}
    - {label: "Good: rescue", text: help someone and never mind the risk}
    - {label: "Good: crusade", text: head a fight for a just cause}
    - {label: "Good: sacrifice", text: part with wealth or might so that all gain}
    - {label: "Good: truth", text: expose a falsehood that could do harm}
    - {label: "Good: mercy", text: spare someone}
    - {label: "Neutral: alliance", text: win a mighty friend}
    - {label: "Neutral: nemesis", text: beat an enemy who matters to you}
    - {label: "Neutral: secret", text: find out what a foe is hiding}
    - {label: "Neutral: discovery", text: bring a buried fact to light}
    - {label: "Chaotic: corruption", text: show up the crooked}
    - {label: "Chaotic: defiance", text: flout a bad law for somebody's sake}
    - {label: "Chaotic: tyranny", text: topple a despot}
    - {label: "Chaotic: hypocrisy", text: unmask one who preaches and does not practice}
    - {label: "Evil: betrayal", text: exploit a person who relies on you}
    - {label: "Evil: cruelty", text: inflict pain just to inflict it}
    - {label: "Evil: ruin", text: wreck a lovely thing}
    - {label: "Evil: upheaval", text: overturn what is right and proper}
    - {label: "Evil: malice", text: hurt someone blameless}
