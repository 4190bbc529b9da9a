format: 1
rules: soldier-chess
title: Foul weather
summary: >-
  Rain, fog, storm and snow pass over in turn. Read the forecast with: rules situations. The effects are house rules.
situations:
  weather: {turns: 4, cycle: [clear, rain, fog, clear, storm, snow]}
