"""What the chat adapters share: splitting cards, paging forms, reading DMs and running background tasks."""
