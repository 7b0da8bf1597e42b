"""A log-structured key-value store. Keys and values are bytes."""
