"""Writing a first spec: from a starter, or from existing agents."""
