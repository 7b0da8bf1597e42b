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
        self._resolved: dict[int, dict[str, Role]] = {}

    def grant(self, node_id: int, principal: str, role: Role) -> None:
        """Set a principal's own grant on a node. Role.NONE takes it away."""
        grants = self._grants.setdefault(node_id, {})
        if role is Role.NONE:
            grants.pop(principal, None)
        else:
            grants[principal] = role
        self.forget(node_id)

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
        return self._best(self._groups.principals(user), node_id)

    def visible(self, user: str, nodes: list[Node]) -> list[Node]:
        """Those of the nodes on which the user has a role."""
        principals = self._groups.principals(user)
        return [node for node in nodes if self._best(principals, node.id) >= Role.VIEWER]

    def holders(self, node_id: int) -> list[tuple[str, Role]]:
        """Each principal that has a role on the node, highest role first."""
        return sorted(self._resolve(node_id).items(), key=lambda pair: (-pair[1], pair[0]))

    def forget(self, node_id: int) -> None:
        """Drop what was worked out from this node's grants and its place."""
        pending = [node_id]
        while pending:
            current = pending.pop()
            if self._resolved.pop(current, None) is not None:
                pending.extend(child.id for child in self._tree.children(current) if child.inherits)

    def _best(self, principals: frozenset[str], node_id: int) -> Role:
        roles = self._resolve(node_id)
        return max((roles[principal] for principal in roles.keys() & principals), default=Role.NONE)

    def _resolve(self, node_id: int) -> dict[str, Role]:
        roles: dict[str, Role] = {}
        missing = []
        for node in self.sources(node_id):
            if node.id in self._resolved:
                roles = self._resolved[node.id]
                break
            missing.append(node.id)
        for current in reversed(missing):
            own = self._grants.get(current, {})
            raised = {name: role for name, role in own.items() if role > roles.get(name, Role.NONE)}
            if raised:
                roles = roles | raised
            self._resolved[current] = roles
        return roles
