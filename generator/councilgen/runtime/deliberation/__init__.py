"""A sitting: who is asked what, in which order, and what their replies come to."""
