format: 1
rules: soldier-chess
title: First battle
summary: >-
  Chess with combat and nothing else: the place to begin. A capture is an assault, and its odds are shown first.
options: {staff: no, murphy: no}
