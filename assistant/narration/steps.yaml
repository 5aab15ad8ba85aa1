# By state. Any other goes by its id, less "choosing_".
advancing: New move
arming: Attack
assigning: Jobs
assigning_stats: Stats
bargaining: Bargain
beyond_the_top: Moving on
bonding: Bonds
borrowing: Borrowed move
casting: Cast
choosing: Choice
counting: Finds
defending: Defense
describing: Description
doing: What it does
dooming: Doom
dropping: Give up
featuring: Feature
filling: Blanks
forming: Form
gathering: Party
grouping: Numbers
haggling: Terms
imagining: World
measuring: Distance
naming: Name
naming_bond: Which bond
picking: Picks
placing: Origin
pricing: Cost
raising: Stat
rolling: Roll
rolling_scores: Scores
saving: Saves
scoping: Scope
shopping: Gear
sizing: Size
staking: Stakes
swapping: Swap
taking_cover: Cover
training: Skills
troubling: Problem
typing: Type
wanting: Wants
weighing_bonds: Bonds
weighing_deeds: Deeds
weighing_drives: Ideals
writing: Words
