"""`collate`: the chair turns seats' words into items. Whatever it does, no source is dropped."""

from __future__ import annotations

from councilgen.runtime.deliberation import shapes
from councilgen.runtime.deliberation.record import Source
from councilgen.runtime.deliberation.rounds import findings
from councilgen.runtime.deliberation.sitting import Sitting, Turn
from councilgen.runtime.deliberation.views import View
from councilgen.runtime.model import Round


def hold(sitting: Sitting, round: Round) -> None:
    if sitting.mode.items == "findings":
        findings.merge(sitting, round)
    elif sitting.record.sources:
        _make_items(sitting, round)


def catch_up(sitting: Sitting) -> None:
    """Collate what is waiting, where the spec lists no round for it."""
    if sitting.record.sources:
        _make_items(sitting, Round("collate", sitting.wording["collate"], anonymous=sitting.anonymous))


def reword(sitting: Sitting, proposals: dict[str, list[str]], round: Round) -> dict[str, str]:
    """One wording for each item from several proposed. Without a chair, the first of them."""
    view = View(sitting, sitting.chair, round.anonymous)
    numbered = {
        f"For {id}, proposal {n}": Source("", text)
        for id, texts in proposals.items()
        for n, text in enumerate(texts, 1)
    }
    turn = Turn(
        sitting.chair,
        round.ask,
        shapes.reword(list(proposals)),
        lambda: view.numbered("The proposals", numbered),
        round.words,
    )
    reply = sitting.hear(sitting.stage("collate"), [turn]).get(sitting.chair)
    return dict(reply["wordings"]) if reply else {id: texts[0] for id, texts in proposals.items()}


def _make_items(sitting: Sitting, round: Round) -> None:
    record, prefix = sitting.record, sitting.mode.items[0]
    sources = {f"s{n}": source for n, source in enumerate(record.sources, 1)}
    view = View(sitting, sitting.chair, round.anonymous)

    def material() -> list[str]:
        context = view.whole_record() if sitting.mode.items == "points" else view.items()
        return [*context, *view.numbered("The sources", sources)]

    shape = shapes.collate(list(sources), [item.id for item in record.items])
    turn = Turn(sitting.chair, round.ask, shape, material, round.words)
    reply = sitting.hear(sitting.stage("collate"), [turn]).get(sitting.chair, {"items": []})
    for group in reply["items"]:
        joins = group.get("joins", shapes.NEW)
        text = group["text"] if joins == shapes.NEW else record.item(joins).text
        _place(sitting, prefix, text, [sources[id] for id in group["sources"]])
    placed = {id for group in reply["items"] for id in group["sources"]}
    for id, source in sources.items():
        if id not in placed:
            _place(sitting, prefix, source.text, [source])
    record.sources = []


def _place(sitting: Sitting, prefix: str, text: str, sources: list[Source]) -> None:
    """Two items with the same words would split their votes."""
    record = sitting.record
    same = (item for item in record.items if item.text.casefold() == text.casefold())
    item = next(same, None) or record.add_item(prefix, text, [])
    item.sources = sorted({*item.sources, *(source.seat for source in sources)})
