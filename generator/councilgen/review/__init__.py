"""`councilgen review`: a git change to sittings, and those to one result."""
