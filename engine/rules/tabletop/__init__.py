"""The tabletop exercise: teams work through modules, each with an update, timed injects and questions to discuss."""
