"""The ground that a game is played on: tokens, drawings and trackers (rulebook 3.4.2 and 3.8)."""
