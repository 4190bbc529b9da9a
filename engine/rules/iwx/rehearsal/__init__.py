"""What a person who plays alone meets: a coach, and stand-ins who answer what that person wrote."""
