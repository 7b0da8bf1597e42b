"""A row of findings as its members, and back; and whether two findings speak of one defect."""

from collections.abc import Sequence

from councilgen.runtime.deliberation import words
from councilgen.runtime.result.result import Defect, Duplicate

NEAR = 3  # lines by which two seats' places for one defect may differ
_ALIKE = 0.4  # the share of the shorter text's words that the other has too


def stands(row: Defect) -> bool:
    return row.status not in ("refuted", "killed")


def members(row: Defect) -> list[Duplicate]:
    """The finding that leads a row, then its duplicates."""
    lead = Duplicate(**{name: getattr(row, name) for name in Duplicate._fields})
    return [lead._replace(evidence=row.own_evidence), *row.duplicates]


def made_of(row: Defect, findings: Sequence[Duplicate]) -> Defect:
    """The row with these members, of which the first leads."""
    lead = findings[0]._replace(evidence="; ".join(dict.fromkeys(one.evidence for one in findings)))
    return row._replace(
        **lead._asdict(),
        merged=list(dict.fromkeys(one.defect for one in findings))[1:],
        duplicates=findings[1:],
        excerpt=row.excerpt if (lead.file, lead.line) == (row.file, row.line) else None,
    )


def alike(text: str, other: str) -> bool:
    """Whether two sentences could be two wordings of one defect."""
    stems, others = words.stems(text), words.stems(other)
    return len(stems & others) >= _ALIKE * max(min(len(stems), len(others)), 1)


def is_same(one: Duplicate, other: Duplicate) -> bool:
    """Whether code, too, would take two findings that the chair has grouped for one defect."""
    return one.file == other.file and abs(one.line - other.line) <= NEAR and alike(one.defect, other.defect)
