"""The host, the platform adapters and the command line."""

from config import released

released.install()
