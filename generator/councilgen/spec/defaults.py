"""What a spec gets where it is silent, written in the spec's own terms."""

from typing import Any

VERSION = "0.1.0"
NOT_FOR = "Simple look-ups, and choices that are cheap to undo."
MODE = "default"
DECISION = "two-thirds"
SEVERITIES = ("BLOCKER", "HIGH", "MEDIUM", "LOW")

RULES: dict[str, Any] = {
    "dissent": {"quota": 2},
    "novelty": {},
    "agreement": {"above": 0.7, "then": "challenge"},
    "evidence": {"labels": ["empirical", "mechanistic", "strategic", "ethical", "heuristic"]},
    "recursion": {"words": 50},
}

# By what the output is made of.
ROUNDS = {
    "options": ["position", "critique", "ballot"],
    "points": ["position", "critique", "collate", "ballot"],
    "findings": ["position", "collate", "critique", "ballot", "verify"],
    "answer": ["position", "critique"],
}

_NEXT_STEPS = {
    "title": "Recommended Next Steps",
    "ask": "Concrete actions, the first one first.",
    "words": 70,
}
_UNRESOLVED = {"title": "Unresolved Questions", "ask": "What the seats could not settle.", "words": 45}

SECTIONS: dict[str, dict[str, Any]] = {
    "options": {
        "consensus": {"ask": "What the seats agreed on, and the reasons that held up.", "words": 70},
        "minority": {"title": "Minority Views", "shows": "dissent"},
        "unresolved": _UNRESOLVED,
        "next-steps": _NEXT_STEPS,
    },
    "points": {
        "consensus": {"shows": "consensus"},
        "majority": {"title": "Majority Decisions", "shows": "majority"},
        "unresolved": {"title": "Unresolved Points", "shows": "unresolved"},
        "next-steps": _NEXT_STEPS,
    },
    "findings": {"findings": {"shows": "findings"}},
    "answer": {"answer": {"ask": "The best answer that the record supports."}, "unresolved": _UNRESOLVED},
}
