"""What a sitting came to. Code works all of it out from the record; the chair adds only its sections."""

from __future__ import annotations

from typing import Any

from councilgen.runtime.deliberation import count
from councilgen.runtime.deliberation.record import Dissent, Doubt, Item, as_dissent, cast
from councilgen.runtime.deliberation.rounds import rank
from councilgen.runtime.deliberation.sitting import Sitting
from councilgen.runtime.deliberation.subjects import review
from councilgen.runtime.store import codec

Part = tuple[dict[str, Any], list[Dissent]]


def outcome(sitting: Sitting) -> dict[str, Any]:
    """The fields of `result.json`, but for `ran`."""
    plan, record = sitting.plan, sitting.record
    convened = len(plan.seats)
    judge = {
        "options": _options,
        "points": _points,
        "drafts": _drafts,
        "findings": review.outcome,
        "none": _answer,
    }
    particulars, dissent = judge[sitting.mode.items](sitting)
    result: dict[str, Any] = {
        "format": codec.RESULT_FORMAT,
        "council": sitting.council.name,
        "version": sitting.council.version,
        "mode": plan.mode,
        "question": plan.question,
        "outcome": "answered",
        "choice": None,
        "leader": None,
        "tie_break": False,
        "count": None,
        "quorum": sitting.quorate,
        "convened": list(plan.seats),
        "expert": plan.expert or None,
        "doubts": [],
        **particulars,
        "labels": sitting.masks.seats_by_label(),
        "sections": sitting.sections,
        "positions": [{"seat": seat, "text": text} for seat, text in sorted(record.positions().items())],
        "votes": [vote._asdict() for vote in record.votes],
        "dissent": [one._asdict() for one in dissent],
        "unmet_rules": [unmet._asdict() for unmet in sorted(record.unmet)],
        "lost": [loss._asdict() for loss in sorted(record.lost.values())],
    }
    if sitting.mode.counted:
        result["count"] = {
            "decision": plan.decision,
            "needed": count.needed(plan.decision, convened),
            "of": convened,
        }
    if "rank" in sitting.mode.kinds:
        result.update(ranks=rank.standings(record), rank_agreement=rank.agreement(record))
    if not sitting.quorate and result["outcome"] != "blocked":
        result.update(outcome="undecided", choice=None, tie_break=False)
    if result["outcome"] == "undecided" and not (result["doubts"] and sitting.quorate):
        result["doubts"].append(_no_decision(sitting)._asdict())
    return result


def _no_decision(sitting: Sitting) -> Doubt:
    """Why a sitting is undecided, where no gate has said."""
    convened = len(sitting.plan.seats)
    if not sitting.quorate:
        reason = (
            f"Too many seats were lost: {len(sitting.live)} of {convened} remained, and the quorum is "
            f"{count.quorum(convened)}."
        )
        return Doubt("quorum", "", reason, 'Mend the causes under "How the Seats Ran", and sit again.')
    needed = f"the {count.needed(sitting.plan.decision, convened)} of {convened} votes that carry"
    reason, remedy = {
        "options": (f"No option had {needed}.", "sit again with fewer options or more evidence"),
        "points": (f"Not every point had {needed}.", "sit again on the unresolved points alone"),
        "drafts": (f"No draft had {needed}.", "sit again with what the objections ask for"),
    }[sitting.mode.items]
    return Doubt("no-majority", "", reason, f"Decide from the arguments below, or {remedy}.")


def _options(sitting: Sitting) -> Part:
    plan, record = sitting.plan, sitting.record
    last = record.latest_choices()
    choice = count.choose(cast(last), len(plan.seats), plan.decision, plan.expert if sitting.quorate else "")
    items = []
    for option in record.items:
        backers = {seat: vote for seat, vote in last.items() if vote.vote == option.id}
        items.append(
            {**_named(option), "sources": option.sources, "tally": {"for": list(backers)} if backers else {}}
        )
    # A lost seat's last vote no longer counts, but its reasons are kept.
    latest = {vote.seat: vote for vote in record.votes}
    dissent = as_dissent(vote for _, vote in sorted(latest.items()) if vote.vote != choice.leader)
    return {
        "outcome": "decided" if choice.winner else "undecided",
        "choice": _named(record.item(choice.winner)) if choice.winner else None,
        "leader": _named(record.item(choice.leader)) if choice.leader else None,
        "tie_break": choice.tie_break,
        "items": items,
    }, dissent


def _points(sitting: Sitting) -> Part:
    points = sitting.record.items
    dissent = as_dissent(
        vote for point in points for vote in point.votes.values() if vote.vote != point.carried
    )
    settled = bool(points) and all(point.carried for point in points) and not sitting.record.sources
    return {
        "outcome": "decided" if settled else "undecided",
        "items": [_voted(sitting, p) for p in points],
    }, dissent


def _drafts(sitting: Sitting) -> Part:
    drafts = sitting.record.items
    if not sitting.mode.counted:
        return {"items": [_voted(sitting, draft) for draft in drafts]}, _answer(sitting)[1]
    latest_first = [draft for draft in reversed(drafts) if draft.votes]
    accepted = next((draft for draft in latest_first if draft.carried), None)
    leader = accepted or max(
        latest_first, key=lambda d: list(cast(d.votes).values()).count("accept"), default=None
    )
    return {
        "outcome": "decided" if accepted else "undecided",
        "choice": _named(accepted) if accepted else None,
        "leader": _named(leader) if leader else None,
        "items": [_voted(sitting, draft) for draft in drafts],
    }, as_dissent(vote for vote in leader.votes.values() if vote.vote != "accept") if leader else []


def _answer(sitting: Sitting) -> Part:
    """With no vote, dissent is each objection that was not conceded, and each first place that lost."""
    record = sitting.record
    dissent = [
        Dissent(o.seat, "", f"objects to {o.to}", o.text) for o in sorted({*record.held, *record.objections})
    ]
    if standings := rank.standings(record):
        best = {row["seat"] for row in standings if row["mean_rank"] == standings[0]["mean_rank"]}
        for seat, reply in sorted(rank.rankings(record).items()):
            passed_over = [peer for peer in reply["ranking"] if peer in best]
            if passed_over and reply["ranking"][0] not in best:
                reason = reply["reviews"][passed_over[0]]["errors"] or "It named no error in the top answer."
                dissent.append(
                    Dissent(seat, "", f"ranks {reply['ranking'][0]} above {passed_over[0]}", reason)
                )
    return {}, dissent


def _named(item: Item) -> dict[str, str]:
    return {"id": item.id, "text": item.text}


def _voted(sitting: Sitting, item: Item) -> dict[str, Any]:
    votes = cast(item.votes)
    tally = {word: [seat for seat in votes if votes[seat] == word] for word in sorted(set(votes.values()))}
    unanimous = count.is_unanimous(votes, len(sitting.plan.seats))
    status = "unresolved" if not item.carried else "consensus" if unanimous else "majority"
    return {
        **_named(item),
        "sources": item.sources,
        "tally": tally,
        "status": status,
        "carried": item.carried,
    }
