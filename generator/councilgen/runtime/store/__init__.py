"""Run folders: what a sitting keeps on disk."""
