"""Who has which role on which node."""

from collections.abc import Iterator

from .groups import Groups
from .model import Node, Role
from .tree import Tree


class Access:
    def __init__(self, tree: Tree, groups: Groups):
        self._tree = tree
        self._groups = groups
        self._grants: dict[int, dict[str, Role]] = {}
        self._granted: dict[str, set[int]] = {}

    def grant(self, node_id: int, principal: str, role: Role) -> None:
        """Set a principal's own grant on a node. Role.NONE takes it away."""
        grants = self._grants.setdefault(node_id, {})
        granted = self._granted.setdefault(principal, set())
        if role is Role.NONE:
            grants.pop(principal, None)
            granted.discard(node_id)
        else:
            grants[principal] = role
            granted.add(node_id)

    def restrict(self, node_id: int, owner: str) -> None:
        """Cut a node off from the grants above it, and leave `owner` in charge of it."""
        self._tree.get(node_id).restricted = True
        self.grant(node_id, owner, Role.OWNER)

    def reassign(self, old: str, new: str) -> None:
        """Hand all of one principal's grants to another, who keeps any that are higher."""
        for node_id in sorted(self._granted.get(old, ())):
            grants = self._grants[node_id]
            self.grant(node_id, new, max(grants[old], grants.get(new, Role.NONE)))
            self.grant(node_id, old, Role.NONE)

    def granted(self, user: str) -> set[int]:
        """The nodes that carry a grant to the user, or to one of the user's groups."""
        found: set[int] = set()
        for principal in self._groups.principals(user):
            found.update(self._granted.get(principal, ()))
        return found

    def sources(self, node_id: int) -> Iterator[Node]:
        """The nodes whose grants apply to this one, nearest first."""
        for node in self._tree.chain(node_id):
            yield node
            if not node.inherits:
                return

    def role(self, user: str, node_id: int) -> Role:
        """The highest role that reaches the user, by any group and from any source."""
        principals = self._groups.principals(user)
        best = Role.NONE
        for node in self.sources(node_id):
            grants = self._grants.get(node.id, {})
            for principal in grants.keys() & principals:
                best = max(best, grants[principal])
            if best is Role.OWNER:
                break
        return best
