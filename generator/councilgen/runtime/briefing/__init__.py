"""What a host's coordinator is told of a step."""
