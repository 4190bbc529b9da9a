"""Settings, from the environment or a `.env` file in the working directory."""

from pydantic import SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore"
    )

    discord_token: SecretStr | None = None
    slack_bot_token: SecretStr | None = None
    slack_app_token: SecretStr | None = None
    whitecell_db: str = "whitecell.db"
    whitecell_public_url: str | None = None
    """The browser table's address as players reach it, when that is not this machine's loopback."""
    whitecell_discord_api: str | None = None
    """A base URL in place of Discord's, for a proxy or a local server."""
    whitecell_slack_api: str | None = None
