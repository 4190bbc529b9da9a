"""Limits on what people send. Each is set above what a real game brings."""

TEXT_FIELD = 3_000  # the most that a Slack form accepts
MESSAGE = 60_000
REPEATS = 50
LONGEST_MENU = 25  # the most that a Discord menu holds
ATTACHMENT_BYTES = 10 * 1024 * 1024
ATTACHMENTS = 10
SCENARIO_BYTES = 100 * 1024 * 1024  # with its handouts
IMAGE_PIXELS = 40_000_000
PEOPLE = 100
DURATION_SECONDS = 90 * 24 * 3600
DICE = 100
COMMANDS_A_SECOND = 10
