"""From a request to a plan: the panel, the routes, and who sits on which."""
