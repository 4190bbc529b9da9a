"""What `side_by_side` plays. Each module imports both in the release and here."""
