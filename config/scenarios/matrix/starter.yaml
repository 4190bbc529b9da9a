# A matrix game to make your own. It plays as it stands, so change a little at a time.
#   whitecell check FILE     lists every mistake, with its line
# Only rules, title and sides are needed. Indent with spaces, and quote text that holds ": " or " #".
format: 1
rules: matrix
title: The dry summer
summary: The reservoir is one third full, and no rain is forecast. Everyone reads this.
notes: Lower the reservoir by 1 after each turn, unless a side has saved water.  # only control reads notes

# Defaults for the game; whoever starts one can change them. docs/matrix.md lists them all.
options:
  method: pros-cons  # or three-reasons, estimate, vote, umpire
  secrets: 1  # secret arguments for each side

# In order of play: 2 to 24 sides, and six to eight is best. The id is what people type after "join".
# Only a side and control read its brief and objectives. Write objectives that cannot all be met.
sides:
  city:
    name: City hall
    brief: You own the reservoir, and face an election in the autumn. You can ration water, and set its price.
    objectives:
      - The taps never run dry
      - The factory stays in the city
  farmers:
    name: Valley farmers
    colour: green  # by default, each side gets one that no other has
    brief: Your crop needs six more weeks of water. You have old rights to the river, and 200 tractors.
    objectives: [The harvest is saved, Your river rights are untouched]
  factory:
    name: The factory
    brief: You use a fifth of the water and employ a tenth of the city. Another city has made you an offer.
    objectives: [Production never stops, Someone else pays for a new well]

# Or just a number, such as "turns: 6".
turns:
  - title: June
    situation: Gardens may no longer be watered.  # everyone reads this when the turn opens
  - title: July
    situation: The river is too low for boats.
    briefs:  # news for one side
      factory: The other city wants an answer this month.
  - title: August
    notes: Throw one die when you sum up. On a 6, it rains.

# Figures that control moves after a result. They are the board, unless you add a map (see docs/board.md).
tracks:
  - {name: Reservoir, from: 0, to: 10, start: 3}
  - {name: New well, from: 0, to: 3}  # a public track from 0 to 2 or 3 can be a big project
  - {name: Anger, from: 0, to: 5, start: 1, seen_by: [control]}

# Events that go out at a time, on a condition, or when control sends them (see docs/injects.md).
injects:
  - {when: turn 2, to: all, from: Weather service, text: The heat will last another month.}
  - {if: reservoir <= 1, to: city, from: Chief engineer, text: The pumps are drawing mud.}

# What stand-ins argue in a rehearsal. A side makes its own in order, and its last one for the long run.
rehearsal:
  - side: city
    happens: Households use a fifth less water
    for: [We double the price, People can see the reservoir]
    against: [Nobody reads the meters until autumn]
    story: The lawns turn brown.  # told if it succeeds
    tracks: {Reservoir: 1, Anger: 1}
  - {side: city, happens: The city never runs short again, for: [We have learned our lesson]}
