"""The flags that every record carries."""

FLAGS = [
    "archived",
    "audited",
    "billed",
    "disputed",
    "expired",
    "flagged",
    "insured",
    "migrated",
    "minor",
    "refunded",
    "shared",
    "signed",
    "trial",
    "verified",
]
