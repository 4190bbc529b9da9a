"""How typed text is taken apart. `engine.core.parser` is the way in."""
