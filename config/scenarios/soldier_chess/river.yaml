format: 1
rules: soldier-chess
title: River crossing
summary: >-
  A river lies across the front, with one ford on each wing. Vehicles must stop in it, and defend badly there (house
  rules).
options: {terrain: yes}
terrain:
  river: [a4, c4, d4, e5, f5, h5]
  woods: [a5, h4]
  hill: [c6, f3]
