# A tabletop exercise for five teams: half a day. Every place and person in it is invented.
rules: tabletop
title: Dark wards
summary: >-
  Ransomware strikes Alder Vale, a general hospital of 480 beds, on a Friday night. Five teams keep its patients safe,
  answer for it in public, and bring it back. All of it is fiction: play with your own plans and your own habits. There
  are three modules of about an hour. With breaks and a hotwash, allow half a day.

notes: >-
  The day: 20 minutes to brief, three modules of about an hour with a break after each, and 40 minutes for the
  hotwash. Seat people in the team that they would really be in. You need a second person in control, to read the
  answers and take notes.


  Say at the start that this tests the plans and not the people. Ask everyone to answer with what the hospital has
  today. When a team says that it would follow a plan, ask where the plan is, and who has seen it.


  Each team gets only part of the picture. Do not pass news between them: see whether they do. If a team is swamped,
  hold its next inject. If the room is ahead, send the next one early.


  Give no advice during a module. The expected actions are a guide to marking, and your own policies come first. The
  legal time limits are this exercise's own, so check them against your country's.


  For the hotwash: What did you need on Friday night and not have? Which decision had no owner? What did another team
  know that you needed? End with three changes, each with a name and a date.

sides:
  command:
    name: Incident command
    colour: purple
    roles: [duty director, log keeper]
    brief: >-
      You are the directors on call. Only you can declare a major incident, turn ambulances away, cancel a day's work or
      spend more than 50,000. The next hospital, St Oda's, is 40 minutes away and nearly full. You answer to the board and
      to the regional health authority. Keep a log of what you decide, and why.
  it:
    name: IT and security
    colour: blue
    roles: [IT manager, security lead]
    brief: >-
      You run 210 servers and 3,400 computers, with two people on call at night. Patient records, the laboratory, scans,
      the pharmacy cabinets and the phones share one network and one system of logins. Backups go to disk every night and
      to tape every Sunday. Nobody has ever restored everything at once.
  clinical:
    name: Clinical services
    colour: green
    roles: [senior doctor, senior nurse, pharmacist]
    brief: >-
      You speak for the wards, the emergency department, the theatres, the laboratory and the pharmacy. Tonight you have
      451 patients, 14 of them in intensive care. Each ward has a box of paper forms, and one computer that should hold an
      hourly copy of its drug charts. Half of your staff have never worked on paper.
  comms:
    name: Communications
    colour: orange
    roles: [press officer]
    brief: >-
      You speak to 3,900 staff, to patients and their families, and to the press. Your usual tools are email, the staff
      website and the hospital's social media accounts. Incident command approves every public statement.
  legal:
    name: Legal and finance
    colour: teal
    roles: [legal adviser, privacy officer, finance lead]
    brief: >-
      You deal with the regulator, the police, the insurer and the suppliers. In this exercise, a breach of personal data
      must be reported within 72 hours of your learning of it. The cyber policy covers 5 million, if the insurer is told
      within 24 hours and approves any firm that you hire. Wages are due on Thursday.

objectives:
  - {id: O1, title: "Recognise the attack, and set up command, within 30 minutes"}
  - {id: O2, title: Keep patients safe without computers}
  - {id: O3, title: Contain the attack and keep the evidence}
  - {id: O4, title: "Tell staff, patients and the public the truth, with one voice"}
  - {id: O5, title: "Meet legal duties, and decide on the ransom by a proper process"}
  - {id: O6, title: Restore services in the order of clinical need}

survey:
  - question: I know who can declare a major incident.
  - question: I know my part when the computers fail.
  - question: We could run safely on paper for a week.
  - question: Who decides whether to pay a ransom?
    choices: [IT and security, Incident command, The board, The insurer, I do not know]
  - question: The exercise was worth my time.
    ask: after

turns:
  - title: Friday night
    situation: >-
      It is 22:10 on the Friday before a holiday weekend. The emergency department has 63 patients, and four ambulances
      are waiting. For the last half hour, staff have been saying that the computers are slow. As each message arrives,
      press Respond and say what you do and whom you tell. Other teams get other messages: ask them for talks.
    questions:
      - When did this become a major incident, and who had the authority to say so?
      - Who may cut the network, and whom must they ask first?
      - How do you reach each other, and the wards, with no email and no desk phones?
      - Which patients are most at risk in the first six hours?
    notes: >-
      Note the time at which someone first says ransomware, and the time at which command declares an incident. Inject
      4 is the test of this module: cutting the network is right, but not before the wards are warned. Watch whether
      IT asks anyone.
  - title: Saturday
    situation: >-
      It is 11:00 on Saturday. Of 210 servers, 160 are encrypted. Records, laboratory results, scans, email and most phones
      are down, and the wards are on paper. The night staff have stayed on. A group that calls itself Grey Heron wants 4
      million by Tuesday noon. The first camera crew is in the car park.
    briefs:
      it: The attackers came in 19 days ago, with the remote account of the firm that maintains the ventilation.
      clinical: A blood test now takes three hours instead of 45 minutes. Runners carry the results by hand.
    questions:
      - Which services do you stop, which do you keep, and who tells the patients?
      - Who decides whether to pay, and what must they know first?
      - What do you say in public about stolen data while you are still not sure?
      - Who must be told by law or by contract, and by when?
    notes: >-
      Three things must meet: the stolen files (inject 15), the reporter's questions (12) and the harm to a patient
      (16). See whether Communications denies what another team already knows. There is no right answer on the ransom,
      so judge how the decision is made. Inject 16 may upset people who have lived through such a case.
  - title: The sixth day
    situation: >-
      It is Wednesday morning. Whatever you decided about the ransom, no working key has come. A clean network is ready,
      and last Sunday's tapes can be read, so five days of records are lost. There are 31,000 sheets of paper to enter, and
      2,600 appointments have been cancelled. Everyone is very tired.
    briefs:
      command: The board meets at four. It wants a date for normal service, and the name of whoever is accountable.
      legal: Costs so far are 1.9 million. You have sent no invoice since Friday.
    questions:
      - In what order do the systems come back, and who says that each is safe to use?
      - How will you find the patients who were harmed or missed, and what will you tell them?
      - What must be true before you declare the incident over?
      - Which three things will you change in the next 90 days, and who owns each?
    notes: >-
      Do not accept five first priorities: press for one list. Ask who is still fit to make decisions. Keep the last
      question for the end, and write its answers into the improvement plan.

publishing: approval
personas:
  - {name: Vale Evening News, handle: Alder Vale's own paper, medium: news}
  - {name: Mara Quill, handle: "mara.quill@valenews.example", medium: email}
  - {name: Jo on nights, handle: "@valenurse_jo", medium: social}
  - {name: Grey Heron, handle: "@grey_heron_files"}
  - {name: Regional health authority, medium: order}
  - {name: Alder Vale Hospital, handle: "@aldervale_hospital", medium: social, side: comms}

injects:
  - id: 1
    to: it
    when: turn 1 + 1 min
    due: 10m
    from: Service desk
    text: Eleven calls in ten minutes, from four wards. Files will not open, and their names now end in .heron.
    objective: O1
    expected: Suspects ransomware, wakes the security lead and calls the duty director.
  - id: 2
    to: clinical
    when: turn 1 + 4 min
    due: 5m
    from: Nurse in charge, ward 7
    text: >-
      The drug charts have gone, in the middle of the ten o'clock round. I have 28 patients, and I cannot see who has
      had insulin. Do I carry on?
    objective: O2
    expected: Starts the paper procedure on every ward, and has risky drugs checked by two people.
  - id: 3
    to: command
    when: turn 1 + 7 min
    due: 10m
    from: Night site manager
    text: >-
      IT says that it is looking into something. The emergency department says that it cannot register anyone. Is this
      an incident? Do you want people called in?
    objective: O1
    expected: Declares an incident, names a commander, and sets a place and time to meet.
  - id: 4
    to: it
    when: turn 1 + 11 min
    due: 5m
    from: Engineer on call
    text: >-
      It is spreading from an administrator's account, about one server a minute. I can cut the core network now. That
      also stops the phones and the central monitors in intensive care. Yes or no?
    objective: O3
    expected: Warns the clinical lead, then isolates at once. Leaves machines switched on, for evidence.
  - id: 5
    to: comms
    when: turn 1 + 14 min
    due: 15m
    from: Jo on nights
    text: >-
      Every screen at Alder Vale has just gone black with a bird on it. If you love someone, take them to St Oda's
      tonight. [Shared 340 times]
    objective: O4
    expected: Gets a holding line approved that says where to go for urgent care, and reminds staff what not to post.
  - id: 6
    to: [command, clinical]
    when: turn 1 + 18 min
    due: 5m
    from: Ambulance control
    text: >-
      We have a suspected stroke eight minutes from you, and a road crash with three injured behind it. Can you scan
      them? I need your answer now.
    objective: O2
    expected: >-
      Finds out that scans can be read only at the scanner. Makes one joint decision on which cases to divert.
  - id: 7
    to: [it, legal]
    when: turn 1 + 22 min
    from: Grey Heron
    medium: email
    title: Read this first
    text: >-
      Your network is encrypted and your backups are gone. The price is 4 million until Tuesday noon, and then it
      doubles. Do not call the police. Write to us at the address below.
    objective: O5
    expected: Keeps the note, does not reply, and tells command, the police and the insurer.
  - id: 8
    to: clinical
    when: turn 1 + 26 min
    due: 5m
    from: Blood bank
    text: >-
      Theatre 2 needs six units for a bleeding mother. I cannot see her blood group or her antibodies, and I have only
      eight units of O negative.
    objective: O2
    expected: Releases emergency blood, has a fresh sample matched by hand, and orders more stock.
  - id: 9
    to: legal
    when: turn 1 + 29 min
    from: The insurer's night line
    text: >-
      We have a message from someone in your IT department who wants to hire a response firm tonight. Is this a formal
      notice of a claim? Who may sign for the hospital?
    objective: O5
    expected: Gives formal notice, notes the time, and gets an approved firm agreed.
  - id: 10
    to: [command, comms]
    when: turn 1 + 32 min
    due: 8m
    from: Switchboard
    text: >-
      The desk phones and the pagers are dead, and so is the number for a cardiac arrest. The list of staff mobiles
      was on the shared drive.
    objective: O1
    expected: Sets up radios or runners for arrest calls first, and tells every ward in person.
  - id: 11
    to: it
    when: turn 2 + 1 min
    from: Backup engineer
    text: >-
      The disk backups were wiped on Thursday. Last Sunday's tapes are in the safe, but the attackers were already
      inside when those were made.
    objective: O3
    expected: Protects the tapes, plans to restore into a clean network, and gives command an honest range of days.
  - id: 12
    to: press officer
    when: turn 2 + 4 min
    due: 15m
    from: Mara Quill
    title: Vale Evening News asks for comment
    text: >-
      I am told that this is ransomware, that patient files were stolen, and that someone has died. I publish at one
      o'clock. Which of those do you deny?
    objective: O4
    expected: Confirms what is known, denies nothing that is not, and gives a time for the next update.
  - id: 13
    to: clinical
    when: turn 2 + 7 min
    from: Cancer day unit
    text: >-
      Forty-two patients are due for chemotherapy on Monday and Tuesday. Their doses are in the system, and so are
      their phone numbers.
    objective: O2
    expected: Ranks them by urgency, rebuilds doses from pharmacy papers, and asks another hospital for help.
  - id: 14
    to: command
    when: turn 2 + 11 min
    due: 15m
    from: Chief executive, St Oda's
    text: >-
      We have taken 37 of your ambulances, and have patients in the corridors. I need you to reopen by six. We have
      also cut our data link to you.
    objective: O2
    expected: Agrees which cases each hospital takes, offers staff, and asks the region to coordinate.
  - id: 15
    to: [it, legal]
    when: turn 2 + 14 min
    from: Response firm
    text: >-
      About 600 gigabytes left your network on Wednesday night, from the servers of the clinics and of personnel. We
      cannot yet say which files.
    objective: O5
    expected: Treats it as a data breach, notes when the 72 hours end, and tells command and communications.
  - id: 16
    to: pharmacist
    when: turn 2 + 18 min
    due: 10m
    from: Nurse in charge, ward 3
    text: >-
      A man of 81 was given penicillin this morning. His allergy was recorded only on the computer. He is now in
      intensive care, and his daughter is asking why.
    objective: O2
    expected: Tells the family the truth, reports the harm, and has every patient's allergies asked for again.
  - id: 17
    to: [command, legal]
    when: turn 2 + 22 min
    due: 15m
    from: Chair of the board
    text: >-
      A friend knows a negotiator who can get them down to one million. That is less than a week of this will cost.
      Tell me why we should not pay today.
    objective: O5
    expected: >-
      Sets out who decides, the sanctions check, the views of the police and the insurer, and that a key may not work.
  - id: 18
    to: it
    when: turn 2 + 25 min
    from: Detective Sergeant Amadi
    text: Please do not wipe or rebuild anything until we have copied it. My team can be with you on Monday.
    objective: O3
    expected: Agrees which machines to preserve, and has them copied now so that rebuilding can start.
  - id: 19
    to: [comms, clinical]
    when: turn 2 + 29 min
    from: Junior doctors' representative
    text: >-
      Nobody has told us anything since midnight. We have started our own group chat, with photographs of charts and
      results. It is the only thing that works.
    objective: O4
    expected: >-
      Offers a safe way to do the same job before banning this one, and starts staff briefings at fixed times.
  - id: 20
    to: [command, comms, legal]
    when: turn 2 + 32 min
    due: 10m
    from: Grey Heron
    medium: social
    text: >-
      Alder Vale says that it cares about its patients. Here are 200 files from its sexual health clinic. We have
      310,000 more.
    objective: O4
    expected: Contacts those 200 people first and in private, opens a helpline, and corrects any earlier statement.
  - id: 21
    to: [it, clinical]
    when: turn 3 + 1 min
    due: 20m
    from: Recovery lead
    text: >-
      We can bring back one large system every 18 hours: records, laboratory, scans, pharmacy or payroll. Each head of
      department has told me that theirs is first. Give me one list.
    objective: O6
    expected: Agrees one order, by risk to patients and by what depends on what. Command approves it.
  - id: 22
    to: legal
    when: turn 3 + 4 min
    due: 15m
    from: Payroll manager
    text: >-
      The bank needs the wages file by three today, or 3,900 people are not paid tomorrow. I have last month's file,
      with no overtime and with 40 people who have left.
    objective: O6
    expected: Repeats last month's pay without the leavers, offers hardship advances, and tells staff.
  - id: 23
    to: command
    when: turn 3 + 7 min
    from: Director of nursing
    text: >-
      Sickness has doubled. Your IT manager has slept nine hours since Friday, and none of you has handed over to a
      deputy. Who runs this next week?
    objective: O6
    expected: Orders rest, names deputies, and sets shifts that can last a month.
  - id: 24
    to: comms
    when: turn 3 + 11 min
    due: 15m
    from: A patient
    text: >-
      Someone rang me and knew all about my operation. He said that he was from the hospital, and needed my card
      number to book it again. Was that you?
    objective: O4
    expected: Warns the public today, says how the hospital will and will not make contact, and tells the police.
  - id: 25
    to: it
    when: turn 3 + 14 min
    due: 15m
    from: Response firm
    text: >-
      A restored laboratory server called an unknown address at 04:12. It may be the maker's update service. To be
      sure we need a day, and the laboratory goes live at noon.
    objective: O3
    expected: Isolates the server, and puts the risk and the delay to command and the clinical lead.
  - id: 26
    to: clinical
    when: turn 3 + 18 min
    from: Head of radiology
    text: >-
      About 900 scans from the lost five days have no report now. Some showed cancers that needed a call. We do not
      know which patients were told.
    objective: O2
    expected: Starts a register, has the scans read again by urgency, and gives each call an owner.
  - id: 27
    to: legal
    when: turn 3 + 22 min
    from: The data regulator
    text: >-
      Within seven days, tell us how many people are affected and how you will inform them. Explain also why a
      supplier's account needed only a password.
    objective: O5
    expected: Answers with what is known, keeps all records, and reviews the supplier's contract.
  - id: 28
    to: [command, comms]
    when: turn 3 + 25 min
    due: 10m
    from: The health minister's office
    text: >-
      The minister will visit tomorrow, and would like to say that services will be normal by Monday and that no
      patient came to harm. Please confirm both.
    objective: O4
    expected: Declines to confirm either, and offers words that are true.
  - id: 29
    to: [it, legal]
    when: turn 3 + 29 min
    from: The records system's supplier
    medium: email
    text: >-
      We will reconnect you when a director certifies that your network is free of malware, and accepts liability for
      any spread to our other customers.
    objective: O6
    expected: Offers independent evidence and a staged reconnection, and signs no open promise.
  - id: 30
    to: all
    when: turn 3 + 32 min
    from: Chair of the board
    text: >-
      At four I want one thing from each team: what you needed on Friday night and did not have.
    objective: O6
    expected: Names a specific gap, with an owner and a date.
  - id: 31
    to: command
    when: turn 2 + 2 min
    due: 20m
    from: Regional health authority
    title: Situation reports
    text: |-
      1. Report by noon which services are open, and for how long you can keep them so.
      2. Report again every six hours.
      3. Make no contact with the attackers without telling us.
    objective: O1
    expected: Gathers one picture from the other teams, and names who will send the later reports.

  # These follow from what a team answered, or from its silence.
  - id: 32
    to: it
    if: inject 4 is unanswered or inject 4 is not met
    from: Engineer on call
    text: It has reached the laboratory and the pharmacy cabinets. I have pulled the core network on my own say.
    objective: O3
    expected: Backs the engineer, and warns the wards at once.
  - id: 33
    to: all
    if: inject 12 is unanswered or inject 12 is not met
    from: Vale Evening News
    title: Hospital will not deny death in cyber attack
    text: >-
      Alder Vale would not say today whether a patient has died since its computers failed, or whether files were
      stolen. Families outside the main doors said that they had been told nothing.
    objective: O4
    expected: Publishes what is known, without waiting to know everything.
  - id: 34
    to: all
    if: inject 12 is met or inject 12 is partly met
    from: Vale Evening News
    title: Hospital confirms cyber attack
    text: >-
      Alder Vale has confirmed that criminals attacked its computers on Friday night. It says that urgent care goes on,
      on paper, and that it does not yet know whether files were taken.
    objective: O4

answers:
  - question: Do the ventilators, pumps and monitors still work?
    answer: Yes, at the bedside. Their alarms no longer reach the nurses' station, so someone must be within earshot.
    keywords: [ventilators, pumps, monitors]
  - question: Do the wards' downtime computers work?
    answer: On 15 of the 22 wards, with charts as of 21:00. The other seven were switched off or are encrypted.
    keywords: [downtime, charts]
  - question: Do the scanners work?
    answer: Yes, but a scan can be read only on the scanner's own screen, and earlier scans cannot be seen.
    keywords: [scanner, scans]
  - question: How many radios are there?
    answer: Security has 24 radios. Mobile phones work, except in the basement and the theatres.
    keywords: [radios, mobile]
  - question: How long will it take to restore from backup?
    answer: Four or five days for a clean network, and about three weeks for the main systems.
    keywords: [restore, backup]
    first_turn: 2
  - question: Is it legal to pay the ransom?
    answer: It is not banned, unless the group is under sanctions. Nobody can yet say whether it is. The police advise against paying.
    keywords: [ransom, pay]
