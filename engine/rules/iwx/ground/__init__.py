"""What IWX adds to the map: the trackers of influence and will to fight (rulebook 3.4.2)."""
