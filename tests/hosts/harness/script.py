"""Play a script through one conversation."""

from collections.abc import Callable, Generator
from typing import Any

from .messages import Action, Request, Result, Say
from .wire import Exchange, Wire

Reply = Say | str | Action | list[Action]
Steps = Generator[Reply, Any, Say | str | None]
Script = Callable[[Request], Reply | Steps]

CLOSING = "Done."


def cast(coordinator: Script, seat: Script) -> Script:
    """One script from two. Either may be a plain function or a generator."""
    return lambda request: seat(request) if request.is_seat else coordinator(request)


def converse(wire: Wire, script: Script, request: Request) -> Exchange[None]:
    """Answer every request of the conversation that `request` opens."""
    history: list[Result] = []

    def act(reply: Reply) -> Exchange[Any]:
        """Gives a list of results for a list, one result for one action, and the next request for speech."""
        nonlocal request
        if isinstance(reply, Say | str):
            request = yield wire.say(Say(reply) if isinstance(reply, str) else reply, request)
            request.results = list(history)
            return request
        actions = reply if isinstance(reply, list) else [reply]
        assert actions and all(isinstance(each, Action) for each in actions), f"Not a reply: {reply!r}"
        results, request = yield from wire.perform(actions, request)
        history.extend(results)
        request.results = list(history)
        return results if isinstance(reply, list) else results[0]

    while True:
        steps = script(request)
        if not isinstance(steps, Generator):
            yield from act(steps)
            continue
        outcome = None
        while True:
            try:
                reply = steps.send(outcome)
            except StopIteration as end:
                closing = CLOSING if end.value is None else end.value
                break
            outcome = yield from act(reply)
        # A seat that is asked again starts its script afresh; a coordinator must not convene twice.
        yield from act(closing)
        while not request.is_seat:
            yield from act(closing)
