"""What a change is for, from its commits' messages."""

import email
import email.policy
import re
from collections.abc import Sequence

from councilgen.review.git import Git
from councilgen.review.texts import decode

LONGEST = 4000  # characters
LONGEST_MAIL = 50_000  # bytes that are read of one

_MOST_COMMITS = 200
_TRAILER = re.compile(
    r"\w+(-\w+)+: |(Cc|Closes|Fixes|Link|Refs|Resolves): |\(cherry picked from ", re.IGNORECASE
)


def of_commits(git: Git, fork: str, head: str) -> str:
    options = ("--no-merges", "--no-show-signature", "--encoding=UTF-8", "--format=%B", "-z", "--reverse")
    log = git.run("log", *options, f"--max-count={_MOST_COMMITS}", head, f"^{fork}", "--")
    return joined([decode(message) for message in log.split(b"\0")])


def of_mail(mail: bytes) -> str:
    """The commit's message in the head of a mail from `git format-patch`."""
    head, _, body = decode(mail).replace("\r\n", "\n").partition("\n\n")
    subject = email.message_from_string(head, policy=email.policy.default).get("Subject", "")
    body = re.sub(r"\AFrom: .*\n", "", body)  # the author, where another sent it
    return re.sub(r"^\[[^]]*\] *", "", subject) + "\n\n" + body.strip()


def joined(messages: Sequence[str]) -> str:
    """The messages without their trailers. If they are too long, their subjects."""
    bare = [text for message in messages if (text := _without_trailers(message))]
    text = "\n\n".join(bare)
    if len(text) > LONGEST and len(bare) > 1:
        text = "\n".join(message.partition("\n")[0] for message in bare)
    return text if len(text) <= LONGEST else text[: LONGEST - 1] + "…"


def _without_trailers(message: str) -> str:
    paragraphs = message.replace("\r\n", "\n").strip().split("\n\n")
    while len(paragraphs) > 1 and _TRAILER.match(paragraphs[-1].strip()):
        paragraphs.pop()
    # A squashed commit has them in its middle too.
    return re.sub(r"(?im)\n[\w-]+-by: .*", "", "\n\n".join(paragraphs)).strip()
