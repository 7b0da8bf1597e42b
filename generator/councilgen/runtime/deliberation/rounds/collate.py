"""`collate`: the chair turns seats' words into items. Whatever it does, no source is dropped."""

from collections.abc import Iterator, Sequence

from councilgen.runtime.deliberation.kinds import Cost, RoundKind, Subject, cost
from councilgen.runtime.deliberation.record import Source
from councilgen.runtime.deliberation.sitting import Sitting, Turn
from councilgen.runtime.deliberation.views import View
from councilgen.runtime.model import Round
from councilgen.runtime.replies.schema import Schema, array, one_of, record, text

_NEW = "new"


class Collate(RoundKind):
    placeholder = "SOURCE"
    who = "the chair"
    sees = "what the seats raised, {how}"
    works_on_items = True
    shows_items = True

    def hold(self, sitting: Sitting, round: Round) -> None:
        if sitting.record.sources:
            _make_items(sitting, round)

    def shape(self, subject: Subject, round: Round, names: Sequence[str]) -> Schema:
        return _shape(names, ())

    def costs(self, subject: Subject, round: Round, seats: int, before: Sequence[Round]) -> Iterator[Cost]:
        is_needed = subject.made_by == "collate" and all(earlier.kind != "collate" for earlier in before)
        yield cost("collate", int(is_needed), 1, 1, round.words)


def catch_up(sitting: Sitting) -> None:
    """Collate what is waiting, where the spec lists no round for it."""
    if sitting.record.sources:
        _make_items(sitting, sitting.unlisted("collate"))


def _shape(sources: Sequence[str], existing: Sequence[str]) -> Schema:
    item = {"text": text("the item, in neutral words"), "sources": array(one_of(sources), least=1)}
    if existing:
        item["joins"] = {
            **one_of([_NEW, *existing]),
            "description": "the earlier item that says the same, or new",
        }
    return record({"items": array(record(item), least=1)})


def _make_items(sitting: Sitting, round: Round) -> None:
    sources = {f"s{n}": source for n, source in enumerate(sitting.record.sources, 1)}
    view = View(sitting, sitting.chair, round.anonymous)

    def material() -> list[str]:
        context = view.items() if sitting.subject.is_choice else view.whole_record()
        return [*context, *view.numbered("The sources", sources)]

    shape = _shape(list(sources), [item.id for item in sitting.record.items])
    turn = Turn(sitting.chair, round.ask, shape, material, round.words, only_merges=True)
    groups = sitting.hear(sitting.stage("collate"), [turn]).get(sitting.chair, {"items": []})["items"]
    for group in groups:
        joins = group.get("joins", _NEW)
        wording = group["text"] if joins == _NEW else sitting.record.item(joins).text
        _place(sitting, wording, [sources[id] for id in group["sources"]])
    placed = {id for group in groups for id in group["sources"]}
    for id, source in sources.items():
        if id not in placed:
            _place(sitting, source.text, [source])
    sitting.record.sources = []


def _place(sitting: Sitting, wording: str, sources: list[Source]) -> None:
    """Credit the sources to the item with this wording, or to a new one. Two alike would split their votes."""
    same = (item for item in sitting.record.items if item.text.casefold() == wording.casefold())
    item = next(same, None) or sitting.add_item(wording)
    item.sources = sorted({*item.sources, *(source.seat for source in sources)})
    sitting.record.became.update(dict.fromkeys(sources, item.id))


KIND = Collate()
