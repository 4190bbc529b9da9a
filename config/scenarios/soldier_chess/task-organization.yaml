format: 1
rules: soldier-chess
title: Task organization
summary: >-
  WHITE has traded its helicopters and a company for two more armor battalions (house rule). The combat power is
  equal.
options:
  position: rnbqkbnr/pppppppp/8/8/8/8/RPPPPPPP/RNBRKBNR w KQkq - 0 1
