"""The seminar game: teams plan in private and write a move sheet, and control says what came of it."""
