# The game as Long and Mulch published it: every side starts with a base and three points.
# starter.yaml shows every key.
format: 1
rules: cyberwar
title: Race for the network
summary: >-
  Spread out from your base across a network that you can barely see. Every server linked to your base earns a point a
  round, to spend on attack, defence, espionage or research. Orders are secret and all resolve at once. Whoever owns
  most servers at the end wins.
opening_points: 3
options:
  rounds: 20
  round-time: 5m
