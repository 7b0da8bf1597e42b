"""What a sitting will do and cost, worked out from the spec alone."""
