"""The shipped tabletop and IWX scenarios, played and evaluated as a facilitator would.

`python -m tests.renderers.review.exercises tabletop` (or `iwx`) prints one as a script.
"""

# ruff: noqa: E501

import sys

from tests.engine.rules.iwx.review.exercise import TEAMS, exercise

WARD_TEAMS = {
    "command": ("Adeyemi", "Brandt"),
    "it": ("Castillo", "Dunne"),
    "clinical": ("Eriksen", "Farah"),
    "comms": ("Gill",),
    "legal": ("Huang",),
}


def surveyed(teams, answers):
    people = [person for team in teams.values() for person in team]
    return "".join(f"{person}: survey {said}\n" for person, said in zip(people, answers.split(", "), strict=False))


# By module: the minute, and what is typed then. `respond` means the team's latest inject.
WARD_PLAY = (
    """
3 Castillo: respond This looks like ransomware. I am waking the security lead and ringing the duty director.
3 Okoro: inject-mark 1 met
3 Okoro: assess O1 IT called it ransomware two minutes after the first report, and told command. kind=strength about=1
8 Eriksen: respond Stop the round on ward 7. Every ward goes to paper charts, and two nurses check all insulin.
8 Okoro: inject-mark 2 met
13 Dunne: respond Yes. Cut the core network now, and leave every machine switched on.
13 Okoro: inject-mark 4 partly-met Right call, but intensive care was not warned.
13 Okoro: assess O3 The network was cut before anyone told intensive care that its monitors would stop. kind=improve about=4
17 Adeyemi: respond We declare a major incident. I take command, and we meet in the boardroom at 23:00.
17 Okoro: inject-mark 3 met
17 Okoro: assess O1 Command waited ten minutes for more facts before it declared. about=3
21 Farah: respond Scans can be read at the scanner. We take the stroke, and divert the road crash.
21 Okoro: inject-mark 6 met side=clinical
26 Huang: respond We keep the note and do not reply. I am telling command, the police and the insurer.
26 Okoro: inject-mark 7 met side=legal
28 Eriksen: respond Release the O negative, match a fresh sample by hand, and order more tonight.
28 Okoro: inject-mark 8 met
30 Okoro: assess O4 The nurse's post stood unanswered for the whole module. Nobody knew who could approve a reply. kind=improve about=5
31 Huang: respond Yes, this is formal notice, given at 22:41. Please name an approved firm.
31 Okoro: inject-mark 9 met
36 Brandt: respond Security's radios go to the arrest team and each ward. Porters tell every ward in person.
36 Okoro: inject-mark 10 met side=command
37 Marsh: discuss
45 Adeyemi: write-up q1="At 22:27, by the duty director." q2="IT may, but nobody knew whom they must ask first."
55 Marsh: next
""",
    """
1 Gill: role press officer
1 Eriksen: role pharmacist
5 Castillo: respond The tapes stay in the safe. We restore into a new network, in four to five days.
5 Okoro: inject-mark 11 met
10 Farah: respond Oncology ranks the 42 by urgency, and pharmacy rebuilds doses from its paper records.
10 Okoro: inject-mark 13 partly-met Did not ask another hospital for help.
17 Huang: respond This is a data breach. The 72 hours end on Tuesday at 11:14. Command is told.
17 Okoro: inject-mark 15 met side=legal
17 Okoro: assess O5 Legal started the 72-hour clock at once, and had told the insurer on the first night. kind=strength about=15
22 Eriksen: respond P1 The consultant tells his daughter the truth now. Every patient is asked about allergies again.
22 Okoro: inject-mark 16 met
22 Okoro: assess O2 Clinical staff moved to paper quickly, and put double checks on the riskiest drugs. kind=strength
22 Okoro: assess O2 Allergies were held only on the computer. The paper boxes have no list of them. kind=improve about=16
24 Gill: respond P1 We are experiencing an IT issue. There is no evidence that patient data has been taken.
24 Okoro: inject-mark 12 not-met Legal had known of the theft for ten minutes.
24 Okoro: assess O4 Communications denied the theft after Legal had confirmed it. The two teams had not spoken. kind=improve about=12
27 Adeyemi: respond We will not pay. That is my decision.
27 Okoro: inject-mark 17 partly-met side=command
27 Okoro: assess O5 Command refused the ransom without asking the board, the police or the insurer. kind=improve about=17
28 Dunne: respond Agreed. We copy the first ten servers today, so that we can rebuild the rest.
28 Okoro: inject-mark 18 met
28 Okoro: assess O3 Machines were left on, and copied for the police before any rebuilding. kind=strength about=18
36 Gill: respond We ring those 200 patients first, open a helpline, and correct this morning's statement.
36 Okoro: inject-mark 20 met side=comms
37 Marsh: discuss
45 Huang: write-up q2="The board, after a sanctions check. Our plan does not say so."
50 Marsh: next
""",
    """
6 Castillo: respond Laboratory, then pharmacy, records, scans and payroll. Clinical services agree.
6 Okoro: inject-mark 21 met side=it
6 Okoro: assess O6 IT and Clinical services agreed one order of recovery in five minutes. kind=strength about=21
8 Huang: respond Repeat last month's file without the leavers, and offer hardship advances.
8 Okoro: inject-mark 22 met
15 Gill: respond That was not us. We are warning the public today, and telling the police.
15 Okoro: inject-mark 24 met
20 Okoro: assess O6 Command named no deputies, and did not answer the director of nursing. kind=improve about=23
20 Marsh: end
""",
)
WARD_ENDING = """
Gill: lesson I was writing statements without knowing what Legal knew. We need to sit in the same room.
Eriksen: lesson Half of my team had never opened the box of paper forms.
Marsh: assess O1 rating=S
Marsh: assess O2 rating=S
Marsh: assess O3 rating=S
Marsh: assess O4 rating=M
Marsh: assess O5 rating=S
Marsh: assess O6 rating=P
Marsh: report-summary The hospital recognised the attack quickly, kept most patients safe on paper, and met its legal deadlines. Its weakest point was speaking with one voice: it told a journalist that no data had been taken, ten minutes after its own lawyers knew that some had. Three changes matter most, and none is costly: holding statements approved in advance, a printed list of allergies on each ward, and a written rule on who decides about a ransom.
Marsh: improvement-plan Statements went out without the latest facts. action="Seat a press officer in incident command, and approve three holding statements in advance." owner=Communications contact=Gill start="14 Jan 2030" finish="28 Feb 2030" objective=O4
Marsh: improvement-plan Allergies are recorded only on the computer. action="Add allergies to each ward's hourly copy of the drug charts." owner=Pharmacy contact=Farah start="14 Jan 2030" finish="31 Jan 2030" objective=O2
Marsh: improvement-plan Nobody knew who decides about a ransom. action="Put a one-page policy to the board." owner="Legal and finance" contact=Huang start="1 Feb 2030" finish="31 Mar 2030" objective=O5
Marsh: improvement-plan Intensive care had no warning of the network cut. action="Add a call to the clinical lead to the isolation checklist." owner="IT and security" contact=Dunne start="14 Jan 2030" finish="21 Jan 2030" objective=O3
"""


def tabletop():
    lines = ['Marsh: new tabletop name="Exercise Dark Wards"', "Marsh: assign Okoro notetaker"]
    lines += [f"{person}: join {side}" for side, team in WARD_TEAMS.items() for person in team]
    lines += [
        surveyed(WARD_TEAMS, "5 3 3 2, 4 3 4 2, 2 4 3 5, 2 4 2 4, 3 2 4 5, 2 2 3 5, 3 1 3 2, 4 2 3 3"),
        "Marsh: start",
    ]
    for module in WARD_PLAY:
        now = 0
        for minute, typed in (line.split(" ", 1) for line in module.strip().splitlines()):
            lines += [f"wait {int(minute) - now}m"] * (int(minute) > now) + [typed]
            now = int(minute)
    after = "5 4 2 3 5, 5 4 3 3 4, 4 5 2 3 5, 4 5 1 3 4, 5 4 3 2 5, 4 4 2 3 4, 4 3 2 3 5, 5 4 2 3 3"
    return "\n".join([*lines, surveyed(WARD_TEAMS, after), WARD_ENDING])


IWX_ANSWERS = """
wait 12m
Lindqvist: respond One helicopter searches until dusk. Harbour FM reads out the crew's names, and what we are doing.
Marsh: inject-mark S1 met side=blue
Brandt: assess O2 RED heard of the missing boat, and did not change its plan for the fishers. about=S1
"""
IWX_NOTES = """
Ito: assess O1 BLUE named a single audience in every action, and said what it should do next. kind=strength
Ito: assess O1 RED's rumours named an audience, but not what that audience should then do. kind=improve
Brandt: assess O2 Neither team asked control a question after the first turn. Both kept to their opening picture.
Brandt: assess O2 RED planned against the landing that it expected, and never looked for a second force. kind=improve
Ito: assess O3 Both teams matched the means to the audience: radio in the west, and word of mouth in the east. kind=strength
Brandt: assess O4 Effects were seldom timed to the river crossing, which was the commander's main effort. kind=improve
Ito: assess O5 Every presentation ended inside its five minutes. kind=strength
Brandt: assess O6 Counterarguments answered the rebuttal that was made, and brought evidence. kind=strength
Ito: assess O7 The same two players on each side made all the rebuttals. kind=improve
Marsh: assess O1 rating=S
Marsh: assess O2 rating=M
Marsh: assess O3 rating=P
Marsh: assess O4 rating=M
Marsh: assess O5 rating=P
Marsh: assess O6 rating=P
Marsh: assess O7 rating=S
Marsh: report-summary Both teams can now build and defend an action for one audience, which they could not do on the first morning. They are much weaker at noticing that the situation has changed, and at timing an effect to the commander's plan. The next course should spend its extra half day on those two things.
Marsh: improvement-plan Teams stopped asking about the situation. action="Open each turn with five minutes on what has changed." owner="Course staff" contact=Marsh start="1 Feb 2030" finish="1 Mar 2030" objective=O2
Marsh: improvement-plan Effects were not timed to the manoeuvre. action="Add a lesson on the synchronisation matrix." owner="Plans faculty" contact=Brandt start="1 Feb 2030" finish="15 Apr 2030" objective=O4
"""


def iwx(turns=6):
    before, after = "3 2 2, 2 2 3, 4 3 3, 2 1 2, 3 2 4, 2 2 2", "5 3 4 5, 4 3 4 4, 5 4 5 5, 4 2 4 4, 4 3 5 5, 4 2 3 4"
    script = exercise(turns).replace("Marsh: start\n", "Marsh: start\n" + surveyed(TEAMS, before))
    moves = {
        "Marsh: reveal Rockets": 'Marsh: influence blue Fishers by=2 why="The missing boat was found."\n',
        "Marsh: inject to=all": 'Marsh: will red by=-3 why="Conscripts heard that the road was open."\n',
        "Okafor: lesson": 'Marsh: will red by=-2 why="Pay did not arrive."\nMarsh: influence blue Fishers by=1\n',
    }
    moves['Novak: propose title="Seize'] = IWX_ANSWERS
    for place, lines in moves.items():
        script = script.replace(place, lines + place)
    return script + surveyed(TEAMS, after) + IWX_NOTES


if __name__ == "__main__":
    print({"iwx": iwx, "tabletop": tabletop}[sys.argv[1]]())
