"""The part of councilgen that runs inside a pack."""
