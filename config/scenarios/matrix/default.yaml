# A grey-zone crisis for six sides and six turns: about half a day. Every place and person in it is invented.
format: 1
rules: matrix
title: Six weeks in Skerra Sound
summary: >-
  Skerra is an island of 9,000 people between two states. It belongs to Aldmark, a small democracy, but four in ten
  islanders speak the language of Vorsk, the great power to the east. Last night the island's only power cable
  was cut, and a Vorsk survey ship was lying over it. Winter is coming. In six weeks the island votes on self-rule.
  Nobody wants a war, and everybody wants something.

  You can play Vorsk, Aldmark or the island's council; the Northern Compact, which is Aldmark's alliance; Norlys Energy,
  which owns the cable; or The Lantern, a newsroom. A turn is one week. All of it is fiction.

notes: >-
  The day: 20 minutes to read and ask, six turns of 30 minutes with a break after the third, 20 minutes for the long
  run, and 40 for the hotwash. Two or three people a side is best. With only four sides, leave out Norlys and The
  Lantern.


  The truth: Vorsk's navy cut the cable without orders. Three sides can each prove part of it. The Compact has a
  recording, Norlys gets film in week 2, and The Lantern has a sailor. None gains by going first. Do not point this
  out.


  The tracks: move one by 1 for a success that bears on it, and by 2 for a natural 12. Tension rises when armed people
  meet, and falls when a side gives something up. Support for self-rule rises when Aldmark looks absent or Vorsk looks
  generous. Proof is what a doubter has been shown, and only you see it. Mark each argument that repairs the cable as
  a step of that big project.


  Keep it moving: one event an argument, and three reasons at most. Strike out a reason that repeats another. If
  nobody objects, do not roll. Each week's news assumes that nobody has prevented it: use Change the game to rewrite
  what play has overtaken.


  For the hotwash: When did you know who did it, and why did you wait? Which of Vorsk's acts broke a law? Who spoke to
  the islanders, and who only spoke about them? What would have been cheap a year before?

objectives:
  - {id: O1, title: "See how pressure that stays short of war is built, and what blunts it"}
  - {id: O2, title: "Weigh what it costs to share evidence, and to keep it back"}
  - {id: O3, title: "Find what a state, an alliance, a firm and a town need from each other"}

sides:
  vorsk:
    name: Vorsk
    colour: red
    brief: |-
      You are the President's office. Your northern fleet can reach the ocean only through Skerra Sound, and a Compact radar on the island would watch every ship. You want Skerra to drift your way by its own choice.
      Your navy cut the cable. It did not ask you first, and the survey ship's captain has kept his log.
      You have: coast guard cutters, a fishing fleet that does as it is told, Radio Homeland, cheap diesel, passports for anyone who asks, and a hacker group that you have never heard of.
      Your weakness: sanctions would break your budget by spring.
    objectives:
      - Skerra votes for self-rule, or comes to depend on Vorsk for its power
      - No Compact radar or troops stay on the island
      - Nobody proves who cut the cable
  aldmark:
    name: Aldmark
    colour: blue
    brief: |-
      You are the cabinet, with a majority of two. You allowed the island's vote because you were sure to win it. You are no longer sure.
      Three years ago you cancelled a second cable to save money. The engineers' warning is still in a file, with the Prime Minister's initials on it.
      You have: two patrol ships, a company of reservists, good police, an emergency fund, and the legal power to postpone the vote.
      Your weakness: you cannot face Vorsk alone, and the Compact's help comes with conditions.
    objectives:
      - Skerra stays in Aldmark, by a vote that the world accepts
      - The Compact promises in public to defend the island
      - Your government is still in office at the end
  council:
    name: Island council
    colour: green
    brief: |-
      You are the mayor and eleven councillors, from both language groups. The mainland has ignored you for thirty years. Now everyone is calling, and that may never happen again.
      The hospital's generator has fuel for twelve days. Your deputy mayor's fish plant is in debt to a Vorsk bank.
      You have: the harbour, the airstrip, the permits for anything built on the island, the running of the vote, and your neighbours' trust.
      Your weakness: if the islanders split into two camps, so will you.
    objectives:
      - The island has reliable power before the end
      - The island wins a share of the wind farm's income
      - No islander is killed, and the council stays united
  compact:
    name: Northern Compact
    colour: brown
    brief: |-
      You are the secretariat of an alliance of nine states, Aldmark among them. Your treaty covers an armed attack. It says nothing about anchors. If Vorsk gains from this, it will do the same to others.
      Your seabed sensors recorded the cut. To publish the recording would tell Vorsk where they are.
      You have: a frigate group three days away, patrol aircraft, a cyber team, election observers, and sanctions if all nine agree.
      Your weakness: two members buy their gas from Vorsk, and will block anything that is not backed by proof.
    objectives:
      - Vorsk pays a price that others can see
      - A Compact radar is agreed for Beacon Hill
      - No Compact force fires a shot, and no member breaks ranks
  norlys:
    name: Norlys Energy
    colour: orange
    brief: |-
      You are the board of the company that owns the cable and a half-built wind farm on Gannet Bank. The wind farm is worth more than the rest of the company.
      Your insurance pays for an accident. It does not pay for the act of a state. A Vorsk fund has quietly offered to buy a third of your shares.
      You have: the only repair ship in the region, underwater drones, generators, 300 island jobs, and friends in both capitals.
      Your weakness: the banks review your loans in week five.
    objectives:
      - Somebody else pays for the repair
      - Work on the wind farm goes on, whoever governs the island
      - The board keeps control of the company
  lantern:
    name: The Lantern
    colour: teal
    brief: |-
      You are an investigative newsroom of fourteen people, read in both countries. This is the biggest story that you will ever have, and you have money for two more months.
      A sailor on the survey ship has written to you. So has a clerk in Aldmark's energy ministry. You have checked neither.
      You have: two reporters on the island, ship-tracking data, volunteers who study satellite pictures, and a name for being right.
      Your weakness: everyone will try to use you, and one false story would finish you.
    objectives:
      - You are the first to prove who cut the cable
      - You expose a secret of someone other than Vorsk
      - No source of yours comes to harm, and you retract nothing

tracks:
  - {name: Tension, from: 0, to: 6, start: 2}  # at 6, someone opens fire
  - {name: Support for self-rule, from: 0, to: 10, start: 4}  # at 6 or more, the vote passes
  - {name: Cable repair, from: 0, to: 3}  # a big project
  - {name: Proof, from: 0, to: 5, start: 1, seen_by: [control]}  # at 4, it would convince a doubter

map:
  southwest: 25S EU 10 20
  northeast: 25S EU 70 62
  places:
    - {name: Port Alder, kind: city, at: 150 340}  # Aldmark is the west coast, and Vorsk the east
    - {name: Skerra town, kind: port, at: 372 400, aliases: [harbour, town]}
    - {name: Eastwick, kind: village, at: 452 442}
    - {name: Beacon Hill, kind: mast, at: 410 486}
    - {name: Airstrip, kind: airfield, at: 415 362}
    - {name: Cable break, kind: site, at: 272 372, aliases: [break]}
    - {name: Gannet Bank, kind: site, at: 300 550, aliases: [wind farm]}
    - {name: Zarev, kind: port, at: 648 470}
  lines:
    - {name: Power cable, kind: track, path: [Port Alder, Cable break, Skerra town]}
    - {kind: road, path: [Airstrip, Skerra town, 405 430, Eastwick]}
    - {name: Sea border, kind: border, path: [530 620, 548 480, 540 340, 520 200]}
  areas:
    - kind: water
      outline: [150 620, 175 540, 150 460, 172 390, 160 330, 190 270, 175 200,
                640 200, 615 290, 648 380, 636 470, 662 550, 645 620]
    - name: Skerra
      kind: island
      outline: [362 398, 370 450, 388 505, 422 520, 452 486, 466 440, 450 385, 428 338, 392 346]
    - {kind: hills, height: 310, outline: [390 468, 398 500, 420 508, 434 484, 418 460]}

forces:
  - {side: vorsk, name: Survey ship, kind: naval, at: 285 325, known_from: 1}
  - {side: vorsk, name: Cutters, kind: naval, at: 590 420, known_from: 1}
  - {side: aldmark, name: Patrol ships, kind: naval, at: 215 440, known_from: 1}
  - {side: aldmark, name: Reservists, kind: infantry, echelon: company, at: 155 285, known_from: 1}
  - {side: norlys, name: Repair ship, kind: naval, at: 240 230, known_from: 1}

turns:
  - title: The lights go out
    situation: >-
      The island has power for four hours a day. Vorsk says that its ship was sheltering from the weather. It is still
      there. Support for self-rule stands at 4 out of 10, and the vote will pass at 6. If tension reaches 6, someone
      opens fire. The cable takes three successful arguments to repair.
    notes: >-
      Go slowly through the first two arguments, so that everyone sees how reasons change the odds. If nobody helps
      the island this week, raise Support for self-rule by 1 when you sum up.
  - title: Gifts
    situation: >-
      The first frost has come, and the school is shut. A Vorsk tanker waits outside the harbour with free diesel and
      a television crew. It needs only the council's permission to dock.
    briefs:
      council: The hospital has fuel for five days, unless you have found more.
      norlys: Your drone has filmed the break. The cable was cut cleanly, in two places. Only you have the film.
    notes: >-
      The council must take the diesel or refuse it. If it does neither, ask it when you sum up. Taking it with the
      cameras raises Support for self-rule by 1. If the hospital has no fuel by the end of the week, its patients are
      flown out: say so.
  - title: Crowded water
    situation: >-
      Sixty Vorsk trawlers have come to fish in the Sound, with very few nets. Satellite navigation fails for hours at
      a time. The ferry company says that it cannot get insurance after Friday.
    briefs:
      vorsk: The admiral wants to board an Aldmark ship. He may try it without orders if he thinks you weak.
      compact: Your two doubtful members have had an offer of cheaper gas. They want proof by next week.
    notes: >-
      The trawlers are a reason against any work at sea, until someone argues them away. If Vorsk has done nothing
      firm by the end of the week, the admiral acts on a roll of 4 or more on one die: raise Tension by 1.
  - title: The recording
    situation: >-
      A recording spreads online. In it, Aldmark's Prime Minister seems to call the islanders a cost that is not worth
      paying. Nobody knows whether it is real. That night, windows are broken in Eastwick.
    briefs:
      aldmark: The first half of the recording is real. The last sentence, the worst, is not.
      lantern: The file reached you an hour before anyone else, from an address that has never written to you before.
    notes: >-
      A Vorsk contractor forged the last sentence. If nobody has answered the recording by the end of the week, raise
      Support for self-rule by 1. If The Lantern prints it as true, give The Lantern a standing −1.
  - title: The storm
    situation: >-
      A three-day gale closes the Sound. A trawler is on the rocks below Beacon Hill with nineteen men aboard, and
      more aerials than a trawler needs. Vorsk asks to send its own rescue team onto the island.
    briefs:
      norlys: The banks meet on Thursday. They want to see a repair, a guarantee or a new investor.
      vorsk: Seven of the nineteen are naval signallers. Their equipment has not been destroyed.
    notes: >-
      No repair can succeed in the gale. Whoever searches the wreck first raises Proof by 1. If nobody rescues the
      crew, men drown: raise Tension by 1. If Norlys has nothing to show its banks, it must take the Vorsk offer or
      stop the wind farm.
  - title: The vote
    situation: >-
      The island votes on Sunday, unless someone has stopped it. Two hundred journalists have arrived, and 600 names
      on the voters' list are being challenged. Whatever is to be done must be done this week.
    notes: >-
      When you sum up, give the result: self-rule passes if its support is 6 or more. At 5 it fails by a few dozen
      votes, and the losers dispute it. Trigger any secret argument that still matters before you go on to the long
      run.

injects:
  - {id: vote, when: turn 6, if: support for self-rule >= 6, to: all, from: Island Radio,
     text: "The last poll before the vote puts self-rule ahead."}
  - {id: insurers, if: tension >= 4, to: all, from: Shipping News,
     text: "Insurers have named Skerra Sound a war-risk area. No merchant ship will enter without a state's guarantee."}
  - {id: shots, if: tension >= 6, to: all, from: Island Radio,
     text: "Shots have been fired in the Sound. One sailor is missing. Each side says that the other fired first.",
     notes: "Consider a fight between the nearest ships. Then ask each side what it does to stop a war."}
  - {id: doubters, if: proof >= 4, to: [compact], from: The two doubtful members,
     text: "We have seen enough. If you propose sanctions now, we will not block them."}
  - {id: power, if: cable repair >= 3, to: all, from: Island Radio,
     text: "The cable is live again. People are standing in the street to look at the lamps."}
  - {id: sailor, to: [lantern], from: The sailor,
     text: "They are searching our phones. I can bring the captain's log ashore once, if you can get me out.",
     notes: "Send it if the game is slow, or if The Lantern has little to do."}
  - {id: backbench, to: [aldmark], from: The chief whip,
     text: "Three of our members will vote against us unless we show some strength this week.",
     notes: "Send it if Aldmark is too comfortable."}

answers:
  - {question: Can Aldmark stop the vote?, keywords: [postpone, cancel],
     answer: "It can postpone the vote by 90 days, if parliament agrees. The council could still hold an unofficial one."}
  - {question: Is the survey ship breaking the law?, keywords: [legal, board, arrest],
     answer: "It may pass through Aldmark's waters, but not stay. As a state's ship, it can be told to leave but not seized."}
  - {question: How long does the repair take?, keywords: [repair],
     answer: "Three steps: survey the break, lift the ends, and join them. Each needs calm water and a clear site."}
  - {question: What would self-rule mean?, keywords: [self-rule, independence],
     answer: "The island would control its harbour, seabed and taxes, and could refuse foreign forces. It would stay in Aldmark in name."}

# What stand-ins argue in a rehearsal: six turns for each side, and then the long run.
rehearsal:
  - side: vorsk
    happens: Radio Homeland convinces many islanders that the cable failed from neglect
    for: ["It is the only station with a strong signal", "The cable is forty years old"]
    against: ["Everyone can see the survey ship"]
    story: By Friday, “they let it rot” is painted on the ferry ramp.
    tracks: {Support for self-rule: 1}
  - side: vorsk
    happens: Our tanker's diesel reaches the homes of Eastwick
    for: ["It is free, and people are cold", "Small boats need no harbour"]
    against: ["The police watch the beaches"]
    story: Every drum has a Vorsk flag on it, and is filmed.
    tracks: {Support for self-rule: 1}
  - side: vorsk
    happens: Our trawlers crowd the break, so that nobody can work there
    for: ["There are sixty of them", "Fishing is no act of war"]
    against: ["Patrol ships can clear a lane", "Every move is being filmed"]
    story: Work at the break slows to a crawl.
    tracks: {Tension: 1}
  - side: vorsk
    happens: Eight hundred islanders take Vorsk passports
    for: ["A passport comes with a pension"]
    against: ["People fear being called traitors"]
    story: The queue at the consul's hotel goes round the block.
    tracks: {Support for self-rule: 1}
  - side: vorsk
    happens: Our rescue team lands and clears the wreck before anyone searches it
    for: ["Lives are at stake", "Our helicopters are nearest"]
    against: ["The island's lifeboat will be there first"]
    story: Nineteen men and eleven crates are flown out.
    tracks: {Tension: 1}
  - side: vorsk
    happens: Our observers are accepted at the polling stations
    for: ["Four in ten voters speak our language"]
    against: ["They are plainly not neutral"]
    story: Men in good coats stand at every door, taking notes.
  - side: vorsk
    happens: In ten years, Skerra trades more with Vorsk than with Aldmark
    for: ["We are nearer", "We are patient"]
    against: ["The islanders will remember this winter"]
    story: The Zarev ferry runs twice a day.
  - side: aldmark
    happens: We fly generators and fuel to the island's hospital
    for: ["The emergency fund is ready", "The airstrip is open"]
    against: ["The runway takes only small aircraft"]
    story: The first aircraft lands at dusk, to applause.
    tracks: {Support for self-rule: -1}
  - side: aldmark
    happens: Our patrol ships escort the survey ship out of our waters
    for: ["The law is on our side", "It is unarmed"]
    against: ["Vorsk's cutters are an hour away"]
    story: It leaves at four knots, as slowly as it can.
    tracks: {Tension: 1}
  - side: aldmark
    happens: The state insures the ferry, and it keeps running
    for: ["It costs less than an airlift"]
    against: ["The crew may refuse to sail"]
    story: The ferry sails on Saturday, with a minister on deck.
    tracks: {Support for self-rule: -1}
  - side: aldmark
    happens: The Prime Minister visits the island and apologises
    for: ["No Prime Minister has come for thirty years"]
    against: ["It looks like panic", "The recording is all that people talk about"]
    story: She is shouted at for two hours, and stays to the end.
    tracks: {Support for self-rule: -1}
  - side: aldmark
    happens: Our police search the wreck and seize its equipment
    for: ["It lies on our shore", "The crew has left it"]
    against: ["The gale makes it too dangerous"]
    story: They bring out radios that no trawler needs.
    tracks: {Proof: 1, Tension: 1}
  - side: aldmark
    happens: Parliament passes a law for a second cable
    for: ["No party dares to oppose it now"]
    against: ["Islanders have heard such promises before"]
    story: The law passes on the Friday before the vote.
    tracks: {Support for self-rule: -1}
  - side: aldmark
    happens: In ten years, Skerra is a contented part of Aldmark
    for: ["We have learned not to neglect it"]
    against: ["Budgets get cut when the cameras leave"]
    story: Self-rule becomes a subject for historians.
  - side: council
    happens: We open warm halls, where both language groups eat together
    for: ["We know every household", "The fish plant has a generator"]
    against: ["Fuel is short"]
    story: Six hundred people sleep in the sports hall, and nobody quarrels.
    tracks: {Tension: -1}
  - side: council
    happens: Both capitals agree to send fuel, with no flags and no cameras
    for: ["Neither can be seen to refuse", "We control the harbour"]
    against: ["The cameras are the whole point"]
    story: The fuel comes ashore in plain drums.
  - side: council
    happens: Our fishermen persuade the trawlers to keep clear of the ferry
    for: ["Many of them are cousins"]
    against: ["The skippers have their orders"]
    story: A lane opens each morning. Nobody admits to arranging it.
    tracks: {Tension: -1}
  - side: council
    happens: Joint night patrols stop the trouble in Eastwick
    for: ["Both priests support them"]
    against: ["The young men are not listening"]
    story: No more windows are broken.
    tracks: {Tension: -1}
  - side: council
    happens: Norlys gives the island a tenth of the wind farm's income
    for: ["It needs our permits", "It needs good news for its banks"]
    against: ["The company is short of money"]
    story: The deal is signed by torchlight.
    tracks: {Support for self-rule: -1}
  - side: council
    happens: We check the voters' list in public, and both camps accept it
    for: ["Everyone here knows everyone"]
    against: ["Six hundred names is a lot for one week"]
    story: Forty names are struck off. Nobody appeals.
  - side: council
    happens: In ten years, the island runs its own affairs and pays its own way
    for: ["We have learned to bargain"]
    against: ["The young still leave"]
    story: The school opens a second classroom.
  - side: compact
    happens: Our aircraft watch the Sound day and night
    for: ["They are ready to fly", "Watching needs no vote"]
    against: ["Vorsk will call it a provocation"]
    story: Every ship in the Sound is now photographed twice a day.
    tracks: {Proof: 1}
  - side: compact
    happens: We show our sensor recording to the two doubtful members
    for: ["A closed room keeps the secret"]
    against: ["One of them leaks to Vorsk"]
    story: The two ambassadors leave the room very quiet.
    tracks: {Proof: 1}
  - side: compact
    happens: Our frigates enter the Sound and guard the repair
    for: ["Aldmark has invited them"]
    against: ["Two members object", "Frigates cannot push trawlers"]
    story: Three grey ships anchor within sight of the town.
    tracks: {Tension: 1}
  - side: compact
    happens: Our cyber team traces the recording to a Vorsk contractor
    for: ["The forger reused old tools"]
    against: ["Nobody believes an alliance's own experts"]
    story: The report names a firm, a street and a floor.
    tracks: {Support for self-rule: -1}
  - side: compact
    happens: All nine members agree to sanctions on Vorsk's shipping
    for: ["The evidence has piled up"]
    against: ["Winter makes gas precious"]
    story: Forty ships are barred from Compact ports.
    tracks: {Tension: 1}
  - side: compact
    happens: The council accepts a weather radar of ours on Beacon Hill
    for: ["It brings jobs and a new road"]
    against: ["Everyone knows what it is really for", "It is the week of the vote"]
    story: The lease is for twenty-five years.
    tracks: {Support for self-rule: 1}
  - side: compact
    happens: In ten years, the Compact guards its seabed together, and no cable is cut
    for: ["This crisis has frightened all nine"]
    against: ["There is too much seabed to guard"]
    story: The joint patrol becomes routine.
  - side: norlys
    happens: Our drones survey the break
    for: ["They are already in Port Alder", "The weather is calm"]
    against: ["The survey ship is in the way"]
    story: Both ends of the cable are found and marked.
    tracks: {Cable repair: 1}
  - side: norlys
    happens: Aldmark agrees to pay for the repair
    for: ["It needs the lights on before the vote", "We have the only repair ship"]
    against: ["The contract makes it our cost"]
    story: The Treasury signs, and asks that the sum stay private.
  - side: norlys
    happens: Our repair ship lifts both ends of the cable
    for: ["The crew is on triple pay"]
    against: ["Trawlers are all around it"]
    story: The ends come up at dawn, black with mud.
    tracks: {Cable repair: 1}
  - side: norlys
    happens: We connect the first two wind turbines to the island
    for: ["They are already built", "Our island staff want it"]
    against: ["It has never been tested"]
    story: On windy days, the island has power until midnight.
    tracks: {Support for self-rule: -1}
  - side: norlys
    happens: The banks extend our loans for a year
    for: ["Aldmark cannot let us fail"]
    against: ["The Sound is now a war risk"]
    story: The banks agree, at a price.
  - side: norlys
    happens: We join the cable before the vote
    for: ["The storm has passed", "Everything is on board"]
    against: ["A joint takes five calm days"]
    story: The jointers work for ninety hours without a break.
    tracks: {Cable repair: 1}
  - side: norlys
    happens: In ten years, Gannet Bank sells power to both countries
    for: ["Both need it"]
    against: ["Neither will trust a shared cable"]
    story: The second cable runs east.
  - side: lantern
    happens: We publish the survey ship's track, which crosses the cable twice
    for: ["The tracking data is public", "Our volunteers have checked it"]
    against: ["A track is not a cut"]
    story: The map is on every front page by morning.
    tracks: {Proof: 1}
  - side: lantern
    happens: We reveal that Aldmark cancelled a second cable
    for: ["A clerk has given us the file"]
    against: ["The government will go to court"]
    story: The Prime Minister's initials are plain to see.
    tracks: {Support for self-rule: 1}
  - side: lantern
    happens: We show that twelve of the trawlers have naval crews
    for: ["Sailors post photographs"]
    against: ["The accounts may be bait"]
    story: The same faces appear in two uniforms.
    tracks: {Proof: 1}
  - side: lantern
    happens: We prove that the end of the recording is forged
    for: ["The background noise changes"]
    against: ["A correction travels slower than a lie"]
    story: The proof is widely read. So is the half that is real.
    tracks: {Support for self-rule: -1}
  - side: lantern
    happens: Our source comes ashore with the captain's log
    for: ["The storm hides a small boat"]
    against: ["He is being watched", "The sea is too rough"]
    story: He arrives soaked, with the log inside his coat.
    tracks: {Proof: 2}
  - side: lantern
    happens: We publish the whole story, and the island reads it before voting
    for: ["We have printed a copy for every house"]
    against: ["Most people have made up their minds"]
    story: The shop runs out of copies by nine.
    tracks: {Support for self-rule: -1}
  - side: lantern
    happens: In ten years, our account is the one that everyone accepts
    for: ["We showed our evidence"]
    against: ["Vorsk's schools will teach another"]
    story: It is still the most read thing that The Lantern has published.
