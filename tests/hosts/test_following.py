"""A follow-up in another language, in each real host."""

import json

from tests.hosts.packs import install
from tests.hosts.test_sitting import QUICK, sit
from tests.referee.scripted import filled, schema_of


def test_a_follow_up_reaches_the_same_seats_with_their_verdict(host, councils):
    council, packets = councils["council"], {}
    install(host, council)
    first, _ = sit(host, council, QUICK)

    def member(seat, packet):
        packets[seat] = packet
        return json.dumps(filled(schema_of(packet.rstrip() + "\n"), seat))

    request = {"question": "And if the launch moves to June?", "follow": "last", "language": "de"}
    again, run = sit(host, council, request, member=member, topic="two")

    result = again.result
    assert (result["follows"]["run"], result["convened"]) == (first.result["run"], first.result["convened"])
    assert result["usage"]["calls"] == 4 < first.result["usage"]["calls"]
    for seat in result["convened"]:
        assert "## The earlier verdict" in packets[seat] and "You voted o" in packets[seat]
    assert "Ablauf der Sitzung" in run.stdout
