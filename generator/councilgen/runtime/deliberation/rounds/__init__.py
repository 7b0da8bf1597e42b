"""One module for each kind of round. Each takes a sitting and a round, and adds to the record."""
