"""A sitting with no host: the referee and the courier in a loop."""
