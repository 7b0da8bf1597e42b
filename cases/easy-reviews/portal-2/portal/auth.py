"""Members and their sign-in tokens."""

import hmac
import itertools
import json
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from .web import HttpError

TOKEN_SECONDS = 8 * 3600


class Role(IntEnum):
    READER = 1
    EDITOR = 2
    ADMIN = 3


@dataclass
class Member:
    id: int
    name: str
    role: Role
    epoch: int = 0


class Claims(NamedTuple):
    tenant: str
    user: int
    epoch: int
    expires: float


class Directory:
    """The members of each tenant. Ids are never used twice."""

    def __init__(self):
        self._members = {}
        self._ids = itertools.count(1)

    def add(self, tenant, name, role):
        member = Member(next(self._ids), name, role)
        self.members(tenant)[member.id] = member
        return member.id

    def members(self, tenant):
        return self._members.setdefault(tenant, {})

    def member(self, tenant, user):
        if user not in self.members(tenant):
            raise HttpError(404, "no such member")
        return self.members(tenant)[user]

    def remove(self, tenant, user):
        del self.members(tenant)[self.member(tenant, user).id]


class Tokens:
    def __init__(self, secret):
        self._secret = secret

    def issue(self, tenant, member, now):
        payload = json.dumps(Claims(tenant, member.id, member.epoch, now + TOKEN_SECONDS)).encode().hex()
        return f"{payload}.{self._sign(payload)}"

    def verify(self, token):
        payload, _, signature = token.partition(".")
        if not token.isascii() or not hmac.compare_digest(signature, self._sign(payload)):
            raise HttpError(401, "bad token")
        return Claims(*json.loads(bytes.fromhex(payload)))

    def _sign(self, payload):
        return hmac.new(self._secret, payload.encode(), "sha256").hexdigest()
