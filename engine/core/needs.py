"""The parts of the record that a verb can name in its `needs`. Each puts its events in `play.records.events`.

`events` is the whole record, and costs more as the game goes on. These cost only as much as they bring.
"""

LOG_PAGE = "log page"
NEWS = "news"
"""The latest page of what has happened since the speaker last acted."""
NEWCOMERS_NEWS = "newcomer's news"
"""Likewise for the person in `new`, in the seat of the one in `old`."""
ANSWERED_QUESTIONS = "answered questions"
HANDOUTS_GIVEN = "handouts given"

NOTEBOOK = "notebook"
NOTE_SUBJECTS = "note subjects"
"""What `about` or `on` names, or else the latest things that a note may be about."""

# Each of these brings all the events of some injects.
OWN_INJECTS = "own injects"
"""The one that `inject` names, or else the speaker's latest."""
UNREAD_INJECTS = "unread injects"
UNSHARED_INJECTS = "unshared injects"
INJECTS_TO_HAND_OVER = "injects to hand over"
"""Those that the person in `old` has alone, or else those that a team-mate of `person` has."""
INJECTS_TO_MARK = "injects to mark"
EARLIER_COPIES = "earlier copies"
INJECTS_SHOWN = "injects shown"
