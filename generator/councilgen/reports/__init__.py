"""A Result for people to read: in a terminal, as a page, or as a decision record."""
