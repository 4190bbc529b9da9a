"""Personas and media: a news item, a social post, an email or an order that looks like one, and teams' own."""
