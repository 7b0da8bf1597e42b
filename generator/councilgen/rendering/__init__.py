"""The files that the packs of all hosts share."""
