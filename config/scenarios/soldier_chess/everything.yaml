format: 1
rules: soldier-chess
title: The whole book
summary: >-
  Every module at once: combat, staff tools, Murphy, all eleven kinds of terrain and a town, light, weather, battle
  positions, reconstitution and a truce. Most of the detail is house rules.
options: {combat: yes, staff: yes, murphy: yes, terrain: yes, situations: yes}
terrain:
  hill: [c4, f5]
  ridge: [a3, h6]
  saddle: [b3, g6]
  valley: [d4, e5]
  depression: [a6, h3]
  tall-grass: [d6, e3]
  woods: [b6, g3]
  forest: [a5, h4]
  lake: [a4, h5]
  marsh: [b4, g5]
  river: [b5, g4]
  urban: [c5, f4]
situations:
  light: {turns: 5, cycle: [day, day, twilight, night, twilight]}
  weather: {turns: 6, cycle: [clear, rain, clear, fog, clear, storm, snow]}
  battle_positions:
    white: [c3, f3]
    black: [c6, f6]
  reconstitution: {turns: 20}
  truce: {first_turn: 15, last_turn: 16}
