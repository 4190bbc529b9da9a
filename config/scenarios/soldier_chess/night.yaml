format: 1
rules: soldier-chess
title: Night attack
summary: >-
  The light fails every few turns. In the dark, units move less far and assaults gain surprise (house rules).
situations:
  light: {turns: 3, cycle: [day, twilight, night, night, twilight]}
