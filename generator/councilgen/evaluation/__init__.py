"""`councilgen eval`: cases, the arms that answer them, and their scores."""
