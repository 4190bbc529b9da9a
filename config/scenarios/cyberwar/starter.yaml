# A CyberWar scenario to edit. Only `rules` and `title` are required.
# Check it with `whitecell check FILE`, then attach it to `new cyberwar`.
format: 1
rules: cyberwar
title: The insider
summary: RED has a head start. GREEN has studied espionage.   # everyone reads this

# Defaults for the game's options, as they would be typed. docs/cyberwar.md lists them.
options:
  players: 2          # 2 are red and green; 3 are red, blue and yellow; 6 add purple and orange
  rounds: 12
  round-time: 3m

opening_points: 4     # every side's points in round 1, from 1 to 50

# How each side starts, besides its base. A side that is not playing is passed over.
# A server is its domain's initial and a number from 1 to 8.
sides:
  red:
    briefing: Somebody is reading your mail.    # only this side reads it
    servers: {R1: 2, R2: 2, R3: 1}              # each with its strength, from 1 to 4
    research: {defence: 3}                      # defence, offence or exploitation, from 0 to 8
  green:
    briefing: You have a way into R3. It will earn you points once your network reaches it.
    servers: {G1: 1, G2: 1}
    exploits: [R3]
    research: {exploitation: 4}

# Messages that send themselves. A turn is a round.
injects:
  - to: red
    from: Security operations
    text: Traffic is leaving one of your servers at night. With 4 defence research you could expel the intruder.
    when: turn 2
  - to: all
    text: A news agency reports that GREEN has broken into the centre of RED's network.
    if: R8 is green                             # or a count, such as red-servers >= 10
