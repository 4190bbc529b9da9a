format: 1
rules: soldier-chess
title: Negotiated truce
summary: >-
  No assault or strike is allowed from turn 8 to turn 12 (house rule). Be in position when it ends.
situations:
  truce: {first_turn: 8, last_turn: 12}
