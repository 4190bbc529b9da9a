# A small game that teaches the kit. Every place and unit is invented.
# docs/wck-scenarios.md describes every key.
format: 1
rules: wck
title: The Orla Gap
summary: >-
  Red has crossed the frontier to seize the port of Marden before Blue's marines can land. In four days a ceasefire
  will freeze the front. Stars on the map are victory points, and so is each step that the enemy loses.
turns: 4

# Optional rules. The others are refugees, prisoners, leaders, bases, mines, contamination, nuclear,
# information-operations, tankers and suicide-attacks.
modules: [dummies]

# Changes to the kit's terrain chart.
terrain:
  mountain: {stops: true}
  city: {no_retreat: true}

# The map is drawn from these points: [east, south] from the top left corner. Each area is the ground nearest to its
# point, and areas that share a border are adjacent. "also" gives an area more points, to shape it.
map:
  width: 100
  height: 68
  areas:
    # The id before the colon is what players type. "points" go to whoever holds the area at the end.
    westmark: {at: [10, 11], owner: blue}
    marden: {at: [12, 35], terrain: city, owner: blue, points: 4, port: true}
    pinewood: {at: [34, 9], terrain: forest, owner: blue}
    orla: {at: [35, 28], owner: blue, points: 3}
    saltings: {at: [41, 45], owner: blue, points: 1}
    highpass: {name: High Pass, at: [57, 11], terrain: mountain, owner: blue, points: 2}
    ford: {at: [59, 32], terrain: rough, owner: blue, points: 2}
    steppe: {at: [84, 10], owner: red}
    karsk: {at: [87, 29], terrain: city, owner: red, points: 4}
    dunes: {at: [76, 46], owner: red, points: 2, port: true}
    bay: {name: Marden Bay, at: [17, 58], terrain: littoral}
    sound: {name: The Sound, at: [52, 63], terrain: littoral}
    deep: {name: The Deep, at: [88, 63], terrain: ocean}
  railways:
    - [marden, orla, ford, karsk]

sides:
  blue:
    name: The Coastal League
    mission: >-
      Hold Marden, or you lose at once. Keep what you can of the road to it. You are outnumbered, but your units and
      your staffs are better, and marines are at sea.
    # A command's level is its points each turn, how far its stacks move, and how many units attack together.
    commands:
      league: {name: League HQ, type: joint, level: 3}
      corps: {name: I Corps, type: ground, level: 3}
    # "steps" are strength and quality (A is best), from full strength down. Units in one area start as one stack,
    # unless they are given different "stack" names.
    units:
      1arm: {name: 1st Armored, kind: armor, size: division, steps: [6A, 4A, 2B], at: westmark}
      2inf: {name: 2nd Infantry, size: division, steps: [4B, 2B], at: ford}
      3inf: {name: 3rd Infantry, size: division, steps: [4B, 2B], at: orla}
      alpine: {name: Alpine Brigade, steps: [2B, 1B], at: highpass, traits: [mountain]}
      guard: {name: Home Guard, steps: [4B, 2B], at: marden}
      # A dummy looks like the unit that it describes, until it is detected.
      ghost: {name: Ghost Division, kind: armor, size: division, steps: [6A], at: saltings, dummy: true}
      frigates: {name: Frigates, kind: warship, steps: [4B, 2B], at: bay}
      phib: {name: Landing Group, kind: amphibious, steps: [2B, 1B], at: bay}
      # "at" may name the ship that carries it.
      marines: {name: Marines, kind: marines, steps: [3A, 2A], at: phib}
      # Aircraft stay off the map.
      eagles: {name: Eagles, kind: fighter, steps: [4A, 2A]}
      hammers: {name: Hammers, kind: attack, steps: [3B, 2B]}
      patriot: {name: Marden SAMs, kind: sam, steps: [2B], at: marden}
  red:
    name: The Karsk Union
    mission: >-
      Hold Marden at the end of any turn and you win at once. Failing that, take the road to it and keep Karsk.
      Mass your divisions: one point moves a whole stack.
    wins_by_holding: [marden]
    # Victory points to start with.
    head_start: 3
    # Units a turn that can go by train.
    rail: 2
    commands:
      front: {name: Western Front, type: joint, level: 2}
      army: {name: 5th Army, type: ground, level: 3}
    units:
      7tank: {name: 7th Tank, kind: armor, size: division, steps: [6B, 4B, 2C], at: steppe}
      8mech: {name: 8th Mechanized, kind: mechanized, size: division, steps: [5B, 3B], at: steppe}
      9mech: {name: 9th Mechanized, kind: mechanized, size: division, steps: [5B, 3B], at: dunes}
      11rifle: {name: 11th Rifle, size: division, steps: [4C, 2C], at: dunes}
      12rifle: {name: 12th Rifle, size: division, steps: [4C, 2C], at: karsk}
      # A reinforcement is on the map at the start of the turn on which it "arrives".
      14tank: {name: 14th Tank, kind: armor, size: division, steps: [5B, 3C], at: steppe, arrives: 2}
      kilo: {name: Kilo Flotilla, kind: submarine, steps: [3B, 2B], at: deep}
      falcons: {name: Falcons, kind: fighter, steps: [3B, 2B]}
      bears: {name: Bears, kind: bomber, steps: [4B, 2B]}
      grumble: {name: Karsk SAMs, kind: sam, steps: [2C], at: karsk}
