"""The numbers of the protocol that no spec sets. The referee and the text protocol both take them from here."""

QUORUM_SHARE = "2/3"  # of the convened seats
LEAST_QUORUM = 2
EXPERT_WEIGHT = 1.5  # of the expert's vote, where no option carries
WORD_GRACE = "1/5"  # allowed over a cap: models count words badly, and asking again costs a call
CHALLENGE_WORDS = 150
MOST_REPEATS = 10  # of a group of rounds
LEAST_TO_GROUP = 2  # findings, for the chair to be asked for duplicates
CHECKS = 1  # that a finding needs
SECOND_CHECKS = 2  # that it needs under a round's `second_check`
EXTRA_CHECKS = 1  # for a blocking finding that those leave unsettled

# What a spec's named decisions come to. A majority is more than its share, and the rest are at least theirs.
DECISIONS = {"majority": "1/2", "two-thirds": "2/3", "unanimous": "1/1"}


def fraction(share: str) -> tuple[int, int]:
    """The two parts of a share such as `2/3`, or of a named decision."""
    part, whole = DECISIONS.get(share, share).split("/")
    return int(part), int(whole)
