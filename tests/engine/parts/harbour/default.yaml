rules: harbour
title: The blocked quay
sides:
  press: {name: The Courier, objectives: [Name the owner]}
  police: {name: Harbour police, objectives: [Clear the quay by night]}
  port: {name: Port authority, objectives: [Keep the ferry running]}
turns:
  - briefs: {press: A docker has rung in., police: Two vans are ready., port: The crane is stuck.}
  - briefs: {press: The editor wants a name., police: The vans are late., port: The ferry is due.}
answers:
  - {question: 'Who owns the trawler?', answer: A firm in Leith., side: police, keywords: [trawler]}
  - {question: 'When is high tide?', answer: At six., keywords: [tide]}
  - {question: 'Did the crane move?', answer: An inch., first_turn: 2, keywords: [crane]}
