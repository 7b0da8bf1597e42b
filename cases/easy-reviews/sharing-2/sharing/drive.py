"""What the web layer calls, one request at a time. `user` is always the signed-in user."""

import secrets
from collections.abc import Callable

from .access import Access
from .groups import Groups
from .model import Denied, Link, Node, Role
from .tree import Tree


class Drive:
    def __init__(self, clock: Callable[[], float]):
        self.groups = Groups()
        self._clock = clock
        self._tree = Tree()
        self._access = Access(self._tree, self.groups)
        self._links: dict[str, Link] = {}

    def create_space(self, user: str, name: str) -> int:
        node_id = self._tree.add(None, name, None)
        self._access.grant(node_id, user, Role.OWNER)
        return node_id

    def create(self, user: str, folder: int, name: str, text: str | None = None) -> int:
        self._require(user, folder, Role.EDITOR)
        return self._tree.add(folder, name, text)

    def read(self, user: str, node_id: int) -> str | None:
        return self._require(user, node_id, Role.VIEWER).text

    def write(self, user: str, node_id: int, text: str) -> None:
        self._require(user, node_id, Role.EDITOR)
        self._tree.write(node_id, text)

    def listing(self, user: str, folder: int) -> dict[str, int]:
        self._require(user, folder, Role.VIEWER)
        return {
            node.name: node.id
            for node in self._tree.children(folder)
            if not node.trashed and self._access.role(user, node.id) >= Role.VIEWER
        }

    def home(self, user: str) -> dict[int, str]:
        """The names, by id, of all that the user can open but cannot reach from the folder above."""
        entries = {}
        for node_id in sorted(self._access.granted(user)):
            node = self._tree.get(node_id)
            if self._tree.in_trash(node_id):
                continue
            if node.parent is None or self._access.role(user, node.parent) is Role.NONE:
                entries[node_id] = node.name
        return entries

    def move(self, user: str, node_id: int, folder: int) -> None:
        self._require(user, node_id, Role.OWNER)
        self._require(user, folder, Role.EDITOR)
        self._tree.move(node_id, folder)

    def trash(self, user: str, node_id: int) -> None:
        self._require(user, node_id, Role.OWNER)
        self._tree.set_trashed(node_id, True)

    def restore(self, user: str, node_id: int) -> None:
        if self._access.role(user, node_id) < Role.OWNER:
            raise Denied(node_id)
        self._tree.set_trashed(node_id, False)

    def share(self, user: str, node_id: int, principal: str, role: Role) -> None:
        self._require(user, node_id, Role.OWNER)
        self.groups.check(principal)
        self._access.grant(node_id, principal, Role(role))

    def restrict(self, user: str, node_id: int) -> None:
        self._require(user, node_id, Role.OWNER)
        self._access.restrict(node_id, user)

    def merge_groups(self, old: str, new: str) -> None:
        """For the administrators' console."""
        self.groups.merge(old, new)
        self._access.reassign(old, new)

    def create_link(self, user: str, node_id: int, lifetime: float) -> str:
        self._require(user, node_id, Role.OWNER)
        token = secrets.token_urlsafe(24)
        self._links[token] = Link(node_id, user, self._clock() + lifetime)
        return token

    def revoke_link(self, user: str, token: str) -> None:
        link = self._links.get(token)
        if link is None or self._access.role(user, link.node) < Role.OWNER:
            raise Denied("link")
        del self._links[token]

    def read_by_link(self, token: str, node_id: int) -> str | None:
        """A link works only while its creator owns what it points to."""
        link = self._links.get(token)
        if link is None or link.expires <= self._clock():
            raise Denied(node_id)
        if all(node.id != link.node for node in self._access.sources(node_id)):
            raise Denied(node_id)
        if self._tree.in_trash(node_id) or self._access.role(link.creator, link.node) < Role.OWNER:
            raise Denied(node_id)
        return self._tree.get(node_id).text

    def _require(self, user: str, node_id: int, role: Role) -> Node:
        if self._tree.in_trash(node_id) or self._access.role(user, node_id) < role:
            raise Denied(node_id)
        return self._tree.get(node_id)
