"""Code that a host runs for a pack, so that no model has to retype a packet or a reply. One module a host."""
