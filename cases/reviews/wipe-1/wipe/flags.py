"""The flags that every record carries."""

FLAGS = [
    "audited",
    "closed",
    "consented",
    "disputed",
    "exported",
    "flagged",
    "insured",
    "migrated",
    "minor",
    "overseas",
    "refunded",
    "shared",
    "signed",
    "trial",
    "verified",
]
