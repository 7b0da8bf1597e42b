"""Putting packs where their hosts look, and saying what is there."""
