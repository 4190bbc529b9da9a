"""One package a rule set. They do no I/O and do not import each other."""
