"""The referee does what a pack's text tells a coordinator to do.

Every number here is read from the rendered text, and the referee is then tried on both sides of it.
"""

import json
import re
from fractions import Fraction
from itertools import combinations_with_replacement

import pytest

from councilgen.runtime.errors import RequestError
from tests.packs.support import texts
from tests.referee.scripted import filled
from tests.referee.sittings import charter_of, checking, dropping, each, finding, raising, voting
from tests.referee.test_councils import ROUNDS

SEATS = ["ann", "bob", "cyd", "dee", "eve", "fay", "gus", "hal", "ivy", "jo"]
OPTIONS = ["Ship", "Wait", "Cancel"]
NUMBERS = {"a": 1, "one": 1, "two": 2, "three": 3, "half": 2, "third": 3, "quarter": 4, "fifth": 5}


def number(words):
    """`1.5`, `3/4`, `70%`, `two`, `half` or `two thirds`."""
    if words[0].isdigit():
        return Fraction(words.removesuffix("%")) / (100 if words.endswith("%") else 1)
    count, _, part = ("a half" if words == "half" else words).partition(" ")
    return Fraction(NUMBERS[count], NUMBERS[part.removesuffix("s")] if part else 1)


class Trial:
    """One mode, as a pack's text has it and as the referee holds it."""

    def __init__(self, court, council, mode):
        self.text = texts(council, "codex", referee=False)[f"skills/{council.name}/modes/{mode}.md"]
        self._court, self._charter, self._mode = court, charter_of(council), mode

    def says(self, pattern):
        """The words in the pattern's one group. The text must have it."""
        return re.search(pattern, self.text)[1]

    def number(self, pattern):
        return number(self.says(pattern))

    def sit(self, *members, seats=3, **request):
        request = {"members": SEATS[:seats], "options": OPTIONS, "mode": self._mode, **request}
        return self._court.sit(self._charter, each(*members), packets=True, **request)


@pytest.fixture
def trial(court, load_spec):
    def make(rounds=("position", "ballot"), rules=False, output=None, **mode):
        seats = {id: {"lens": f"Lens {id}."} for id in SEATS}
        mode = {"rounds": list(rounds), "rules": rules, **({"output": output} if output else {}), **mode}
        return Trial(
            court, load_spec({"name": "t", "description": "T.", "seats": seats, "modes": {"m": mode}}), "m"
        )

    return make


def only(rule, options=True):
    return {
        **dict.fromkeys(["dissent", "novelty", "agreement", "evidence", "recursion"], False),
        rule: options,
    }


def backing(backers):
    """So many vote for the first option, and the rest abstain."""
    return voting({seat: "o1" if n < backers else "abstain" for n, seat in enumerate(SEATS)})


def task_of(call):
    return " ".join(
        call.packet.partition("## Your task\n")[2].partition("\n\nWrite in the question's")[0].split()
    )


# Rounds.


@pytest.mark.parametrize(("name", "mode"), ROUNDS)
def test_each_round_is_held_in_the_texts_order_with_its_words_and_keys(court, charters, name, mode):
    def contrary(call):
        """Leaves every vote open, so that no round is skipped."""
        side = seats.index(call.seat) if call.seat in seats else 0
        if "choice" in call.reply:
            call.reply["choice"] = f"o{side + 1}"
        for id, vote in call.reply.get("votes", {}).items():
            vote["vote"] = call.shape["properties"]["votes"]["properties"][id]["properties"]["vote"]["enum"][
                side
            ]
        if "findings" in call.reply:
            call.reply["findings"] = [filled(call.shape["properties"]["findings"]["items"], call.seat)]

    council = charters[name].council
    seats = [seat.id for seat in council.seats][:3]
    trial = Trial(court, council, mode)
    held = trial.sit(contrary, members=seats)
    written = re.findall(r"(?ms)^#+ [\d.]+ (?!Repeat)(\w+).*?^> (.*?)\n\n    (.*?)$", trial.text)
    assert len(written) == len(council.mode(mode).rounds)
    calls = iter(held.calls)
    for kind, ask, sketch in written:
        call = next(call for call in calls if call.kind == kind.lower())
        assert task_of(call) == " ".join(ask.replace("\n>", "").split())
        assert all(f'"{key}": ' in sketch for key in call.shape["properties"])


@pytest.mark.parametrize(
    "rounds",
    [["position"], ["position", "ballot"], ["position", {"kind": "ballot", "anonymous": False}]],
    ids=["blind only", "anonymous", "named"],
)
def test_the_chair_reads_labels_only_if_the_text_gives_them(trial, rounds):
    mode = trial(rounds)
    [verdict] = mode.sit().of("verdict")
    assert ("Give each seat a LABEL" in mode.text) == ("### Peer A" in verdict.packet)
    assert ("Show each seat's words under its id" in mode.text) == ("(`ann`)" in verdict.packet)


def test_how_many_peers_a_seat_reads(trial):
    mode = trial(["position", {"kind": "critique", "peers": 2}, "ballot"])
    most = mode.number(r"reads at most (\d+) of its peers")
    assert {len(call.peers) for call in mode.sit(seats=5).of("critique")} == {most}


def test_from_how_many_seats_all_go_at_once(trial):
    mode = trial(["position", {"kind": "critique", "order": "in-turn", "parallel_from": 4}, "ballot"])
    least = int(mode.number(r"from (\d+) seats, all go at once"))
    for seats in (least - 1, least):
        heard_another = any("[critique]" in call.packet for call in mode.sit(seats=seats).of("critique"))
        assert heard_another == (seats < least)


def test_how_often_a_group_repeats(trial):
    mode = trial(["position", {"repeat": 3, "until": "decided", "rounds": ["ballot"]}])
    assert mode.sit(backing(1)).rounds.count("ballot") == mode.number(r"up to (\d+) times")


def test_the_most_rounds_that_a_user_may_ask_for(court, councils):
    text = texts(councils["roundtable"], "codex")["skills/roundtable/SKILL.md"]
    most = int(re.search(r"`--maxRounds N` \(1 to (\d+)\)", text)[1])
    assert court.convene("roundtable", {"settings": {"maxRounds": most}})[1].max_rounds == most
    with pytest.raises(RequestError, match="maxRounds"):
        court.convene("roundtable", {"settings": {"maxRounds": most + 1}})


# Replies.


def test_how_often_a_misfit_is_asked_again(trial):
    mode = trial()
    more = {"once": 1, "twice": 2}[mode.says(r"does not fit or fails, ask (\w+) more")]
    held = mode.sit(lambda call: "Hmm." if call.seat == "ann" else None)
    assert (len(held.of("position", "ann")), held.lost) == (1 + more, ["ann"])


@pytest.mark.parametrize("cap", [15, 100, 115])
def test_how_far_over_its_cap_a_reply_may_be(trial, cap):
    mode = trial(["position", {"kind": "ballot", "words": cap}])
    most = int(
        mode.number(r"Use at most (\d+) words") * (1 + mode.number(r"over its word cap by (.+?) is asked"))
    )
    for words in (most, most + 1):
        held = mode.sit(lambda call, words=words: call.reply.update(reason="w " * words))
        assert (len(held.of("ballot", "ann")), bool(held.unmet)) == (1 + (words > most), words > most)


# The count.


@pytest.mark.parametrize("seats", range(2, 11))
def test_quorum(trial, seats):
    mode = trial()
    share, least = (
        mode.number(r"Quorum is (.+?) of the convened"),
        mode.number(r"and at least (\w+); below it"),
    )
    for left in range(1, seats + 1):
        held = mode.sit(dropping("position", *SEATS[left:seats]), seats=seats)
        assert held.result["quorum"] == (left >= max(share * seats, least))


@pytest.mark.parametrize("decision", ["two-thirds", "majority", "unanimous", "3/4"])
def test_what_carries(trial, decision):
    mode = trial(decision=decision)
    bar = mode.says(r"It takes (.+?) of the convened seats to carry").replace("every one", "at least one")
    share = number(re.sub("at least |more than ", "", bar))
    for seats in (2, 3, 4, 6, 7):
        for backers in range(seats + 1):
            carries = backers > share * seats or (backers == share * seats and bar.startswith("at least"))
            assert (mode.sit(backing(backers), seats=seats).chosen == "o1") == carries


@pytest.mark.parametrize("seats", [4, 5])
def test_the_experts_weight(trial, seats):
    mode, tie_breaks = trial(), set()
    weight = mode.number(r"weigh the expert's vote ([\d.]+)\. ")
    for others in combinations_with_replacement(["o1", "o2", "o3"], seats - 1):
        if others.count("o1") > 1 or len(set(others)) == 1:
            continue  # an option may carry
        held = mode.sit(voting(dict(zip(SEATS, ["o1", *others], strict=False))), seats=seats, expert="ann")
        leads = weight + others.count("o1") > max(others.count("o2"), others.count("o3"))
        assert held.result["tie_break"] == leads
        tie_breaks.add(leads)
    assert tie_breaks == {True, False}


# The rules. A remedy's words in the text are those that the referee sends.


def unlabelled(call):
    for claim in call.reply.get("claims", ()):
        claim["basis"] = None


def only_asking(call):
    if call.kind == "position":
        call.reply.update(position="Why?", claims=[{**call.reply["claims"][0], "text": "Who knows?"}])


def repeating(call):
    for claim in call.reply.get("claims", call.reply.get("critiques", ())):
        claim["text"] = f"The cache of {call.seat} will go stale."


def supporting(call):
    for critique in call.reply.get("critiques", ()) if call.kind == "critique" else ():
        critique["stance"] = "support"


BREAKS = {
    "evidence": ("Evidence", unlabelled),
    "recursion": ("Recursion", only_asking),
    "novelty": ("Novelty", repeating),
    "dissent": ("Dissent quota", supporting),
    "agreement": ("Agreement", backing(3)),
}


@pytest.mark.parametrize("rule", BREAKS)
def test_a_rule_is_applied_once_in_the_texts_words_and_only_where_the_text_has_it(trial, rule):
    title, member = BREAKS[rule]
    rounds = ["position", "critique", "ballot"]
    mode, without = trial(rounds, only(rule)), trial(rounds, only(rule, False))
    assert re.findall(r"(?m)^- ([\w ]+): .*tell .*: \"", mode.text) == [title]
    remedy = mode.says(rf'- {title}: .*?: "(.+?)"')
    told = [call.seat for call in mode.sit(member).calls if remedy in task_of(call)]
    assert told == SEATS[:3]
    assert "## Rules" not in without.text
    assert not any(remedy in task_of(call) for call in without.sit(member).calls)


@pytest.mark.parametrize(
    ("rule", "kind", "key"), [("recursion", "ruling", "position"), ("agreement", "challenge", "case")]
)
def test_a_remedys_cap(trial, rule, kind, key):
    mode = trial(["position", {"kind": "ballot", "words": 5000}], only(rule))
    grace = mode.number(r"over its word cap by (.+?) is asked")
    most = int(mode.number(r'in at most (\d+) words\."') * (1 + grace))
    for words in (most, most + 1):
        long = lambda call, words=words: call.reply.update({key: "w " * words} if call.kind == kind else {})  # noqa: E731
        assert len(mode.sit(BREAKS[rule][1], long).of(kind, "ann")) == 1 + (words > most)


@pytest.mark.parametrize("quota", [1, 3])
def test_the_dissent_quota(trial, quota):
    mode = trial(["position", "critique", "ballot"], only("dissent", {"quota": quota}))
    least = int(mode.number(r"holds at least (\d+) objection"))
    for objections in (least - 1, least):

        def member(call, objections=objections):
            if call.kind == "critique":
                stance = "object" if call.seat in SEATS[:objections] else "support"
                call.reply["critiques"] = [{**call.reply["critiques"][0], "stance": stance}]

        assert ("dissent" in mode.sit(member).rounds) == (objections < least)


@pytest.mark.parametrize("then", ["challenge", "stop"])
@pytest.mark.parametrize("above", [0.5, 0.7])
def test_how_much_agreement_is_too_much(trial, above, then):
    mode = trial(rules=only("agreement", {"above": above, "then": then}))
    most = int(mode.number(r"no more than (\d+%) of the convened") * 10)
    remedied = (
        ["position"] if "skip the remaining rounds" in mode.text else ["position", "challenge", "ballot"]
    )
    assert mode.sit(backing(most), seats=10).rounds[:-1] == ["position", "ballot"]
    assert mode.sit(backing(most + 1), seats=10).rounds[:-1] == remedied


# Findings. tests/packs/test_gate_text.py holds the gate's table to tests/referee/test_gate.py's cases.


@pytest.fixture
def review(trial):
    verify = {"kind": "verify", "second_check": {"severities": ["BLOCKER"], "below": 0.6}}
    return trial(
        ["position", "collate", verify], output={"kind": "findings", "gate": {"blocks": ["BLOCKER"]}}
    )


def test_how_many_findings_are_worth_grouping(review):
    least = int(review.number(r"With (\w+) findings or more, the chair"))
    for count in (least - 1, least):
        held = review.sit(raising(ann=[finding(defect=f"Defect {n}.") for n in range(count)]))
        assert ("collate" in held.rounds) == (count == least)


def test_how_many_checks_a_finding_gets(review):
    def checks(confidence, result="confirmed"):
        member = each(raising(ann=[finding(confidence=confidence)]), checking(**dict.fromkeys(SEATS, result)))
        return len(review.sit(member, seats=6).checkers)

    below = float(review.number(r"with confidence under ([\d.]+) needs"))
    usual, extra = (
        review.number(r"A finding needs (\w+) check"),
        review.number(r"neither gets (\w+) more check"),
    )
    assert checks(below) == usual
    assert checks(below - 0.01) == review.number(r"with confidence under [\d.]+ needs (\w+)\.")
    assert checks(below, "unclear") == usual + extra


def test_a_blocking_ruling_with_no_finding_is_asked_about_in_the_texts_words(review):
    told = review.says(r'with no BLOCKER finding, tell it once: "(.+?)"\n')
    unfounded = lambda call: json.dumps({**call.reply, "ruling": "BLOCKED"}) if call.seat == "ann" else None  # noqa: E731
    assert [told in task_of(call) for call in review.sit(unfounded).of("position", "ann")] == [False, True]
