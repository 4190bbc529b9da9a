format: 1
rules: soldier-chess
title: Meeting engagement
summary: >-
  Two brigades meet on a chessboard. A capture is an assault that can fail, each staff has a secret plan, and Murphy
  deals a card before every move. Checkmate the enemy's tactical operations center (TOC), the king.
options:
  combat: yes
  staff: yes
  murphy: yes
  terrain: no
  turns: 500

# In play with terrain=yes. starter.yaml shows every key.
terrain:
  hill: [c4, f5]
  woods: [b5, g4]
  tall-grass: [d3, e6]
  marsh: [a4, h5]
