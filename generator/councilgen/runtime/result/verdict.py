"""`verdict.md`, from the result. The chair's words are quoted, so they cannot pass for the count or hide it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from councilgen.runtime.deliberation.anonymity import legend
from councilgen.runtime.deliberation.sitting import Sitting
from councilgen.runtime.deliberation.views import USER, View, place, quoted

Result = dict[str, Any]


def write_verdict(sitting: Sitting, result: Result) -> str:
    page = _Page(sitting, result)
    blocks = [f"# {result['council']}: {page.headline()}", *page.opening()]
    for section in sitting.mode.output.sections:
        written = result["sections"].get(section.id)
        prose = [page.quote(written) if written else "The chair wrote nothing here."] if section.ask else []
        blocks += [f"## {section.title}", *prose, *(page.part(section.shows) if section.shows else [])]
    for part, title in sitting.mode.unplaced_parts:
        blocks += [f"## {title}", *page.part(part)]
    transcript = []
    if sitting.plan.debug:
        view = View(sitting, USER, anonymous=False)
        turns = (_inert(f"{view.name(e.seat)} {view.entry(e)}") for e in sitting.record.entries)
        transcript = ["## Transcript", *turns]
    key = legend(result.get("labels", {}), "\n".join([*blocks, *transcript]))
    return "\n\n".join([*blocks, "## How the Seats Ran", page.how_they_ran(), *key, *transcript]) + "\n"


class _Page:
    def __init__(self, sitting: Sitting, result: Result) -> None:
        self._sitting = sitting
        self._result = result
        self._lost = {loss["seat"] for loss in result["lost"]}
        self._items = {item["id"]: item for item in result.get("items", ())}

    def headline(self) -> str:
        result = self._result
        return str(
            result.get("gate") or ("decided on a tie-break" if result["tie_break"] else result["outcome"])
        )

    def opening(self) -> list[str]:
        """The question and the outcome. What is in doubt comes first, unless the work is blocked in any case."""
        result, blocks = self._result, [self.quote(self._result["question"]), *self._summary()]
        doubts = [self.line(f"{doubt['reason']} {doubt['remedy']}") for doubt in result.get("doubts", ())]
        if not doubts:
            return blocks
        listing = "\n".join(f"- {doubt}" for doubt in doubts)
        if result["outcome"] == "blocked":
            return [*blocks, "Also in doubt:", listing]
        if result["outcome"] == "undecided":
            return [listing if doubts[1:] else doubts[0], *blocks]
        warning = f"Warning: this is {result['gate']} only because the gate is set to pass when it is unsure."
        return [warning, listing, *blocks]

    def _summary(self) -> list[str]:
        result, blocks = self._result, []
        if result["tie_break"]:
            expert = self._name(result["expert"])
            blocks.append(f"No option carried. The expert, {expert}, broke the tie: this is not a consensus.")
        if item := result["choice"] or result["leader"]:
            tally = self._items[item["id"]]["tally"]
            backers = len(tally.get("for") or tally.get("accept") or ())
            lead = "Chosen" if result["choice"] else "Leading, but not carried"
            count = result["count"]
            blocks += [
                f"{lead}: {item['id']}, with {backers} of {count['of']} seats; it takes {count['needed']}.",
                self.quote(item["text"]),
            ]
        return blocks

    def part(self, name: str) -> list[str]:
        parts: dict[str, Callable[[], list[str]]] = {
            "count": self._count,
            "dissent": self._dissent,
            "positions": self._positions,
            "findings": self._findings,
            "ranks": self._ranks,
        }
        return parts.get(name, lambda: self._points(name))() or ["None."]

    def how_they_ran(self) -> str:
        result, ran = self._result, self._result["ran"]
        by_model: dict[str, list[str]] = {}
        for member in ran["members"]:
            by_model.setdefault(member["model"], []).append(member["seat"])
        seats = len(result["convened"])
        spread = (
            "all on one model, so their errors are not independent"
            if ran["models"] == 1
            else f"on {ran['models']} models"
        )
        lines = [f"{seats} seats sat in mode `{result['mode']}`, {spread}."]
        lines += [f"On {self.line(model)}: {self._names(members)}." for model, members in by_model.items()]
        lines += [
            f"Lost: {self._name(x['seat'])}, in {x['round']}: {self.line(x['reason'])}."
            for x in result["lost"]
        ]
        lines += [f"Unmet rule, {x['rule']}, in {x['round']}: {x['detail']}." for x in result["unmet_rules"]]
        lines += [f"Commit: {ran['commit']}."] if ran["commit"] else []
        return "\n".join(f"- {line}" for line in [*lines, *map(self.line, ran["notes"])])

    def quote(self, text: str) -> str:
        return _inert(quoted(text))

    def line(self, text: str) -> str:
        return _inert(" ".join(text.split()))

    def _name(self, seat: str) -> str:
        """A seat is a lens, and must not read as the words of the person whom its title may name."""
        return f"`{seat}`"

    def _names(self, seats: Iterable[str]) -> str:
        return ", ".join(map(self._name, seats))

    def _stance(self, dissent: Result) -> str:
        vote, item = dissent["vote"], self._items.get(dissent["vote"])
        what = f"for {vote}, {self.line(item['text'])}" if item else {"other": "a write-in"}.get(vote, vote)
        on = f" on {dissent['item']}" if dissent["item"] else ""
        lost = ", before it was lost" if dissent["seat"] in self._lost else ""
        return f"**{self._name(dissent['seat'])}**{on} ({what}{lost}):\n{self.quote(dissent['reason'])}"

    def _dissent(self) -> list[str]:
        return [self._stance(dissent) for dissent in self._result["dissent"]]

    def _positions(self) -> list[str]:
        return [f"**{self._name(p['seat'])}**:\n{self.quote(p['text'])}" for p in self._result["positions"]]

    def _points(self, status: str) -> list[str]:
        blocks = []
        for point in (point for point in self._items.values() if point["status"] == status):
            how = {"accept": ", accepted", "reject": ", rejected", "": ""}[point["carried"]]
            blocks.append(f"**{point['id']}, {status.upper()}{how}**:\n{self.quote(point['text'])}")
            blocks += [self._stance(d) for d in self._result["dissent"] if d["item"] == point["id"]]
        if status == "unresolved":  # those that were never collated, if the sitting ended first
            blocks += [
                f"**Not voted on**:\n{self.quote(source.text)}" for source in self._sitting.record.sources
            ]
        return blocks

    def _findings(self) -> list[str]:
        blocks = []
        for f in sorted(self._result["findings"], key=lambda f: f["status"] in ("refuted", "killed")):
            marks = [
                f["status"],
                *(["deadlock"] if f["deadlock"] else []),
                *(["blocks"] if f["blocks"] else []),
            ]
            details = [
                *([f"Place: {place(f['file'], f['line'])}"] if f.get("file") else []),
                f"Evidence: {f['evidence']}",
                *(f"{id}: {text}" for id, text in f["fields"].items()),
                *f["history"],
                *self._duplicates(f),
            ]
            head = f"**{f['id']} {f['severity']}**, confidence {f['confidence']:g}, {', '.join(marks)}"
            lines = [f"{head}: {self.line(f['defect'])}", f"- Raised by {self._names(f['raised_by'])}"]
            blocks.append("\n".join([*lines, *(f"- {self.line(detail)}" for detail in details)]))
        return blocks

    def _duplicates(self, finding: Result) -> list[str]:
        if "duplicates" not in finding:  # a result of the first release
            return [f"Also reported as: {text}" for text in finding["merged"]]
        return [
            f"Also reported by {self._name(d['seat'])}, as {d['id']} {d['severity']}: {d['defect']}"
            for d in finding["duplicates"]
        ]

    def _ranks(self) -> list[str]:
        rows, agreement = self._result["ranks"], self._result["rank_agreement"]
        if not rows:
            return []
        cells = [
            [self._name(r["seat"]), *(f"{n:g}" for n in (r["mean_rank"], *r["scores"].values()))]
            for r in rows
        ]
        how_far = (
            "No two seats ranked the same two answers, so their agreement cannot be measured."
            if agreement is None
            else f"Two seats put the same two answers in the same order {agreement:.0%} of the time; chance is 50%."
        )
        return [_table(["Answer", "Mean rank", *rows[0]["scores"]], cells), how_far]

    def _count(self) -> list[str]:
        result = self._result
        count, voted = result["count"], dict.fromkeys(vote["round"] for vote in result["votes"])
        # Only the record has a round that lost every seat.
        rounds = self._sitting.record.voting_rounds or list(voted)
        if not rounds:
            return ["No vote was taken."]
        blocks = [
            f"It takes {count['needed']} of the {count['of']} convened seats to carry ({count['decision']})."
        ]
        if self._sitting.mode.items == "options":
            rows = [
                [id, self.line(item["text"]), str(len(item["tally"].get("for", ())))]
                for id, item in self._items.items()
            ]
            blocks.append(_table(["Option", "Text", "Last vote"], rows))
        rows = [self._votes_of(seat, rounds) for seat in result["convened"]]
        return [*blocks, _table(["Seat", *rounds, "What changed its vote"], rows)]

    def _votes_of(self, seat: str, rounds: list[str]) -> list[str]:
        """A row of the vote table."""
        own = [vote for vote in self._result["votes"] if vote["seat"] == seat]
        by_round: dict[str, list[str]] = {round: [] for round in rounds}
        for vote in own:
            by_round[vote["round"]].append(f"{vote['item']} {vote['vote']}".strip())
        reasons = dict.fromkeys(
            f"{vote['round']}: {vote['changed_by']}" for vote in own if vote["changed_by"]
        )
        moved = len({(vote["item"], vote["vote"]) for vote in own}) > len({vote["item"] for vote in own})
        why = self.line("; ".join(reasons)) or ("no reason given" if moved else "")
        return [self._name(seat), *(", ".join(votes) or "lost" for votes in by_round.values()), why]


def _table(head: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    lines = [head, ["---"] * len(head), *rows]
    return "\n".join("| " + " | ".join(cell.replace("|", r"\|") for cell in line) + " |" for line in lines)


def _inert(text: str) -> str:
    """No terminal escape, and no HTML that could hide the rest of the page."""
    text = re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "\ufffd", text)
    return re.sub(
        r"(?i)<(?=!--|\?|/?(?:details|div|script|style|textarea|pre|table|template|title)\b)", "&lt;", text
    )
