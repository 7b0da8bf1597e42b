"""A council of findings, called with no material, reviews the current branch in each real host."""

import contextlib
import json
import re

from tests.hosts.briefing import convene
from tests.hosts.coordinators import Coordinator, seats_of
from tests.hosts.harness import Read, Shell, cast
from tests.hosts.packs import install
from tests.packs.branches import Steps, git, make_branch
from tests.referee.scripted import filled, schema_of


def in_the_shell(commands):
    printed = None
    with contextlib.suppress(StopIteration):
        while True:
            printed = yield Shell(commands.send(printed))


def grants(pack):
    """What the pack's README asks for in a headless run, and no more."""
    readme = (pack / "README.md").read_text(encoding="utf-8")
    return [
        f"{flag}={tools}" for flag, tools in re.findall(r"(--allowed-?[Tt]ools|--allow-tool) '(.*?)'", readme)
    ]


def test_a_seat_reads_the_diff_that_git_wrote(host, councils):
    pack = install(host, councils["review-board"])
    make_branch(host.project)
    before = git(host.project, "status", "--porcelain")

    def coordinator(briefing):
        assert "first read `branch.md`" in briefing.text
        steps = Steps((yield Read(briefing.folder / "branch.md")))
        yield from in_the_shell(steps.gather())
        steps.assert_saw_the_branch(
            (yield briefing.dispatch("correctness", f"Diff: {host.project / steps.file}"))
        )
        yield from in_the_shell(steps.finish())

    def seat(request):
        return (yield Read(request.prompt.partition("Diff: ")[2])).rstrip("\n")

    run = convene(host, "review-board", coordinator, seat, question="", args=grants(pack))

    assert len(run.seats) == 1
    assert git(host.project, "status", "--porcelain") == before


def test_the_referee_gives_every_seat_the_diff_from_a_subfolder(host, councils):
    council, packets = councils["review-board"], {}
    pack = install(host, council, referee=True)
    make_branch(host.project)
    before = git(host.project, "status", "--porcelain")
    host.project /= "app"
    steps = Steps((pack / "skills/review-board/branch.md").read_text(encoding="utf-8"))
    sitting = Coordinator(council.name, {"question": "Should this branch be merged into main?"})

    def coordinator(request):
        yield from in_the_shell(steps.gather())
        sitting.request["evidence"] = [steps.file]
        yield from sitting(request)
        yield from in_the_shell(steps.finish())

    def member(seat, packet):
        packets[seat] = packet
        return json.dumps({**filled(schema_of(packet.rstrip() + "\n"), seat), "ruling": "GO", "findings": []})

    host.command(
        council.name, "", cast(coordinator, seats_of(council, member)), args=grants(pack), timeout=300
    )

    assert sitting.result["gate"] == "GO"
    assert sorted(packets) == [seat.id for seat in council.seats]
    for packet in packets.values():
        steps.assert_saw_the_branch(re.search(r"(?ms)^diff --git.*?(?=^~~~)", packet)[0])
    assert "uncommitted = True" not in "".join(sitting.typed)
    assert git(host.project, "status", "--porcelain") == before
