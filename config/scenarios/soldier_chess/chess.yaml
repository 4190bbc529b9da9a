format: 1
rules: soldier-chess
title: Chess
summary: >-
  Every module is off, so this is chess.
options: {combat: no, staff: no, murphy: no, terrain: no, situations: no, symbols: chess, turns: 9999}
