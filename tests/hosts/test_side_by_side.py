"""All the bundled councils in one home."""

import re

import pytest
import yaml

from tests.hosts.briefing import QUESTION, assert_is_member, convene, lenses_in, protocol
from tests.hosts.harness import Read
from tests.hosts.packs import install


def test_each_council_convenes_its_own_seats(host, councils):
    for council in councils.values():
        install(host, council, referee=False)

    for council in councils.values():
        convene_among(host, council, [other for other in councils.values() if other != council])


def convene_among(host, council, others):
    own = protocol(host, council, referee=False)
    foreign = {line for other in others for line in protocol(host, other, referee=False)}
    foreign = {line for line in foreign if not any(line in ours for ours in own)}

    def coordinator(briefing):
        assert [line for line in [QUESTION, *own] if line not in briefing.text] == []
        assert foreign and [line for line in foreign if line in briefing.text] == []
        roster = yaml.safe_load((yield Read(briefing.folder / "roster.yaml")))
        assert list(roster["seats"]) == [seat.id for seat in council.seats]
        members = [*council.seats[:5], council.chair]
        answers = yield [briefing.dispatch(member.id) for member in members]
        for member, answer in zip(members, answers, strict=True):
            assert_is_member(answer, member, council)
            assert lenses_in(answer, *others) == set()

    run = convene(host, council.name, coordinator)

    assert run.seats
    assert QUESTION not in "".join(request.text for request in run.seats)


@pytest.mark.parametrize("host", ["claude", "gemini", "opencode", "copilot"], indirect=True)
def test_with_the_referee_every_agent_of_every_council_loads(host, councils):
    for council in councils.values():
        install(host, council, referee=True)

    run = host.prompt("Hello", lambda request: "Hello.")

    # OpenCode lists no seat to the model.
    listing = host.cli("agent", "list").stdout if host.name == "opencode" else run.requests[0].text
    agents = [host.agent(name, member.id) for name, council in councils.items() for member in council.members]
    assert [agent for agent in agents if agent not in listing] == []
    assert not re.search("(?i)error|invalid|fail", run.stderr), run.stderr
    assert not list(host.project.iterdir())
