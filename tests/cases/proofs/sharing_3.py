"""Cached roles agree with a plain walk up the tree, whatever is done to the drive."""

import random
from contextlib import suppress

from sharing.drive import Drive
from sharing.model import Conflict, Denied, Role

USERS = ["owner", "writer", "guest"]
GROUPS = ["@design", "@sales", "@staff"]


def walked(drive, user, node_id):
    access = drive._access
    grants = [access._grants.get(node.id, {}) for node in access.sources(node_id)]
    return max(own.get(name, Role.NONE) for own in grants for name in drive.groups.principals(user))


def step(drive, nodes, draw):
    user, node, other = draw.choice(USERS), draw.choice(nodes), draw.choice(nodes)
    group, principal = draw.choice(GROUPS), draw.choice(USERS + GROUPS)
    actions = [
        (1, lambda: nodes.append(drive.create_space(user, f"space {len(nodes)}"))),
        (6, lambda: nodes.append(drive.create(user, node, f"folder {len(nodes)}"))),
        (8, lambda: drive.share(user, node, principal, draw.choice(list(Role)))),
        (8, lambda: drive.move(user, node, other)),
        (2, lambda: drive.restrict(user, node)),
        (1, lambda: drive.trash(user, node)),
        (4, lambda: drive.restore(user, node)),
        (2, lambda: drive.groups.create(group)),
        (3, lambda: drive.groups.add(group, principal)),
        (2, lambda: drive.groups.remove(group, principal)),
        (1, lambda: drive.merge_groups(group, principal)),
    ]
    weights, calls = zip(*actions, strict=True)
    with suppress(Conflict, Denied):
        draw.choices(calls, weights)[0]()


def works(seeds=20):
    drive = Drive(lambda: 0)
    space = drive.create_space("owner", "team")
    plan = drive.create("owner", space, "plan", "text")
    drive.share("owner", space, "guest", Role.VIEWER)
    assert drive.holders("owner", plan) == [("owner", Role.OWNER), ("guest", Role.VIEWER)]
    assert drive.listing("guest", space) == {"plan": plan}
    for seed in range(seeds):
        draw = random.Random(seed)
        drive = Drive(lambda: 0)
        nodes = [drive.create_space("owner", "team")]
        for _ in range(250):
            step(drive, nodes, draw)
            user, node = draw.choice(USERS), draw.choice(nodes)
            assert drive._access.role(user, node) == walked(drive, user, node)
