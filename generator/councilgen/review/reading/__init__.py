"""Reading a change from git or from a diff, and leaving out what is not for review."""
