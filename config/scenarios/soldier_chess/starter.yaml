# A Soldier Chess scenario to edit. Only `rules` and `title` are required.
# Check it with `whitecell check FILE`, then attach it to `new soldier-chess`.
format: 1
rules: soldier-chess
title: Ford at dusk
summary: A river divides the field, and the light is going.

# Defaults for the modules and options, as they would be typed. docs/soldier-chess.md lists them.
options:
  terrain: yes
  murphy: no

# Ranks 3 to 6, one feature a square. Left out, it is the default scenario's.
# The features: hill, ridge, valley, depression, saddle, tall-grass, woods, forest, lake, marsh, river and urban.
terrain:
  river: [b4, c4, f5, g5]
  woods: [g3, b6]

# House rules. Leave out any that you do not want.
situations:
  light: {turns: 6, cycle: [day, twilight, night]}    # each entry lasts 6 turns, then round again
  weather: {turns: 5, cycle: [clear, rain]}           # also fog, storm and snow
  battle_positions: {white: [c3], black: [f6]}        # the owner's units defend there at +3
  reconstitution: {turns: 10}               # every 10th turn, the earliest loss with a free starting square returns
  truce: {first_turn: 8, last_turn: 9}      # no assaults or strikes

# Messages that send themselves.
injects:
  - to: white
    from: Division
    text: We need the ford by nightfall.
    when: turn 4
  - to: black
    text: Division asks whether you can still hold.
    if: black-power <= 25                   # a brigade's combat power without its TOC: 39 at the start
