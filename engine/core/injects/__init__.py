"""Control's list of injects: as planners write it, when each is due, and the verbs that work it."""
