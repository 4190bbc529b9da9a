# A seminar game for four teams and three moves: about four hours. Every place and person in it is invented.
rules: seminar
title: The Sarn crossing
summary: >-
  The only bridge to the island of Sarn has closed, eight weeks before winter. Its 41,000 people, their hospital and
  the country's largest fish port depend on it. Four teams have three moves to get the island through to spring, and to
  settle who pays. All of it is fiction. Allow four hours.
options: {planning-time: 30m, plenary: yes}

notes: >-
  The day: 20 minutes to read and ask, then three moves of an hour, and 40 minutes for the hotwash. A move is 30
  minutes of planning, 12 of plenary, and 15 for you to decide while the teams take a break. Three to six people a
  team is best.


  The truth: everyone is partly to blame, and each team hides its part. The ministry allowed fewer inspections,
  Northspan put off a survey, the Packers overloaded their lorries, and the council sold the quay. No team can solve a
  move alone. Let them find that out.


  Deciding: what a team can do with its own means succeeds. What needs another team succeeds only if that team's sheet
  agrees. Roll for the rest: 70 per cent for a plan that names its people and money, 50 for a sound idea, and 30 for a
  hope. Tell each team one thing that it did not expect.


  The tracks: Island supplies falls by 2 in each move unless 70 lorries a day are crossing. Public trust rises when
  someone admits a fault, and falls by 2 when one is found out. Move them just before you send the results. The later
  moves assume little about the earlier, but read each before it opens, and use Change the game to fit it to play.


  For the hotwash: What did you know that another team needed, and when did you tell them? Who was in charge in the
  first week? Whose risk was the February decision? What in your own work has only one bridge?

objectives:
  - {id: O1, title: Share out scarce transport when no one body is in charge}
  - {id: O2, title: "Choose between a quick repair and a safe one, and say who bears the risk"}
  - {id: O3, title: Decide when to admit a fault that others have not yet found}

sides:
  ministry:
    name: Transport ministry
    colour: blue
    brief: >-
      You own the bridge, and Northspan runs it for you until 2049. You can order it open or shut, take it back for
      proven neglect, and ask for the army's two landing craft. You have 60 million in reserve; any more needs the
      Treasury, which will want someone to blame. Three years ago your own officials let Northspan inspect the cables
      every five years instead of every two, to hold the toll down before an election. The letter has never been
      published. The next election is in May, and Sarn's two seats decide your majority.
    objectives:
      - Have nobody die for want of a crossing
      - Keep the state's share of the bill under 150 million
      - Reach May with the minister still in office
  island:
    name: Sarn council
    colour: green
    brief: >-
      You run the harbour, the schools and home care, and you decide who gets a berth. The island has food for nine days
      and heating oil for twenty. Two small ferries can carry a fifth of what the bridge did. You have 8 million in the
      bank, and can ration by emergency order. A tunnel has been promised for thirty years, and this may be your only
      chance to get it. You sold the deep-water quay to the Packers last spring, and forgot to keep a right of emergency
      use. Your voters do not know that yet.
    objectives:
      - Keep the hospital open and every home heated
      - Win a binding promise of a second crossing
      - Stop working families from moving to the mainland
  northspan:
    name: Northspan
    colour: orange
    brief: >-
      You run the bridge and keep its tolls, 1.1 million a week. Your owners are pension funds. Only your engineers know
      the structure, and you hold an option on the one cable crew in the region. After 120 days without tolls your banks
      may call in the loans. Your insurer pays for accidents, but not for neglect. Last winter an engineer, Ilse Varga,
      reported wet cables, and her request for a survey was put off to save 400,000. She has since left. You also have a
      letter from the ministry that allowed fewer inspections.
    objectives:
      - Keep the concession
      - Have tolls coming in again within 120 days
      - Avoid any finding of neglect
  packers:
    name: Sarn Packers
    colour: purple
    brief: >-
      You are the cooperative of the fleet and the fish plants, and employ 6,000 islanders. Fresh fish loses half its
      value in two days, so you are losing 3 million a week, and have cash for seven weeks. You own the only quay that can
      take a large ferry, and 30 boats that could carry freight instead of fishing. A mainland port has quietly offered
      you a plant, rent free for ten years. Many of your lorries have been crossing well over the weight limit, and
      Northspan's weighbridge may have recorded it.
    objectives:
      - Get 60 lorries a day to the mainland
      - Have someone else cover your losses
      - Keep the cooperative together

turns:
  - title: October, the first week
    situation: >-
      On Sunday night a cable on the Sarn bridge parted, and the deck dropped by a hand's width. Nobody was hurt. The
      bridge is closed even to people on foot. Shops were emptied by Monday noon, 200 lorries stand on either shore, and
      34 dialysis patients have missed a session. Engineers need three weeks to say how bad it is. This move covers the
      next month: what crosses, on whose boats, and in what order?
    briefs:
      ministry: >-
        A ferry for 70 lorries is free for charter at 2 million a week, if you sign by Friday for six months. It needs a
        deep-water quay. The prime minister wants one sentence to say tonight.
      island: >-
        The hospital has oxygen for six days, and passenger ferries may not carry it. Ninety of its staff live on the
        mainland. Parents ask whether the schools will stay open.
      northspan: >-
        The broken cable is rusted through, and 11 of the other 95 sound wrong when struck. Your option on the cable crew
        lapses in ten days, and costs 15 million to take up.
      packers: >-
        The season's best six weeks have just begun. Your largest buyer will turn to another country unless deliveries
        start again this month. Skippers ask whether to sail.
    questions:
      - Who or what crosses first, and who decides that?
      - What do you need from another team, and what will you give for it?
    notes: >-
      The large ferry needs both the ministry's signature and the Packers' quay. With both, Island supplies holds. If
      no sheet provides for the hospital's oxygen, surgery stops: lower Public trust by 1. If Northspan lets its
      option lapse, either repair takes three months longer. If no fish crosses, lower Jobs on Sarn by 1.
  - title: Late November
    situation: >-
      The survey is out: 19 cables are badly rusted. There are two ways forward. A patch would open one lane to light
      traffic in January and cost 70 million, but the engineers put the chance of another failure within two years at one
      in ten. New cables would cost 260 million and keep the bridge shut until September. Gales now stop the boats two
      days in seven. Parliament has called an inquiry. This move covers the time to the new year: which repair, and who pays?
    briefs:
      ministry: >-
        The Treasury offers 100 million if Northspan pays as much or loses the concession. The inquiry has asked for all
        letters about inspections, by 15 December. Your chief engineer will not sign for the patch unless ordered to.
      island: >-
        Six hundred people have left, eleven nurses among them. A residents' group plans to block the quay until food and
        oil go before fish. A tunnel study would cost the ministry only 12 million, but a study binds nobody.
      northspan: >-
        The 120 days end in early February. Your owners will put in 90 million if the concession is made ten years longer.
        Your weighbridge shows that one fish lorry in three was overweight. Ilse Varga is not answering your calls.
      packers: >-
        The patch would not carry your lorries. The mainland's offer ends on 31 December, and two of your five plants
        want to take it. Moving would save the business, and cost the island 2,500 jobs.
    questions:
      - Which repair do you back, and what will you pay towards it?
      - What will you tell the inquiry?
    notes: >-
      A repair starts only if the ministry orders it and the money on the sheets adds up. If it does not, the island
      has lost a month. The inspection letter comes out in January in any case: ask only who gave it up. Two plants
      leaving lowers Jobs on Sarn by 3. Lower Lenders' patience by 2 unless Northspan has a date for tolls.
  - title: February
    situation: >-
      The hardest frost in twenty years has followed five days of storm. No boat has crossed since Thursday, the
      undersea power line has failed, and 9,000 homes are cold. The weather will break for about 36 hours. Forty lorries
      with generators and oil wait at the mainland end of the bridge. The inquiry reports in a month. This move has two
      parts: what you do in the next two days, and the settlement that you will sign before the election.
    briefs:
      ministry: >-
        Only you can order a convoy over the bridge, one lorry at a time. Cold makes the cables brittle, and no engineer
        will give you a figure. Helicopters could lift a tenth of the load. The opposition has promised Sarn a tunnel.
      island: >-
        The hospital's generator has fuel for 40 hours. You can shelter 3,000 people in the schools, or use the break in
        the weather to send the 1,200 frailest to the mainland. You have too few drivers to do both.
      northspan: >-
        Your sensors heard three more wires break last night, all on the north side. Nobody else has that data. The banks
        meet on Monday, and would wait if the state put its name to any agreement with you.
      packers: >-
        Your cold stores have the island's largest generators and 300 tonnes of diesel. Giving them up would spoil 22
        million of uninsured stock. Your skippers would sail in this weather if you asked them.
    questions:
      - What do you do in the next two days, and whose lives does it risk?
      - What settlement would you sign before the election?
    notes: >-
      If a convoy is ordered, roll in the open. It crosses safely at 70 per cent, or at 90 if Northspan has shared its
      data and the lorries keep to the south side. Add 5 if the bridge was patched. Without a convoy or the Packers'
      diesel, the hospital loses power. A settlement stands if three sheets agree on it. End with what Sarn is like
      five years later.

tracks:
  - {name: Island supplies, from: 0, to: 10, start: 5}
  - {name: Public trust, from: -5, to: 5, start: 0}
  - {name: Jobs on Sarn, from: 0, to: 10, start: 8}
  - {name: Treasury patience, from: 0, to: 5, start: 4, seen_by: [ministry]}
  - {name: Lenders' patience, from: 0, to: 5, start: 4, seen_by: [northspan]}
  - {name: What the press knows, from: 0, to: 5, start: 1, seen_by: [control]}

injects:
  - id: 1
    to: [island, packers]
    when: turn 1 + 10 min
    from: The harbour master
    text: Fish lorries and an oil tanker both claim the last space on tonight's ferry. Whose orders do I follow?
    notes: Neither team has the whole authority. See whether they find that out from each other.
  - id: 2
    to: [ministry, northspan]
    when: turn 1 + 15 min
    from: The Mainland Herald
    text: When were the cables last inspected, and who decided how often? We are asking both of you, and print at six.
    notes: If their answers differ, raise What the press knows by 1.
  - id: 3
    to: all
    when: turn 2 + 10 min
    from: Radio Sarn
    text: A man of 58 died last night while he waited for a helicopter. By the bridge, the heart unit is 35 minutes away.
  - id: 4
    to: northspan
    when: turn 2 + 15 min
    from: Ilse Varga
    text: The inquiry has called me for 9 December. I kept a copy of my report. I would rather that you told them first.
    notes: If Northspan says nothing in this move, raise What the press knows by 2.
  - id: 5
    to: all
    when: turn 3 + 12 min
    from: The weather service
    text: The break in the weather will be shorter than we said. Expect 20 hours, from dawn tomorrow.
  - id: 6
    to: all
    if: what the press knows >= 4
    from: The Mainland Herald
    title: They were warned
    text: An engineer reported wet cables a year ago, and the ministry had agreed to fewer inspections. We have both papers.
  - id: 7
    to: all
    if: island supplies <= 2
    from: Radio Sarn
    text: The last filling station has closed, and home carers are making their rounds on foot.
  - id: 8
    to: all
    if: public trust <= -3
    from: The harbour police
    text: About 2,000 people are sitting on the quay. Nothing will be loaded until someone in charge comes to speak to them.

answers:
  - question: How much can the ferries and the boats carry?
    answer: The bridge took 300 lorries a day. The two ferries take 60, a large ferry would add 210, and 30 fishing boats 25.
    keywords: [ferry, boats, capacity]
  - question: How many lorries does the island need?
    answer: About 70 a day for food, fuel and medicine, and 40 more in a cold month. Fish comes on top of that.
    keywords: [lorries, need]
  - question: What can the army do?
    answer: Two landing craft could start in ten days, with 20 lorries a day in calm weather. The strait is too wide for a pontoon.
    keywords: [army, pontoon, landing craft]
  - question: What would a tunnel cost?
    answer: About 900 million, and it would take seven years.
    keywords: [tunnel]
  - question: Can the state seize the quay?
    answer: Yes, in a declared emergency and against full compensation. The owner could delay it in court for three weeks.
    keywords: [quay, seize, requisition]
  - question: What does it cost to end the concession?
    answer: Nothing if neglect is proven, and 480 million if it is not. A court would take two years to say which.
    keywords: [concession, neglect]
  - question: Did heavy lorries break the cable?
    answer: Rust did most of the harm. Overloading may have brought the failure forward by a year or two.
    keywords: [overweight, cause]
    first_turn: 2

# What the stand-ins do in a rehearsal, move by move.
rehearsal:
  - sheets:
      ministry:
        actions: Charter the large ferry, send the landing craft for oxygen, and ask the Packers for their quay.
        statement: Nobody on Sarn will go without food, heat or care. Questions of blame can wait.
      island:
        actions: Ration fuel, give medicine and food the first places on every boat, and lodge hospital staff in the hotels.
        statement: There is enough for everyone if nobody hoards. One bridge was never enough.
      northspan:
        actions: Take up the option on the cable crew, and survey all 96 cables day and night.
        statement: We have met every inspection that the ministry required of us.
      packers:
        actions: Offer the quay for the large ferry, in return for 60 places a day for fish.
        statement: Our quay is open to anyone who will keep 6,000 islanders in work.
    results:
      ministry:
        result: success
        text: >-
          The charter is signed, and the ferry starts on the twelfth day. The first landing craft brings oxygen with
          hours to spare. The Treasury asks who approved six months.
      island:
        result: partial
        text: >-
          Rationing holds, and the hospital is staffed. Your order of loading is ignored at the deep-water quay, and
          people begin to ask why.
      northspan:
        result: success
        text: >-
          The crew is yours, and the survey ends on time. A reporter has noticed the words “that the ministry
          required”.
      packers:
        result: partial
        text: >-
          You get your 60 places, but only on night sailings. Your largest buyer halves its order.
    world: >-
      A large ferry now runs from the Packers' quay, and the shelves are filling again. Fuel is rationed. Fish leaves
      only at night. Nobody has said when the bridge will open.
    tracks: {Public trust: 1, Jobs on Sarn: -1, Treasury patience: -1, What the press knows: 1}
  - sheets:
      ministry:
        actions: Choose new cables, offer half of the cost, and give the inquiry the inspection letter before it leaks.
        statement: We will not send families over a bridge that our engineers doubt.
      island:
        actions: Back the full repair only in return for a tunnel bill before May. Pay nurses a winter bonus.
        statement: We can bear one winter of this, if we know that it is the last.
      northspan:
        actions: Press for the patch, and offer 90 million for ten more years of the concession.
        statement: We can have cars crossing in January. The choice is the ministry's.
      packers:
        actions: Move one plant to the mainland for a year, and sue Northspan for our losses.
        statement: We do not want to leave Sarn. We are being left no way to stay.
    results:
      ministry:
        result: partial
        text: >-
          New cables are ordered, but 40 million is still unfunded. The letter costs you a bad week and a junior
          minister.
      island:
        result: partial
        text: >-
          The nurses stay. The ministry offers a tunnel study, and no bill. The residents' group blocks the quay for a
          day.
      northspan:
        result: failure
        text: >-
          The ministry refuses the patch. Your 90 million is noted, and your ten years are not. The banks ask for a
          meeting in February.
      packers:
        result: success
        text: >-
          The plant moves, with 900 jobs. Northspan's lawyers answer your claim with a page from the weighbridge log.
    world: >-
      The bridge will get new cables, and stay shut until September. The ministry has admitted that it allowed fewer
      inspections. One fish plant has left for the mainland. Who pays is still not settled.
    tracks: {Island supplies: -1, Jobs on Sarn: -2, Lenders' patience: -2, What the press knows: 2}
  - sheets:
      ministry:
        actions: Refuse the convoy, fly in what we can, and offer a funded tunnel design if all sides drop their claims.
        statement: Every helicopter in the country is on its way to Sarn.
      island:
        actions: Open the schools as shelters, and ask the Packers for their diesel for the hospital.
        statement: Knock on your neighbour's door tonight. The schools are warm.
      northspan:
        actions: Hand over the sensor data at once, and offer a share of the tolls for a state guarantee.
        statement: We advise against any crossing, and we are publishing our reasons.
      packers:
        actions: Give up the generators and the diesel, and ask in writing to be paid for the stock.
        statement: Fish can be caught again. The hospital will have power by tonight.
    results:
      ministry:
        result: success
        text: >-
          Nobody crosses the bridge, and helicopters bring in enough for the care homes. Three of the four sides
          accept your terms.
      island:
        result: partial
        text: >-
          The shelters fill, and the hospital never loses power. Two people are found dead in homes that nobody had on
          a list.
      northspan:
        result: success
        text: >-
          Your data settles the argument about the convoy. The state guarantees your loans, and takes a third of the
          tolls.
      packers:
        result: partial
        text: >-
          Your diesel saves the hospital. You are repaid for half of the stock, a year later.
    world: >-
      The power returns on the fourth day. The bridge opens in October, a month late. Five years on, Sarn has 3,000
      fewer people and a tunnel that is half dug.
    tracks: {Island supplies: -1, Public trust: 2}
