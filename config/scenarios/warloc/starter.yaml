# A small WARLOC scenario to copy and change. docs/warloc.md describes every key.
#   whitecell check FILE                                    finds mistakes
#   whitecell simulate warloc --scenario FILE --games 50    shows how it balances
format: 1
rules: warloc
title: The road to Arden
summary: RED has four rounds to cross the border and enter Arden. BLUE must hold on, and has armour on the way.
options: {rounds: 4}              # defaults for `new`, as they would be typed

map:
  objective: Arden                # RED wins by entering any of its hexes
  # One sign a hex: . clear  ^ mountain  # city  = barrier  z DMZ  ~ water
  # Hex 0305 is column 3, row 5. Even columns lie half a hex lower.
  # The DMZ must cut the land in two. BLUE holds the part with the objective.
  terrain: |
    ~...#...^^
    ~........^
    ~..^...^..
    ~.........
    ~zzzzzzzzz
    ~=========
    ~...^..^..
    ~.........
    ~~...#..^^
    ~~.......^
    ~~........
  places:
    # An installation is a command, port, supply, airbase or crossroads, and needs a defence value.
    - {name: Arden, at: "0609", installation: command, defence: 7}
    - {name: Westport, at: "0310", installation: port, defence: 5}
    - {name: Southfield, at: "0811", installation: airbase, defence: 5}
    - {name: Norburg, at: "0501", installation: supply, defence: 4}
    - {name: Northfield, at: "0802", installation: airbase, defence: 5}
    - {name: Millford, at: "0607"}
  roads:                          # each runs straight from stop to stop
    - [Norburg, "0603", Millford, Arden, Southfield]
    - [Westport, Arden]

sides:
  blue:
    name: Arden Defence Force
    # A pair is [full, reduced]. One number serves for both sides of the counter.
    units:
      - {id: INF1, name: 1st Infantry Corps, kind: infantry, power: [7, 5], move: [6, 4], at: "0606"}
      - {id: INF2, name: 2nd Infantry Corps, kind: infantry, power: [7, 5], move: [6, 4], at: "0406"}
      # A garrison must set up in its town.
      - {id: GUARD, name: City Guard, kind: infantry, echelon: division, power: [6, 4], move: 4, at: Arden, garrison: Arden}
      # Artillery, missiles and air defence have a fire value too.
      - {id: ADA1, name: Air Defence Battalion, kind: air-defence, echelon: none, power: [2, 1], fire: [4, 3], move: 6, at: "0710"}
      # A reinforcement comes a round later for each round that its side's port is out.
      - {id: ARM3, name: 3rd Armoured Corps, kind: armor, power: [8, 6], move: [10, 8], at: Westport, arrives: 2}
    aircraft:                     # a value that is left out is 0, and rules out the missions that use it
      - {id: SQN1, name: 1st Squadron, model: F-16, air: [5, 3], sead: [4, 3], ground: [5, 3], move: 14, mission: cas}
  red:
    name: Northern Army
    units:
      - {id: TANK1, name: 1st Tank Corps, kind: armor, power: [8, 6], move: [10, 8], at: "0605"}
      - {id: MECH2, name: 2nd Mechanized Corps, kind: mechanized, power: [7, 5], move: [10, 8], at: "0705"}
      - {id: RIFLE3, name: 3rd Rifle Corps, kind: infantry, power: [6, 4], move: [6, 4], at: "0405"}
      - {id: GUNS, name: Army Artillery, kind: artillery, power: [3, 2], fire: [6, 4], move: [6, 4], at: "0504"}
    aircraft:
      - {id: WING1, name: 1st Attack Wing, model: Su-25, air: 1, sead: 2, ground: [7, 5], move: 14, mission: cas}

injects:                          # optional: news that is sent at a set time, or when a condition comes true
  - {title: Refugees, to: blue, if: distance <= 2, text: The roads out of Arden are filling with refugees.}
