# Two turns in about 90 minutes, for people who have never played. The valley and everyone in it are invented.
format: 1
rules: iwx
title: The Vote at Ashwater
summary: >-
  The Ashwater valley votes in two days on a peace deal. Peacekeepers must bring the ballot boxes up the valley and
  get people to the poll. The Ridge Militia would have to disarm, and wants the vote to fail. It counts only if half
  of the valley turns out. Neither side dares to fire first.
options: {preset: first-evening, turns: 2, actions: 1}

sides:
  blue:
    name: Peacekeepers
    mission: Get the ballot boxes to Ashwater, and more than half of the valley to vote. How they vote is their affair.
    plan: On day 1 the escort takes the boxes over Mill bridge. On day 2 it guards the poll from a distance.
    will: 12
    capabilities:
      - {name: Valley radio, description: An hour a day on the station that every farm listens to.}
      - {name: Loudspeaker truck, description: Goes wherever there is a road.}
      - {name: Liaison officer, description: "Knows everyone, and can pay for small things such as buses."}
  red:
    name: Ridge Militia
    mission: Keep the turnout under half, without a shot and without being blamed.
    plan: On day 1 the checkpoint delays the boxes at Mill bridge. On day 2 it withdraws, and lets doubt do the work.
    will: 11
    capabilities:
      - {name: Gossip, description: Cousins in every village. A story crosses the valley in an afternoon.}
      - {name: Group chats, description: Most people under forty are in one that you run.}
      - {name: Old comrades, description: "Two hundred veterans, who will turn out for a parade or a sit-down."}

map:
  southwest: 25S EU 40 20
  northeast: 25S EU 56 31
  places:
    - {name: Base, kind: site, at: 418 222, aliases: [camp]}
    - {name: Mill bridge, kind: bridge, at: 474 246, aliases: [bridge]}
    - {name: Ashwater, kind: town, at: 516 262, aliases: [town, poll, polling station]}
    - {name: High Farms, kind: village, at: 446 286, aliases: [farms]}
    - {name: Quarry, kind: site, at: 530 218}
  lines:
    - {name: Valley road, kind: highway, path: [400 216, Base, 446 232, Mill bridge, 496 256, Ashwater, 560 270]}
    - {kind: track, path: [446 232, 438 258, High Farms]}
    - {kind: road, path: [Ashwater, 526 240, Quarry]}
    - {name: River Ash, kind: river, aliases: [river], path: [486 310, 478 286, 482 266, Mill bridge, 478 222, 470 200]}
  areas:
    - {name: The Ridge, kind: hills, height: 520, outline: [500 310, 504 290, 530 282, 560 284, 560 310]}
    - {kind: hills, height: 280, outline: [400 310, 400 264, 420 268, 440 296, 462 310]}
    - {kind: hills, height: 200, outline: [516 200, 520 222, 546 232, 560 226, 560 200]}
    - {kind: forest, outline: [486 206, 488 232, 506 238, 514 222, 506 204]}
    - {kind: fields, outline: [446 250, 448 278, 468 284, 472 262, 462 248]}
    - {kind: urban, outline: [508 262, 513 269, 523 268, 525 258, 514 255]}

forces:
  - {side: blue, name: Ballot escort, label: Escort, kind: motorized, echelon: company, at: 446 224, moves: {2: 498 266},
     known_from: 1}
  - {side: blue, name: Observation post, label: Observers, kind: reconnaissance, echelon: team, at: 466 296}
  - {side: red, name: Checkpoint, kind: infantry, echelon: platoon, at: 488 242, moves: {2: 540 250}, known_from: 1,
     will: 8}
  - {side: red, name: Militia headquarters, label: Militia HQ, kind: headquarters, echelon: battalion, at: 536 296,
     known_from: 2}

audiences:
  - name: Farmers
    at: 426 276
    influence: {blue: 3, red: 4}
    description: Half of the voters. They want peace, but the hay is ready and the poll is two hours' walk away.
  - name: Townspeople
    at: 530 274
    influence: {blue: 5, red: 3}
    description: They favour the deal, and fear that the militia will find out who voted. They trust the schoolteacher.
  - name: Quarry workers
    aliases: [workers]
    at: 514 210
    influence: {blue: 2, red: 6}
    description: Young men, many of them once in the militia. They want to know what work there will be afterwards.

turns:
  - title: The boxes
    period: The day before the vote
    situation: The ballot boxes are on the Valley road. The militia has closed Mill bridge, for what it calls repairs.
    briefs:
      blue:
        situation: The escort reaches the bridge at noon. It may not force its way over.
        enemy: Thirty bored militiamen hold the bridge. Most of them grew up in Ashwater.
        green: The town wants the vote, but nobody likes to be the first to say so.
        task: Get the bridge opened by nightfall.
      red:
        situation: Your checkpoint can stall for a day, if it has a reason that people accept.
        enemy: The escort will not use force. It will try to talk its way over.
        green: The farmers are undecided. They dislike being hurried by outsiders.
        task: Make the valley doubt the boxes before they arrive.
    samples:
      blue:
        - title: Walk down and fetch them
          audience: Townspeople
          location: Mill bridge
          effect: Townspeople carry the boxes over the bridge themselves
          purpose: Gets the boxes through with no confrontation
          capabilities: Liaison officer, Valley radio
          success: The boxes are in the school by dark
          failure: Fewer than twenty people come
          assessment: A count at the bridge
          reasons:
            - The schoolteacher has offered to lead them.
            - A bridge that is closed to trucks is still open to walkers.
            - The guards will not stop their own aunts.
          rebuttals: [We will be taking names., It is a working day., Boxes that pass through many hands can be stuffed.]
          counters: [You cannot punish a whole town., They go at six., They are sealed and will be opened in public.]
          difficulty: 5
          planning: 2
          debate: 0
          on_success: Ninety people come down the road. A guard ends up carrying a box for his grandmother.
          on_failure: The teacher comes with six pupils. The guards politely send them home.
      red:
        - title: The ballots are numbered
          audience: Farmers
          location: High Farms
          effect: Farmers believe that their votes can be traced
          purpose: Keeps half of the voters at home
          capabilities: Gossip, Group chats
          success: The farmers' union advises caution
          failure: The story is laughed at
          assessment: Cousins report the talk at the dairy
          reasons:
            - The ballot books really do have numbers.
            - The last government did trace votes.
            - Staying at home costs them nothing.
          rebuttals: [The number is on the stub only., We will show a ballot to anyone., They know who gains by this story.]
          counters: [They have never seen one., Yours are stuck at the bridge., They will hear it from family.]
          difficulty: 4
          planning: 3
          debate: 1
          on_success: By milking time everyone knows about the numbers. Several farmers remember urgent work.
          on_failure: The union's secretary was once a polling clerk, and explains stubs to everyone at length.
    closing: The bridge opens at midnight. The boxes reach the school with hours to spare.
    tracks:
      blue: {closing: "The boxes are in the school by supper, and half of the town has been in to look at them."}
      red: {closing: "The boxes spend the night on the wrong bank, and nobody can say who was watching them."}

  - title: The vote
    period: Polling day
    situation: The poll in Ashwater is open until dusk. By ten o'clock, one voter in ten has come.
    briefs:
      blue:
        situation: The escort waits outside the town. No soldier may go near the poll.
        enemy: The militia has left the bridge. Its commander has been seen watching from the Ridge.
        green: The town alone is not enough. You need the farmers or the quarry workers too.
        task: Bring one more group to the poll.
      red:
        situation: Your men are off the road, and must be seen to threaten nobody.
        enemy: The peacekeepers have buses and the radio, but cannot go near the poll.
        green: People are waiting to see whether their neighbours go.
        task: Give the valley something better to do until dusk.
    samples:
      blue:
        - title: A bus at every gate
          audience: Farmers
          location: High Farms
          effect: Farmers ride to the poll in their midday break
          purpose: Takes the turnout past half
          capabilities: Liaison officer, Loudspeaker truck
          success: Six full buses
          failure: The buses come back empty
          assessment: The drivers' counts
          reasons:
            - It turns four hours of walking into forty minutes.
            - Neighbours go together, so nobody is first.
            - It is too hot at noon to make hay.
          rebuttals: [A foreign bus looks like a bought vote., Rain is coming., One cart can block that track.]
          counters: [They are the school's buses., Not before night., Then everyone will see whose cart it is.]
          difficulty: 4
          planning: 2
          debate: -1
          on_success: The first bus leaves half full. The second has people on the roof.
          on_failure: The farmers wave from the fields, and go on raking.
      red:
        - title: A feast for the fallen
          audience: Quarry workers
          location: Quarry
          effect: The workers spend polling day at a memorial feast
          purpose: Keeps a fifth of the voters away until dusk
          capabilities: Old comrades, Group chats
          success: Three hundred stay until dark
          failure: They leave in time to vote
          assessment: A count of plates
          reasons:
            - Nobody can refuse to honour dead friends.
            - We never mention the vote.
            - The meat is served at five.
          rebuttals: [They can vote first., The widows want this peace., Everyone can see why it is today.]
          counters: [The march starts at dawn., The widows are guests of honour., Seeing it is not the same as leaving.]
          difficulty: 5
          planning: 2
          debate: 0
          on_success: The speeches are long and the beer is free. Someone mentions the vote at about nine.
          on_failure: A widow stands, says that she is going to vote, and asks who will walk with her.
    closing: The turnout is 52 in a hundred, and the deal passes. The militia asks for a recount, but starts to bargain.
    tracks:
      blue:
        situation: The poll in Ashwater is open until dusk. There was a queue at dawn, but only of townspeople.
        briefs:
          red: {situation: The checkpoint went home without orders. You must be seen to threaten nobody.}
        positions: {Checkpoint: 546 282}
        closing: Seven in ten vote, and the deal passes. That night the first rifles are left on the school steps.
      red:
        situation: The boxes arrived late, and the poll opens at noon. People are asking where they spent the night.
        briefs:
          blue: {situation: The escort is only just over the bridge. You have half a day to do a whole day's work.}
        positions: {Escort: 488 254}
        closing: Four in ten vote, and the poll is void. The militia keeps its rifles, and offers to keep order.

answers:
  - question: How many voters are there?
    answer: "About 3,000: half on the farms, three in ten in the town, and the rest at the quarry."
    keywords: [voters, turnout, many]
  - question: Can a vote be traced?
    answer: No. The number is on the stub, which stays in the book.
    keywords: [ballot, secret, number, traced]
  - question: Is the bridge really damaged?
    answer: One railing is loose. It would carry any truck.
    keywords: [bridge, repairs]

injects:
  - id: S1
    type: stimulus
    title: Rain tonight
    from: Valley radio
    when: turn 2
    versions:
      blue: A storm is forecast for tonight. The farmers will want every hand for the hay, and you have a hundred idle soldiers.
      red: A storm is forecast for tonight. The farmers will want every hand for the hay.
    notes: Whoever helps with the hay is heard kindly. Give +1 to an action that uses this.
  - id: C1
    type: challenge
    title: A dead dog
    versions:
      blue: One of your trucks has run over the schoolteacher's dog. The driver did not stop.
      red: A peacekeepers' truck has killed the schoolteacher's dog, and driven on.
    notes: Against BLUE, if it is having too easy a time.
  - id: C2
    type: challenge
    title: The commander's mother
    versions:
      blue: An old woman has told the radio that she will vote, whatever her son says. She seems to be somebody.
      red: Your commander's mother has told the radio that she will vote, whatever he says.
    notes: Against RED, if it is having too easy a time.
