rules: tabletop
title: Your own exercise
summary: This exercise is still empty. Control loads an inject list, and its recipients become the teams.
sides:
  players: {name: Players}
