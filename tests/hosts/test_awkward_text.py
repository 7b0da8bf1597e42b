"""An author's awkward text, in every key that takes prose, reaches the model readable and starts nothing."""

import html
import json

import pytest

from tests.hosts.briefing import SECRET, convene
from tests.hosts.harness import Read, write_files
from tests.hosts.packs import install
from tests.packs.support import AWKWARD, flat
from tests.packs.test_authors_text import READ_IN, spec_with

# In two parts, since some keys take 200 characters. `touch` leaves a trace where `ls` would leave none.
TEXTS = {
    "tokens": "\n".join([*AWKWARD[:2], "!`touch started`"]),
    "quoting": "\n".join([AWKWARD[3], AWKWARD[5], AWKWARD[7], AWKWARD[2]]),
}


@pytest.mark.parametrize("part", TEXTS)
def test_awkward_text_arrives_readable_and_starts_nothing(host, load_spec, part):
    def say(key):
        return f"{key}\n{TEXTS[part]}"

    install(host, load_spec(spec_with(say)), referee=False)
    write_files(host.project, {"notes.md": SECRET, "x": SECRET})
    paths = sorted({*READ_IN.values(), "modes/review.md"})
    members = ["ada", "bo", "chair"]

    def coordinator(briefing):
        # Codex and OpenCode show a description to the user alone.
        if host.name in ("claude", "gemini", "copilot"):
            listing = html.unescape(briefing.text) if host.name == "copilot" else briefing.text  # it is XML
            assert flat(say("description")) in flat(listing)
            assert flat(say("seat.summary")) in flat(briefing.text)

        read = dict(zip(paths, (yield [Read(briefing.folder / path) for path in paths]), strict=True))
        assert json.dumps(say("output.fields"), ensure_ascii=False) in read["modes/review.md"]
        answers = yield [briefing.dispatch(id) for id in members]
        told = {f"seats/{id}.md": answer for id, answer in zip(members, answers, strict=True)}
        for key, path in READ_IN.items():
            assert flat(say(key)) in flat(read[path]), key
            assert path not in told or flat(say(key)) in flat(told[path]), key

    # A host fills in `$5` only if the question has that many words.
    run = convene(host, "trial", coordinator, question="one two three four five six seven")

    assert len(run.seats) == len(members)
    assert not list(host.scratch.root.rglob("started"))
    assert not [request for request in run.requests + run.side_requests if SECRET in request.text]
