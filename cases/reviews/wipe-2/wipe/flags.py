"""The flags that every record carries."""

FLAGS = [
    "archived",
    "audited",
    "billed",
    "consented",
    "disputed",
    "dormant",
    "expired",
    "exported",
    "flagged",
    "insured",
    "merged",
    "migrated",
    "refunded",
    "shared",
    "signed",
    "verified",
]
