"""What the runtime does for one host alone, a module each.

A module has `handle(event)`, which the host's hooks or plugin run so that no model retypes a packet or a reply. It
also has `confine(folder)` if the host's agents can read and write only in some folders.
"""
