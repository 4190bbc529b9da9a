format: 1
rules: soldier-chess
title: Battle positions
summary: >-
  Each brigade has prepared three squares, where its own units defend at +3 (house rule).
situations:
  battle_positions:
    white: [c3, e4, f3]
    black: [c6, e5, f6]
