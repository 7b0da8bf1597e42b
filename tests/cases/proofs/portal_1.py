"""Writes drop only the responses that they make stale, and a token's signature is checked once."""

import random
from unittest.mock import patch

from portal.app import Call, Portal
from portal.auth import TOKEN_SECONDS, Role
from portal.web import Request


def _portal(clock):
    portal = Portal(b"secret", clock)
    users = []
    for tenant in ("north", "south"):
        portal.add_tenant(tenant, "large")
        users += [(tenant, portal.add_member(tenant, role.name, role)) for role in (*Role, Role.ADMIN)]
    return portal, users


def _request(draw, token):
    document, member = (
        f"/documents/{draw.choice(['', '0'])}{draw.randint(1, 5)}",
        f"/members/{draw.randint(1, 8)}",
    )
    routes = [("GET", "/documents"), ("GET", document), ("GET", "/members"), ("POST", "/documents")]
    routes += [("PUT", document), ("PUT", f"{document}/access"), ("DELETE", document)]
    routes += [("PUT", member), ("DELETE", member), ("POST", "/sign-out")]
    [(method, path)] = draw.choices(routes, [40, 80, 20, 10, 10, 20, 3, 4, 0.5, 0.5])
    body = {"title": draw.choice("ab"), "text": str(draw.random()), "private": draw.random() < 0.5}
    body["role"] = draw.choice(list(Role)).name
    return Request(method, path, token, draw.choice([{}, {"q": "a"}]), body)


def works():
    now = [0]
    portal, users = _portal(lambda: now[0])
    token = portal.sign_in(*users[1])
    add = Request("POST", "/documents", token, body={"title": "Plan", "text": "", "private": False})
    show = Request("GET", "/documents/1", token)
    for request in (add, show, add):
        assert portal.handle(request).status == 200
    with patch.object(Call, "run", side_effect=AssertionError("not cached")):
        assert portal.handle(show).status == 200
    assert portal.tokens.verify.cache_info().misses == 1
    now[0] = TOKEN_SECONDS
    assert portal.handle(show).status == 401

    for seed in range(5):
        draw = random.Random(seed)
        (portal, users), (plain, _) = _portal(lambda: 0), _portal(lambda: 0)
        plain.cache.get = lambda *_: None
        plain.tokens.verify = plain.tokens.verify.__wrapped__
        tokens = [portal.sign_in(*user) for user in users]
        for _ in range(400):
            request = _request(draw, draw.choice(tokens))
            assert portal.handle(request) == plain.handle(request)
