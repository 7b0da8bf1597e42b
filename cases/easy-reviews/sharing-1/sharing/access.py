"""Who has which role on which node."""

from collections.abc import Iterator
from contextlib import contextmanager

from .groups import Groups
from .model import Node, Role
from .tree import Tree


class Access:
    def __init__(self, tree: Tree, groups: Groups):
        self._tree = tree
        self._groups = groups
        self._grants: dict[int, dict[str, Role]] = {}

    def grant(self, node_id: int, principal: str, role: Role) -> None:
        """Set a principal's own grant on a node. Role.NONE takes it away."""
        grants = self._grants.setdefault(node_id, {})
        if role is Role.NONE:
            grants.pop(principal, None)
        else:
            grants[principal] = role

    @contextmanager
    def atomic(self, node_ids: list[int]) -> Iterator[None]:
        """Put the grants on these nodes back if the block raises."""
        before = {node_id: dict(self._grants[node_id]) for node_id in node_ids if node_id in self._grants}
        bare = [node_id for node_id in node_ids if node_id not in before]
        try:
            yield
        except BaseException:
            self._grants.update(before)
            for node_id in bare:
                self._grants.pop(node_id, None)
            raise

    def restrict(self, node_id: int, owner: str) -> None:
        """Cut a node off from the grants above it, and leave `owner` in charge of it."""
        self._tree.get(node_id).restricted = True
        self.grant(node_id, owner, Role.OWNER)

    def reassign(self, old: str, new: str) -> None:
        """Hand all of one principal's grants to another, who keeps any that are higher."""
        for node_id, grants in self._grants.items():
            if old in grants:
                self.grant(node_id, new, max(grants[old], grants.get(new, Role.NONE)))
                self.grant(node_id, old, Role.NONE)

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
            for principal, role in self._grants.get(node.id, {}).items():
                if principal in principals:
                    best = max(best, role)
        return best
