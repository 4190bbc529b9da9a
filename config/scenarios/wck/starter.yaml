# A game of your own, made with the Wargame Construction Kit. This one plays as it stands: change a little, then run
#
#   whitecell check FILE                                  lists every mistake, with its line
#   whitecell simulate wck --scenario FILE --games 50     shows how often each side wins
#
# docs/wck-design.md goes from here to a balanced game, and docs/wck-scenarios.md lists every key.
format: 1
rules: wck
title: The River Towns
summary: Red wants the two towns on the river. Blue has three days to hold them.
turns: 3

# Optional rules to switch on: dummies, refugees, prisoners, leaders, bases, mines, contamination, nuclear,
# information-operations, tankers, suicide-attacks.
modules: []

# You place a point for each area, as [east, south] from the top left corner, and the map is drawn for you: an area is
# the ground nearest to its point. Areas that share a border in the picture are adjacent in the rules.
map:
  width: 100
  height: 60
  areas:
    # The id before the colon is what players type. Terrain is clear, desert, rough, forest, jungle, mountain, swamp,
    # city, fortification, rubble, tunnels, impassable, littoral or ocean. "points" go to whoever holds it at the end.
    camp: {at: [11, 24], owner: blue}
    upton: {at: [37, 10], terrain: rough, owner: blue, points: 3}
    downton: {at: [38, 34], terrain: city, owner: blue, points: 4, port: true}
    woods: {at: [63, 12], terrain: forest, owner: red, points: 1}
    plain: {at: [65, 36], owner: red, points: 1}
    depot: {at: [89, 24], owner: red, points: 2}
    gulf: {name: The Gulf, at: [40, 58], also: [[10, 52], [84, 58]], terrain: littoral}
  # barriers: [[upton, woods]]          a border that cannot be crossed
  # railways: [[camp, downton, plain]]  and give a side "rail: 2", the units that it can move by train each turn

sides:
  blue:
    name: The Defenders
    mission: Hold both towns. Your armor arrives on the second day.
    # A command is joint, ground, naval or air. Its level, 1 to 4, is its points each turn, how many areas its stacks
    # move, and how many units attack together. Nothing changes a game more. Each can be held by a different player.
    commands:
      blue-hq: {name: Blue HQ, type: joint, level: 3}
    # "steps" are strength and quality (A is best), from full strength down. The kind is infantry unless you say, and
    # the size a brigade. Units in one area start as one stack.
    units:
      1inf: {name: 1st Infantry, size: division, steps: [4B, 2B], at: upton}
      militia: {name: Militia, steps: [3C, 1C], at: downton}
      2arm: {name: 2nd Armored, kind: armor, size: division, steps: [6A, 4A, 2B], at: camp, arrives: 2}
      # Aircraft are fighter, bomber, attack or interceptor. They stay off the map.
      hawks: {name: Hawks, kind: fighter, steps: [3A, 2A]}
      # Ships are warship, carrier, amphibious or submarine.
      # escorts: {name: Escorts, kind: warship, steps: [3B, 1B], at: gulf}
  red:
    name: The Attackers
    mission: Take the towns, and keep your depot.
    # Victory points for nothing: the simplest way to even a game.
    head_start: 0
    # wins_by_holding: [upton, downton]   wins at the end of any turn
    # break_point: 50                     loses once this percentage of its strength is gone
    commands:
      red-hq: {name: Red HQ, type: joint, level: 3}
    units:
      5tank: {name: 5th Tank, kind: armor, size: division, steps: [5B, 3B], at: plain}
      6rifle: {name: 6th Rifle, size: division, steps: [4C, 2C], at: plain}
      7rifle: {name: 7th Rifle, size: division, steps: [4C, 2C], at: woods}
      crows: {name: Crows, kind: attack, steps: [3B, 2B]}

# Any of the kit's numbers can be changed. For example:
# settings: {stacking: 9}
# terrain:
#   city: {defence: 2, no_retreat: true}
# weather:
#   deck: {good: 3, rain: 1}
# injects:
#   - {when: turn 2, to: all, text: The bridge at Downton is crowded with people leaving.}
