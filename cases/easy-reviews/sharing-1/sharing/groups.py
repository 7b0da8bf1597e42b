"""Groups of users and of other groups. A group's name starts with "@", and a user's never does."""

from .model import Conflict


class Groups:
    """Only the administrators' console changes groups."""

    def __init__(self):
        self._members: dict[str, set[str]] = {}
        self._parents: dict[str, set[str]] = {}

    def create(self, group: str) -> None:
        if not group.startswith("@") or group in self._members:
            raise Conflict(f"cannot create {group}")
        self._members[group] = set()

    def check(self, *principals: str) -> None:
        for principal in principals:
            if principal.startswith("@") and principal not in self._members:
                raise Conflict(f"no group {principal}")

    def add(self, group: str, member: str) -> None:
        self._check_groups(group)
        self.check(member)
        if member in self.principals(group):
            raise Conflict(f"{member} already contains {group}")
        self._join(group, member)

    def remove(self, group: str, member: str) -> None:
        self._check_groups(group)
        if member in self._members[group]:
            self._leave(group, member)

    def merge(self, old: str, new: str) -> None:
        """Retire `old`. `new` takes over its members and its memberships."""
        self._check_groups(old, new)
        if old == new:
            raise Conflict("a group cannot be merged with itself")
        for member in sorted(self._members[old]):
            self._leave(old, member)
            if member != new:
                self._join(new, member)
        for group in sorted(self._parents.get(old, ())):
            self._leave(group, old)
            if group != new:
                self._join(group, new)
        del self._members[old]

    def principals(self, member: str) -> frozenset[str]:
        """The member itself and every group that it is in, directly or not."""
        found = {member}
        pending = [member]
        while pending:
            fresh = self._parents.get(pending.pop(), set()) - found
            found |= fresh
            pending.extend(fresh)
        return frozenset(found)

    def _check_groups(self, *groups: str) -> None:
        for group in groups:
            if group not in self._members:
                raise Conflict(f"no group {group}")

    def _join(self, group: str, member: str) -> None:
        self._members[group].add(member)
        self._parents.setdefault(member, set()).add(group)

    def _leave(self, group: str, member: str) -> None:
        self._members[group].remove(member)
        self._parents[member].remove(group)
