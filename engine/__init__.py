"""The game engine: pure rules and the store."""
