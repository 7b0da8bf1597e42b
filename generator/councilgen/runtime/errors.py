"""The referee's refusals."""


class RequestError(Exception):
    """A request that cannot be served. The message names the cause and the remedy."""


class NeedsCourier(RequestError):
    """The sitting has a route that the referee alone cannot call."""
