"""Which backups can be restored, and which others they need. A history is a list, oldest first."""

from dataclasses import dataclass

FULL, COPY, CUMULATIVE, DIFFERENTIAL, INCREMENT, LOG = range(6)

# A backup builds on the latest earlier one, damaged or not, of these kinds.
BUILDS_ON = {
    FULL: (),
    COPY: (),
    CUMULATIVE: (FULL,),
    DIFFERENTIAL: (FULL, CUMULATIVE),
    INCREMENT: (FULL, COPY, DIFFERENTIAL, INCREMENT),
    LOG: (FULL, CUMULATIVE, INCREMENT, LOG),
}


@dataclass(frozen=True)
class Backup:
    time: int
    kind: int
    damaged: bool = False

    def __post_init__(self):
        if self.kind not in BUILDS_ON:
            raise ValueError("unknown kind")


def _chain(history, index):
    """Return the positions from a backup back to its full or copy, or as far back as they go."""
    chain = [index]
    for earlier in reversed(range(index)):
        if history[earlier].kind in BUILDS_ON[history[chain[-1]].kind]:
            chain.append(earlier)
    return chain


def restorable(history):
    """Return, in order, the positions of the backups whose chains are whole and undamaged."""
    found = []
    for index in range(len(history)):
        chain = [history[link] for link in _chain(history, index)]
        if not BUILDS_ON[chain[-1].kind] and not any(link.damaged for link in chain):
            found.append(index)
    return found


def needed(history, chosen):
    """Return the chosen positions, which must be restorable, with all that they build on."""
    return {link for index in chosen for link in _chain(history, index)}
