"""The game engine: pure rules and the store."""

from config import released

released.install()
