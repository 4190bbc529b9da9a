"""A local Slack: its Web API and Socket Mode, with its limits, scopes and visibility."""

from tests.platforms.slack.people import LocalSlack

__all__ = ["LocalSlack"]
