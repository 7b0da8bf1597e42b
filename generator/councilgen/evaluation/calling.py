"""Making the calls that trials wait for, several cases at a time, until all are over or a cap is reached."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from councilgen.evaluation.replies import Kept, Replies
from councilgen.evaluation.trial import Ask, Trial
from councilgen.hostless.progress import say
from councilgen.hostless.ready import Checker
from councilgen.reports.characters import harmless
from councilgen.runtime.errors import RequestError
from councilgen.runtime.metering import Caps, Meter
from councilgen.runtime.model import Route
from councilgen.runtime.transports.base import Answer
from councilgen.runtime.transports.errors import NoCredit, RouteDown, RouteError
from councilgen.runtime.transports.pool import run_all
from councilgen.runtime.transports.sandbox import require_network
from councilgen.runtime.transports.sizes import require_fit

# Times `parallel`: the calls that are begun before any case moves on, so that slow ones hold up few.
_BREADTH = 4
_DEAD_AFTER = 3  # cases that a route has failed, with no answer from it meanwhile


class Caller:
    """A trial whose call fails is set aside. No seat moves or is lost, since the arm would then be another."""

    def __init__(self, trials: Sequence[Trial], replies: Replies, meter: Meter, check: Checker) -> None:
        self._trials, self._replies, self._meter, self._check = trials, replies, meter, check
        plan = trials[0].opening.plan
        self._parallel, self._timeout = plan.parallel, plan.timeout
        self._routes = list(dict.fromkeys(r for trial in trials for r in trial.opening.plan.known_routes))
        self._failures: dict[str, str] = {}  # by key
        self._down: dict[Route, dict[str, str]] = defaultdict(dict)  # since its last answer: by case, why
        self._dead: dict[Route, str] = {}
        self._cases = len({trial.case.id for trial in trials})

    def finish(self) -> str:
        """Take every trial to its end or to a failure. Gives the reason if a cap stops that."""
        self._advance(self._trials)
        while asks := {ask.key: ask for ask in self._wave()}:
            self._replies.prepare()
            routes = list(dict.fromkeys(ask.call.route for ask in asks.values()))
            self._require(routes)
            calls = {key: ask.call for key, ask in asks.items()}
            admitted, why_none = self._meter.admit(calls, {route.id: route for route in self._routes})
            if not admitted:
                return why_none
            try:
                self._call_all({key: asks[key] for key in admitted})
            finally:
                self._advance([t for t in self._open() if any(ask.key in asks for ask in t.waiting)])
        return ""

    def _open(self) -> list[Trial]:
        return [trial for trial in self._trials if not (trial.final or trial.failure)]

    def _advance(self, trials: Sequence[Trial]) -> None:
        for trial in trials:
            trial.advance(self._replies)
        for trial in self._open():
            reasons = (self._failures.get(ask.key) or self._dead.get(ask.call.route) for ask in trial.waiting)
            trial.failure = next(filter(None, reasons), "")

    def _wave(self) -> Iterator[Ask]:
        """The calls of the first cases that are open. Under a cap there are fewer, so that it buys whole cases."""
        room, last = self._parallel * (_BREADTH if self._meter.caps == Caps() else 1), None
        for trial in self._open():
            if room <= 0 and (trial.case.id, trial.repeat) != last:
                return
            room, last = room - len(trial.waiting), (trial.case.id, trial.repeat)
            yield from trial.waiting

    def _require(self, routes: Sequence[Route]) -> None:
        """Refuse a route that cannot work. It is checked only now, so that kept replies need no service."""
        require_network(routes)
        self._meter.require_prices(routes)
        if down := self._check(routes, self._routes).down:
            raise RequestError("\n".join(f"route `{id}` is unavailable: {why}" for id, why in down.items()))

    def _call_all(self, asks: Mapping[str, Ask]) -> None:
        alive: set[Route] = set()
        windows = self._check(list({ask.call.route for ask in asks.values()})).windows
        over = self._cases - len({trial.case.id for trial in self._open()})

        def call(ask: Ask) -> Answer:
            route = ask.call.route
            if route in self._dead:
                raise RouteError("its route has no credit")
            require_fit(route, windows.get(route.id, 0), f"{ask.call.system}\n{ask.call.prompt}")
            return self._meter.call(ask.member, ask.key, ask.call, self._timeout)

        def enter(key: str, answer: Answer | RouteError) -> None:
            ask, route = asks[key], asks[key].call.route
            if isinstance(answer, RouteError):
                self._failures[key] = why = self._dead.get(route) or f"route `{route.id}`: {answer}"
                if isinstance(answer, NoCredit):
                    self._dead[route] = why
                elif isinstance(answer, RouteDown):
                    self._down[route][ask.case] = why
                news = f"failed on {why}"
            else:
                alive.add(route)
                self._replies.put(key, Kept(answer.text, [c for c in self._meter.charges if c.task == key]))
                news = f"answered in {answer.seconds:.1f} s"
            say(harmless(f"  {ask.case}, {ask.round}: {ask.member} {news}"))

        say(
            f"{over} of {self._cases} cases are over, after {len(self._meter.charges)} calls. Making {len(asks)}."
        )
        run_all({key: partial(call, ask) for key, ask in asks.items()}, enter, parallel=self._parallel)
        for route, reasons in self._down.items():
            if route in alive:
                reasons.clear()
            elif len(reasons) >= _DEAD_AFTER:
                self._dead[route] = next(iter(reasons.values()))
