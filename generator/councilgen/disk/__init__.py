"""Putting files on disk without losing anyone else's: plan first, then apply."""
