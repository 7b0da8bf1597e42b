"""The command lines of a pack's scripts."""
