"""What a sitting came to, and the verdict that says so."""
