rules: tabletop
title: The locked ward
sides:
  it: {name: IT}
  wards: {name: Clinical staff}
objectives:
  - {id: O1, title: Declare an incident within 15 minutes}
  - {id: O2, title: Keep patients safe on paper}
survey:
  - question: I know who can declare an incident.
  - question: Who is told first?
    choices: [The police, The duty director]
  - question: It was worth my time.
    ask: after
tracks:
  - {name: Public trust, to: 10, start: 6}
  - {name: Hidden spread, to: 5, seen_by: [control]}
turns: 2
injects:
  - {id: 1, to: it, when: turn 1 + 5 min, text: Forty calls in ten minutes., objective: O1, due: 15m, expected: Calls the director}
  - {id: 2, to: wards, when: turn 1 + 6 min, text: The drug charts have gone., objective: O2, due: 5m}
  - {id: 3, to: it, text: A ransom note is found., objective: O1}
