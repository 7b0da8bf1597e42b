"""Folders and documents, with no regard to who may see them."""

from collections.abc import Iterator
from itertools import count

from .model import Conflict, Denied, Node


class Tree:
    def __init__(self):
        self._nodes: dict[int, Node] = {}
        self._children: dict[int | None, set[int]] = {}
        self._ids = count(1)

    def get(self, node_id: int) -> Node:
        if node_id not in self._nodes:
            raise Denied(node_id)
        return self._nodes[node_id]

    def children(self, node_id: int | None) -> list[Node]:
        return [self._nodes[child] for child in sorted(self._children.get(node_id, ()))]

    def chain(self, node_id: int | None) -> Iterator[Node]:
        """The node, then each folder above it."""
        while node_id is not None:
            node = self.get(node_id)
            yield node
            node_id = node.parent

    def in_trash(self, node_id: int) -> bool:
        return any(node.trashed for node in self.chain(node_id))

    def add(self, parent: int | None, name: str, text: str | None) -> int:
        self._check_place(parent, name)
        node = Node(next(self._ids), parent, name, text)
        self._nodes[node.id] = node
        self._children.setdefault(parent, set()).add(node.id)
        return node.id

    def write(self, node_id: int, text: str) -> None:
        node = self.get(node_id)
        if node.is_folder:
            raise Conflict("a folder has no text")
        node.text = text

    def move(self, node_id: int, parent: int) -> None:
        node = self.get(node_id)
        if node.parent == parent:
            return
        if any(above.id == node_id for above in self.chain(parent)):
            raise Conflict("a folder cannot go inside itself")
        self._check_place(parent, node.name)
        self._children[node.parent].remove(node_id)
        self._children.setdefault(parent, set()).add(node_id)
        node.parent = parent

    def set_trashed(self, node_id: int, trashed: bool) -> None:
        """A trashed node keeps its place and its name, so it can always come back."""
        self.get(node_id).trashed = trashed

    def _check_place(self, parent: int | None, name: str) -> None:
        if parent is None:
            return
        if not self.get(parent).is_folder:
            raise Conflict("not a folder")
        if any(child.name == name for child in self.children(parent)):
            raise Conflict(f"the name {name!r} is taken")
