# The game as Long and Mulch published it: every side starts with a base and three points.
# starter.yaml shows every key.
format: 1
rules: cyberwar
title: Race for the network
summary: >-
  Spread out from your base across a network that you can barely see. Every server linked to your base earns a point a
  round, to spend on attack, defence, espionage or research. Orders are secret and all resolve at once. Whoever owns
  most servers at the end wins.
# After the learning objectives in the thesis's appendix C.
objectives:
  - {id: O1, title: Explain what the basic cyberspace operations do}
  - {id: O2, title: "Recognise a threat, and work out who is behind it"}
  - {id: O3, title: Choose targets that serve a plan}
  - {id: O4, title: Gather intelligence before acting on it}
  - {id: O5, title: Weigh defence against attack}
  - {id: O6, title: Treat the network as ground to be held and crossed}
opening_points: 3
options:
  rounds: 20
  round-time: 5m
