rules: march
title: The dockers' march
sides:
  press: {name: The Evening Post}
  police: {name: City police}
  port: {name: Port authority}
  green: {name: Green Alliance}
map:
  southwest: 25S EU 10 60
  northeast: 25S EU 22 68
  places:
    - {name: Gate, at: 12 62}
    - {name: Quay, kind: port, at: 20 62}
    - {name: Town hall, kind: town, at: 16 66}
    - {name: Depot, at: 12 66}
  lines:
    - {name: Dock road, path: [Gate, 16 63, Quay]}
forces:
  - {name: Camera crew, side: press, kind: public-affairs, at: 14 64, known_from: 1}
  - {name: Riot squad, side: police, kind: military-police, at: Depot, moves: {2: Gate}}
  - {name: Tugs, side: port, kind: naval, at: 20 64, known_from: 1}
  - {name: Divers, side: green, at: 18 61, known_from: 3}
audiences:
  - {name: Dockers, at: 18 65}
tracks:
  - {name: trust, from: -3, to: 3}
  - {name: evidence, from: 0, to: 5, start: 1, seen_by: [control]}
  - {name: Overtime budget, from: 0, to: 100, start: 60, seen_by: [police, port]}
injects:
  - {to: press, if: trust <= -2, text: A sergeant wants to talk.}
