"""The entry point. A portal lives in memory and serves one request at a time."""

import itertools

from .auth import Directory, Tokens
from .cache import Cache
from .handlers import router
from .quota import Quotas
from .web import HttpError, Response


class Call:
    """What a handler knows of a request."""

    def __init__(self, portal, claims, request):
        self.tenant = claims.tenant
        self.query = request.query
        self.body = request.body
        self.directory = portal.directory
        self.documents = portal.documents[claims.tenant]
        self.next_number = portal.numbers[claims.tenant].__next__
        self.quotas = portal.quotas
        self.audience = None
        self._claims = claims

    @property
    def user(self):
        self.audience = self._claims.user
        return self._claims.user

    @property
    def role(self):
        return self.directory.member(self.tenant, self.user).role

    def run(self, route, arguments):
        self.audience = None
        return Response.of(200, route.handler(self, **arguments))


class Portal:
    def __init__(self, secret, clock):
        self.clock = clock
        self.directory = Directory()
        self.tokens = Tokens(secret)
        self.cache = Cache()
        self.quotas = Quotas(clock)
        self.documents = {}
        self.numbers = {}

    def add_tenant(self, tenant, plan):
        self.quotas.enrol(tenant, plan)
        self.documents[tenant] = {}
        self.numbers[tenant] = itertools.count(1)

    def add_member(self, tenant, name, role):
        self.cache.drop(tenant)
        return self.directory.add(tenant, name, role)

    def sign_in(self, tenant, user):
        """A token for a member whose identity the host application has already checked."""
        return self.tokens.issue(tenant, self.directory.member(tenant, user), self.clock())

    def handle(self, request):
        try:
            claims = self._authenticate(request.token)
            route, arguments = router.match(request)
            call = Call(self, claims, request)
            if call.role < route.role:
                raise HttpError(403, "your role does not allow that")
            with self.quotas.charge(claims.tenant, route.cost):
                return self._respond(call, claims, route, arguments)
        except HttpError as error:
            return Response.of(error.status, {"error": str(error)})

    def _authenticate(self, token):
        claims = self.tokens.verify(token)
        member = self.directory.members(claims.tenant).get(claims.user)
        if member is None or member.epoch != claims.epoch or claims.expires <= self.clock():
            raise HttpError(401, "sign in again")
        return claims

    def _respond(self, call, claims, route, arguments):
        if not route.cached:
            response = call.run(route, arguments)
            if route.method != "GET":
                self.cache.drop(claims.tenant)
            return response
        key = (route.pattern, tuple(arguments.items()), tuple(sorted(call.query.items())))
        response = self.cache.get(claims.tenant, key, claims.user)
        if response is None:
            response = call.run(route, arguments)
            self.cache.put(claims.tenant, key, call.audience, response)
        return response
