# A small tabletop exercise to copy and change. docs/tabletop.md says how to run it.
#   whitecell check FILE        finds mistakes, each with its line
# Only `rules`, `title` and `sides` are needed. If you have only an inject spreadsheet, attach that to `new tabletop`.
rules: tabletop
title: Water in the basement
summary: A burst main floods the head office on a working day.    # everyone reads this, in the lobby
options: {discussion-time: 15m}   # defaults for `new`, as they would be typed
notes: Do not pass news between the teams. See whether they do.    # only control reads notes; a module can have some too

sides:                            # the teams; one is enough. The id (site) names the room, and is what `join` takes
  site:
    name: Facilities
    brief: You hold the keys, the plans of the building and the contractors' numbers.   # only this team reads it
  managers:
    name: Duty managers
    roles: [chair, log keeper]

objectives:                       # what the exercise is for
  - {id: O1, title: Account for everyone within 20 minutes}
  - {id: O2, title: Keep serving customers from somewhere else}

turns:                            # the modules
  - title: The first hour
    situation: At 08:40 water is coming down the basement stairs.    # the update, for everyone
    questions:                    # they open ten minutes after the module's last inject
      - Who decides to empty the building, and how does everyone hear of it?
  - title: The next morning
    situation: The building will have no power for two weeks.
    briefs:                       # for one team, in this module only
      site: The insurer's surveyor cannot come until Friday.
    questions:
      - Which work must start again first, and where?

tracks:                           # control moves them, with `track "orders lost" +2`. `board` shows them
  - {name: orders lost, from: 0, to: 10}

injects:                          # docs/injects.md has the times and conditions
  - id: 1
    to: site
    when: turn 1 + 2 min          # counted from the opening of module 1
    from: Reception
    text: The water is a hand's width below the main switchboard.
    objective: O1
    expected: Has the power cut, and tells the duty managers.     # only control reads it
    due: 10m                      # the time to answer it
  - id: 2
    to: managers
    when: turn 2 + 5 min
    from: Your largest customer
    medium: email                 # or news, social or order
    text: Nobody answers your phones. Will Thursday's order still come?
    objective: O2
    expected: Gives one named contact and an honest date.
  - id: 3                         # with no time, it waits until control sends it
    to: all
    text: Two visitors who signed in this morning are not at the assembly point.
