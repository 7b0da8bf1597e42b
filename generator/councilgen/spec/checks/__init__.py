"""Checks on a spec's meaning, which its schema cannot make."""
