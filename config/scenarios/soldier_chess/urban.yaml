format: 1
rules: soldier-chess
title: Urban terrain
summary: >-
  A town fills the centre. It stops armor and helicopters and shelters whoever holds it (house rules).
options: {terrain: yes}
terrain:
  urban: [c4, d4, e4, f4, c5, d5, e5, f5]
