# A small seminar game to copy and change. docs/seminar.md says how to run it.
#   whitecell check FILE        finds mistakes, each with its line
# Only `rules`, `title` and `sides` are needed.
rules: seminar
title: The night market
summary: The council wants to move the night market out of the old square.   # everyone reads this, in the lobby
options: {planning-time: 20m, plenary: yes}    # defaults for `new`, as they would be typed
notes: A move that needs another side succeeds only if that side's sheet agrees.   # only control reads notes

sides:                            # in order of play. The id (council) names the room, and is what `join` takes
  council:
    name: Town council
    colour: teal                  # optional: a name, or a code in quotes such as "#1a7f5a"
    brief: The fire officer will not sign off the square for another summer.   # only this side and control read it
    objectives: [Have a safe site by June, Keep the traders in town]           # secret too
  traders:
    name: Market traders
    brief: Half of your takings come from people who were only passing through the square.
    objectives: [Stay in the square]
  residents:
    name: Residents of the square
    brief: You want your sleep, but the market is why your shops are still open.

turns:                            # the moves. A number will do, if you would rather write them as you go
  - title: March
    situation: The council has proposed the old goods yard as the new site.    # for everyone
    briefs:                       # for one side, in this move only
      council: The yard's soil has not been tested.
    questions:                    # for everyone to think about
      - What could you live with, if you cannot have what you want?
    notes: If anyone tests the soil, roll at 70 per cent that it is clean.
  - title: May
    situation: The first warm weekend brings the largest crowd that the square has seen.

form:                             # the move sheet. Leave it out for the usual six fields
  - {name: actions, required: true, help: "What you do: who, where and when."}
  - {name: rationale}
  - {name: statement, public: true}   # read out to everyone when the planning ends

tracks:                           # control moves them, with `track goodwill +1`. `board` shows them
  - {name: goodwill, from: -3, to: 3, start: 0}
  - {name: fire risk, from: 0, to: 5, start: 3, seen_by: [council]}

injects:                          # docs/injects.md has the times and conditions
  - {to: traders, when: turn 1 + 10 min, from: A rival town, text: We have forty free pitches from April.}
  - {to: all, if: goodwill <= -2, text: A petition against the council has 2000 names.}

answers:                          # offered to control when a side's question fits
  - {question: "Who owns the goods yard?", answer: The railway. It would lease for five years., keywords: [yard]}

rehearsal:                        # what stand-ins do when you try it alone, move by move. They roll for the rest
  - sheets:
      residents: {actions: Measure the noise for a month., statement: We only ask to sleep.}
    results:
      residents: {result: partial, text: It is over the limit on Saturdays alone.}
    world: The town talks of nothing else.
    tracks: {goodwill: -1}
