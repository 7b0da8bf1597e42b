"""What holds of any sitting, against members who misbehave at random. The count's own laws are in test_count."""

import random
import re

import jsonschema
import pytest
from hypothesis import given, settings

from councilgen.explain.calls import costs
from councilgen.rendering.result_schema import result_schema
from tests.packs.specs import specs
from tests.referee.scripted import said
from tests.referee.sittings import DROP, charter_of, dropping, each, voting
from tests.referee.test_councils import ROUNDS

SEEDS = range(4)
MARK = re.compile(r"\bw[0-9a-f]{8}\b")  # a word of `said`


def at_random(schema, dice, key=""):
    if schema["type"] == "object":
        return {key: at_random(part, dice, key) for key, part in schema["properties"].items()}
    if schema.get("uniqueItems"):
        return dice.sample(schema["items"]["enum"], schema["minItems"])
    if schema["type"] == "array":
        return [
            at_random(schema["items"], dice) for _ in range(schema.get("minItems", 0) + dice.randrange(3))
        ]
    if "enum" in schema:
        return (
            None
            if key == "basis" and dice.random() < 0.2
            else dice.choice(schema["enum"][:1] * 3 + schema["enum"])
        )
    if schema["type"] == "string":
        text = said(dice.random())
        return dice.choice(
            [text, text, text, f"{text[:-1]}?", "The same.", text + " and" * 130, "src/gone.py:1"]
        )
    return dice.randint(schema["minimum"], schema["maximum"])


def unruly(seed):
    """Breaks rules, misfits and drops out. Its answer depends only on the seed and the task."""

    def member(call):
        dice = random.Random(f"{seed}{call.key}")
        call.reply = at_random(call.shape, dice)
        return dice.choices([None, "Hmm.", DROP], [86, 12, 2])[0]

    return member


def request_for(council, mode, seed):
    dice, seats = random.Random(seed), [seat.id for seat in council.seats]
    members = dice.sample(seats, dice.randint(3 if "rank" in mode.kinds else 2, min(len(seats), 5)))
    options = dice.choice([[], ["Yes", "No"]])
    return {"mode": mode.id, "members": members, "options": options, "expert": members[0], "seed": str(seed)}


def check(held, council, mode):
    rows = costs(mode, len(held.result["convened"]))
    least, most = sum(row.least for row in rows), sum(row.most for row in rows)
    assert (0 if held.lost else least) <= len(held.calls) <= most
    assert len({call.key for call in held.calls}) == len(held.calls)
    for call in held.calls:
        is_blind = call.kind in ("restate", "position") or (
            call.kind == "ruling" and call.key < first_open(held)
        )
        assert not (is_blind and MARK.search(others_words(call))), call.key
    restated = {word for call in held.of("restate") for word in MARK.findall(call.reply["reading"])}
    assert not any(word in others_words(call) for call in held.calls for word in restated)
    for finding in held.result.get("findings", ()):
        assert not finding["blocks"] or finding["status"] == "confirmed"


def others_words(call):
    """The packet, less the seat's own first reply, which a second ask shows."""
    return (
        re.sub(r"(?s)## Your last reply\n.*?\n## Your task", "", call.packet) if call.tries else call.packet
    )


def first_open(held):
    return min(
        (call.key for call in held.calls if call.kind not in ("restate", "position", "ruling")), default="~"
    )


@pytest.mark.parametrize(("name", "mode"), ROUNDS)
def test_a_run_ends_within_its_bound_and_no_blind_packet_holds_a_peers_words(court, charters, name, mode):
    council = charters[name].council
    for seed in SEEDS:
        held = court.sit(name, unruly(seed), packets=True, **request_for(council, council.mode(mode), seed))
        check(held, council, council.mode(mode))


@settings(max_examples=10)
@given(spec=specs())
def test_so_does_a_run_of_any_spec_and_its_result_fits_the_schema(court, load_spec, spec):
    council = load_spec(spec)
    mode = council.mode()
    held = court.sit_on_disk(
        charter_of(council), unruly(spec["name"]), **request_for(council, mode, len(str(spec)))
    )
    check(held, council, mode)
    jsonschema.Draft202012Validator(result_schema(council)).validate(held.result)


@pytest.mark.parametrize(("name", "mode"), ROUNDS)
def test_the_order_of_seats_never_changes_the_result(court, charters, name, mode):
    charter = charters[name]
    request = request_for(charter.council, charter.council.mode(mode), name)
    mirrored = charter._replace(council=charter.council._replace(seats=charter.council.seats[::-1]))
    one = court.sit(charter, unruly(mode), **request)
    other = court.sit(mirrored, unruly(mode), **{**request, "members": request["members"][::-1]})
    assert one.result == other.result


def test_in_a_whole_sitting_only_the_votes_decide(court, councils):
    """Neither the order of labels and turns, nor who cast which vote, and a loss never makes a winner."""
    seats, winners = [seat.id for seat in councils["council"].seats], set()
    for seed in range(12):
        dice = random.Random(seed)
        members = dice.sample(seats, dice.randint(3, 5))
        ballots = dice.choices(["o1", "o2", "o3", "abstain"], [4, 3, 1, 1], k=len(members))
        votes = voting(dict(zip(members, ballots, strict=True)))
        swapped = voting(dict(zip([members[0], *members[:0:-1]], ballots, strict=True)))
        request = {"members": members, "expert": members[0], "options": ["A", "B", "C"]}
        winner = court.sit("council", votes, **request).chosen
        assert court.sit("council", swapped, seed=str(seed), **request).chosen == winner
        loss = dropping(dice.choice(["position", "critique", "ballot"]), dice.choice(members))
        assert court.sit("council", each(loss, votes), **request).chosen in (winner, None)
        winners.add(winner)
    assert winners >= {"o1", "o2", None}
