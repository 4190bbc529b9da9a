"""The browser table: rooms, rehearsals and a big screen, with no token and no other service."""
