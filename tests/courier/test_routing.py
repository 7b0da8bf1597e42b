import random
from collections import Counter
from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from councilgen.runtime.errors import RequestError
from councilgen.runtime.request import spread as spreading
from councilgen.runtime.request.models_file import parse_models
from councilgen.runtime.request.routing import assign, route_table
from councilgen.runtime.request.spread import Impossible, TooTangled, spread
from tests.courier.support import council

TWO = {"x": {"cli": "claude"}, "y": {"cli": "codex"}}
THREE = {**TWO, "z": {"cli": "gemini"}}


def sit(spec, routes, pins=None, panel=None, auto=True, **options):
    models = parse_models({"routes": routes, "seats": pins}, spec)
    return assign(spec, panel or [seat.id for seat in spec.seats], models, auto=auto, **options)


def ids(assignment):
    return {seat: route and route.id for seat, route in assignment.seats.items()}


def test_with_no_routes_everyone_is_on_the_host():
    assert sit(council(pairs=["ab"]), {}) == (dict.fromkeys("abc"), None, {}, ())


def test_without_auto_only_pins_leave_the_host():
    assert ids(sit(council(pairs=["bc"]), TWO, {"a": "y"}, auto=False)) == {"a": "y", "b": None, "c": None}


def test_a_pin_to_the_host_or_off_the_panel_takes_no_share():
    assignment = sit(council("abcd", ["ad"]), TWO, {"a": "x", "b": "host", "d": "x"}, panel="abc")
    assert ids(assignment) == {"a": "x", "b": None, "c": "y"}
    assert assignment.chair is None


def test_even_over_providers_then_over_their_routes():
    routes = {**TWO, "x2": {"cli": "claude", "provider": "x"}}
    assert Counter(ids(sit(council("abcdefgh"), routes, {"a": "x"})).values()) == {"x": 2, "x2": 2, "y": 4}


def test_one_provider_may_hold_opposed_seats():
    assert ids(sit(council("ab", ["ab"]), TWO, unavailable=["y"])) == {"a": "x", "b": "x"}


@pytest.mark.parametrize("auto", [True, False])
def test_pins_that_join_opposed_seats_are_refused(auto):
    with pytest.raises(RequestError, match="a/b are both pinned to `x`"):
        sit(council(pairs=["ba"]), TWO, {"a": "x", "b": "x"}, auto=auto)


def test_the_shortest_odd_ring_is_named():
    with pytest.raises(RequestError, match=r"apart: e/f, e/g, f/g; add a provider.*`z` is unavailable"):
        sit(council("abcdefg", ["ab", "bc", "cd", "de", "ea", "ef", "fg", "ge"]), THREE, unavailable=["z"])


def test_a_chain_between_pins_is_named():
    with pytest.raises(RequestError, match="a/b, b/c, with a pinned to `x`, c pinned to `y`"):
        sit(council("abcd", ["ab", "bc", "cd"]), TWO, {"a": "x", "c": "y"})


def test_an_unavailable_route_is_announced():
    pins = {"a": "z", "chair": "z"}
    assignment = sit(council(pairs=["ab", "bc", "ca"], providers=3), THREE, pins, unavailable={"z": "no key"})
    assert (ids(assignment), list(assignment.absent), assignment.chair) == ({"b": "x", "c": "y"}, ["a"], None)
    assert route_table(council(chair="judge"), assignment) == (
        "| Seat          | Route | Provider | Model          | Through    |\n"
        "| ------------- | ----- | -------- | -------------- | ---------- |\n"
        "| b             | x     | x        | its default    | claude CLI |\n"
        "| c             | y     | y        | its default    | codex CLI  |\n"
        "| judge (chair) | host  | -        | the host's own | the host   |\n\n"
        "- route `z` is unavailable: no key\n"
        "- `a` is not convened: its route `z` is unavailable\n"
        "- the chair cannot use its route `z`, and runs on another model\n"
        "- test is meant for 3 providers, and sits on 2\n"
    )


def test_with_no_host_the_chair_takes_the_least_used_route():
    assert sit(council(), {**TWO, "tool": {"mcp": "ask"}}, hosted=False).chair.id == "y"
    assert sit(council(), TWO, {"chair": "x"}, hosted=False).chair.id == "x"


@pytest.mark.parametrize(
    ("routes", "options", "said"),
    [
        ({}, {}, "name at least one"),
        (TWO, {"unavailable": {"x": "gone", "y": "down"}}, "gone.*down"),
        (TWO, {"auto": False}, "`a` has no pin"),
        (TWO, {"pins": {"chair": "host"}}, "`chair` is pinned to `host`"),
    ],
)
def test_with_no_host_everyone_needs_a_route(routes, options, said):
    with pytest.raises(RequestError, match=said):
        sit(council(), routes, hosted=False, **options)


def every_way(seats, providers, pairs, pins):
    choices = [[pins[seat]] if seat in pins else range(providers) for seat in range(seats)]
    return (way for way in product(*choices) if all(way[a] != way[b] for a, b in pairs))


def unevenness(way):
    return sum(load**2 for load in Counter(way).values())


@st.composite
def cases(draw):
    providers = draw(st.integers(2, 4))
    seats = draw(st.integers(3, 9 - providers + 1))
    pairs = [pair for pair in combinations(range(seats), 2) if draw(st.booleans())]
    pins = draw(st.dictionaries(st.integers(0, seats - 1), st.integers(0, providers - 1), max_size=3))
    return seats, providers, pairs, pins


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(cases())
def test_spread_agrees_with_brute_force(case):
    seats, providers, pairs, pins = case
    ways = list(every_way(*case))
    if ways:
        placed = spread(*case)
        way = tuple(placed[seat] for seat in range(seats))
        assert way in ways
        assert unevenness(way) == min(map(unevenness, ways))
        return
    with pytest.raises(Impossible) as caught:
        spread(*case)
    named = caught.value.pairs
    assert set(named) <= set(pairs)
    assert not any(every_way(seats, providers, named, pins))
    for fewer in combinations(named, len(named) - 1):
        assert any(every_way(seats, providers, fewer, pins))


def test_five_hundred_seats():
    ring = [(seat, seat + 1) for seat in range(499)] + [(0, 499)]
    placed = spread(500, 4, ring, {})
    assert all(placed[a] != placed[b] for a, b in ring)
    assert set(Counter(placed.values()).values()) == {125}


def test_a_search_out_of_work_is_still_right_or_says_so(monkeypatch):
    monkeypatch.setattr(spreading, "_WORK", 300)
    star = [(0, seat) for seat in range(1, 40)]
    assert sorted(Counter(spread(40, 3, star, {}).values()).values()) == [1, 19, 20]
    with pytest.raises(TooTangled):
        spread(60, 3, random.Random(1).sample(list(combinations(range(60), 2)), 140), {})
