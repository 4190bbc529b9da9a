format: 1
rules: soldier-chess
title: Reconstitution
summary: >-
  Every eighth turn, each brigade gets back its earliest loss on a free starting square (house rule).
situations:
  reconstitution: {turns: 8}
