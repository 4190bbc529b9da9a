rules: tabletop
title: The ward
sides:
  it: {name: IT}
  wards: {name: Clinical staff}
  comms: {name: Communications, roles: [press officer, writer]}
publishing: approval
personas:
  - {name: The Evening Courier, handle: The county's paper, medium: news}
  - {name: Friends of the Ward, medium: social, side: wards}
turns: 2
injects:
  - {id: A, to: wards, when: +1m, text: The charts are gone.}
  - {id: B, to: it, when: +5m, from: Service desk, text: Forty calls., due: 15m, expected: Calls the director, objective: O1}
  - {id: C, to: it, if: inject B is unanswered, text: The director rings you.}
  - {id: D, to: it, if: inject B is not met, text: It spreads.}
  - {id: E, to: it, if: inject B is met, text: It is contained.}
  - {id: F, to: press officer, when: turn 2 + 1 min, from: Mara Quill, medium: email, text: Is it true?, due: 10m}
