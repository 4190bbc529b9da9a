# An IWX scenario to make your own. It plays as it stands, so change a little at a time.
#   whitecell check FILE     lists every mistake, with its line
# docs/iwx-scenarios.md describes every key. Indent with spaces, and quote text that holds ": " or " #".
format: 1
rules: iwx
title: The bridge at Arn
summary: A relief convoy must cross a river that a militia holds. Everyone reads this.
options: {turns: 2}  # defaults for the game; whoever starts one can change them

# Each side reads only its own part.
sides:
  blue:
    name: Relief force
    mission: Get the convoy over the river without a fight.
    plan: Scout the bridge on day 1, and cross on day 2.  # the teams support this plan; they do not change it
    will: 12  # to fight, from 1 (broken) to 20 (elite)
    capabilities:  # what the team's actions can use
      - {name: Loudspeaker team, description: Heard up to 800 m away.}
      - {name: Broadcast aircraft, higher: true}  # has to be asked for
  red:
    name: River militia
    mission: Keep the bridge, and the town's goodwill.
    capabilities:
      - {name: Word of mouth, count: 2}  # can serve two actions in a turn

map:
  # Two MGRS references. These are in open ocean, 12 km by 9 km apart, which suits an invented place.
  southwest: 25S EU 10 60
  northeast: 25S EU 22 69
  # To use a map of your own, north up and cut to those corners, zip it with this file and add:
  # image: {file: map.png}
  places:  # "190 660" is 19.0 east and 66.0 north, by the numbers on the board's edge
    - {name: Arn, kind: town, at: 190 660}
    - {name: Arn bridge, kind: bridge, at: 160 645, aliases: [bridge]}  # aliases: what players may call it
  lines:  # from here on, a position is a reference or a place's name
    - {name: High road, kind: highway, path: [100 630, Arn bridge, Arn, 220 665]}
    - {kind: river, path: [150 690, Arn bridge, 155 600]}
  areas:
    - {kind: forest, outline: [168 610, 170 636, 195 640, 200 615]}

forces:
  # moves: where it is at the start of a later turn. known_from: when the enemy first sees it; by default, never.
  - {side: blue, name: Escort, kind: motorized, echelon: company, at: 115 640, moves: {2: 145 648}, known_from: 1}
  - {side: red, name: Ambush, kind: infantry, echelon: platoon, at: 178 628, known_from: 2, will: 8}

audiences:  # GREEN: the people whom both sides want to move
  - name: Townspeople
    at: 200 675
    description: Short of food, and afraid of a battle. They listen to their doctor.
    influence: {blue: 2, red: 5}  # from 0 to 10

# The story as it goes if the teams do nothing.
turns:
  - title: The approach
    period: Day 1
    situation: The convoy has stopped short of the river.  # everyone reads this
    briefs:  # each side reads its own
      blue:
        situation: The escort moves up to the bridge tonight.
        enemy: Someone is watching the road.
        green: The town has food for three days.
        task: Find out who holds the bridge.
      red: {task: Keep the town quiet.}
    closing: By night the escort is at the river.  # offered to the narrator in step 5
  - title: The crossing
    period: Day 2
    situation: Militia have been seen in the wood by the bridge.
    briefs:
      blue: {task: Persuade the militia to stand aside.}
      red: {task: Make the convoy turn back.}
    closing: The convoy crosses at dusk, and pays a toll in flour.
    tracks:  # only what differs if one side's actions have put it ahead
      blue: {closing: The militia goes home and the convoy crosses.}
      red:
        positions: {Escort: 125 640}
        closing: The convoy turns back.

answers:  # ready for control, when a team asks something like this
  - {question: "Will the bridge take a truck?", answer: "Yes, one at a time.", keywords: [bridge, weight]}

injects:
  - title: The doctor's appeal
    type: stimulus  # or challenge, or corrective
    when: turn 2  # leave this out, and it waits for control
    versions:
      blue: The town's doctor is asking on the radio for insulin. You have some.
      red: The doctor has asked the foreigners for insulin, without asking you.
