"""One step of a run, worked out by replaying its stored replies."""
