"""The picture of the votes, and its table."""

from councilgen.reports.flow import flow_of
from tests.referee.sittings import TRIAD, dropping, each, finding, raising
from tests.reports.pages import rows, section
from tests.reports.runs import shown

OPTIONS = {"options": ["Ship it", "Wait"]}


def casting(**by_stage):
    """Votes, as `{stage: {seat: vote}}`. A stage is a round's kind and its number, such as `ballot02`."""

    def member(call):
        vote = by_stage.get(call.kind + call.key[:2], {}).get(call.seat)
        if vote and "choice" in call.reply:
            call.reply.update(choice=vote, write_in="Do half." * (vote == "other"))
        for one in call.reply.get("votes", {}).values() if vote else ():
            one["vote"] = vote

    return member


def council(custom, *rounds, **output):
    output = {"kind": "decision", **output}
    return custom(rules=False, modes={"only": {"rounds": list(rounds)}}, output=output)


def test_each_seat_is_followed_from_round_to_round(court, custom):
    member = casting(position01={"bob": "o2", "cyd": "o2"}, ballot02={"cyd": "abstain"})
    folder = court.sit_on_disk(council(custom, "position", "ballot"), member, **OPTIONS).folder
    flow, votes = flow_of(folder.result()), section(shown(folder, "html"), "votes")

    seats = {track.row: (lane.id, track.seat) for lane in flow.lanes for track in lane.tracks}
    assert sorted((seats[move.before], seats[move.after]) for move in flow.moves) == [
        (("o2", "bob"), ("o1", "bob")),
        (("o2", "cyd"), ("abstain", "cyd")),
    ]
    assert [(lane.id, lane.backers) for lane in flow.lanes] == [("o1", 2), ("o2", 0), ("abstain", 1)]
    assert rows(votes) == [
        ["Member", "position", "ballot"],
        ["Ann lens", "o1", "o1"],
        ["Bob lens", "o2", "o1"],
        ["Cyd lens", "o2", "abstain"],
    ]
    assert 'aria-label="position: o1 (1 of 3), o2 (2 of 3); ballot: o1 (2 of 3), abstain (1 of 3)"' in votes


def test_with_no_blind_vote_a_seat_starts_from_what_its_position_became(court, custom):
    result = court.sit_on_disk(council(custom, "position", "collate", "ballot")).folder.result()

    assert flow_of(result).rounds == {
        "position": {"ann": "o1", "bob": "o2", "cyd": "o3"},
        "ballot": {"ann": "o1", "bob": "o1", "cyd": "o1"},
    }


def test_a_write_in_that_became_an_option_is_no_move(court, custom):
    member = casting(position01={"cyd": "other"}, ballot03={"cyd": "o3"})
    result = court.sit_on_disk(council(custom, "position", "ballot"), member, **OPTIONS).folder.result()
    as_released = result._replace(openings=(), votes=[vote._replace(became="") for vote in result.votes])

    for flow in map(flow_of, (result, as_released)):
        assert ([votes["cyd"] for votes in flow.rounds.values()], flow.moves) == (["o3", "o3"], [])


def test_a_lost_seat_has_no_vote(court, custom):
    charter = council(custom, "position", "ballot")
    folder = court.sit_on_disk(charter, dropping("ballot", "cyd"), **OPTIONS).folder

    assert rows(section(shown(folder, "html"), "votes"))[-1] == ["Cyd lens", "o1", "no vote"]


def test_points_have_a_row_for_each_ballot_with_the_changes_ringed(court, custom):
    charter = council(custom, "position", "collate", "ballot", "ballot", items="points")
    member = casting(ballot03={"bob": "amend", "cyd": "reject"}, ballot04={"cyd": "reject"})
    votes = section(shown(court.sit_on_disk(charter, member).folder, "html"), "votes")

    assert rows(votes)[1:3] == [
        ["p1", "ballot", "accept: Ann lens amend: Bob lens reject: Cyd lens"],
        ["p1", "ballot 2", "accept: Ann lens, Bob lens reject: Cyd lens"],
    ]
    assert (votes.count('"mark yes changed"'), votes.count('"mark no changed"')) == (3, 0)


def test_ranks_show_the_place_that_each_seat_gave(court):
    folder = court.sit_on_disk("peer-review").folder
    table = rows(section(shown(folder, "html"), "votes"))

    best = folder.result().ranks[0].seat[-1]
    others = ", ".join(f"Member {n}" for n in "12345" if n != best)
    assert (table[1], len(table)) == ([f"Answer: Member {best}", "rank", f"place 1: {others}"], 6)


def test_there_is_no_picture_where_there_was_no_vote(court):
    folders = [
        court.sit_on_disk("council", mode="duo").folder,
        court.sit_on_disk("review-board", raising(security=[finding()])).folder,
        court.sit_on_disk("council", each(dropping("position", *TRIAD["members"])), **TRIAD).folder,
    ]

    assert [section(shown(folder, "html"), "votes") for folder in folders] == ["", "", ""]
