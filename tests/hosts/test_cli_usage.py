"""What each real CLI reports of a seat's tokens, model and cost.

Each scripted response counts 100 tokens read, 30 of them cached, and 7 written.
"""

import json

import pytest

from tests.hosts.harness import Read, write_files
from tests.hosts.seats import each_cli, exchange

# Claude Code passes on the name in the response. Codex names none, and here nor does its route.
ANSWERED = {
    "claude": "mock",
    "codex": "",
    "gemini": "gemini-2.5-pro",
    "opencode": "mock/main",
    "pi": "mock/main",
    "copilot": "main",
}


@each_cli
def test_usage_is_that_of_all_the_seats_requests(host):
    write_files(host.project, {"notes.md": "Notes."})

    def seat(request):
        yield Read(host.project / "notes.md")
        return "Done."

    answer, _ = exchange(host, seat)
    assert answer.usage[:3] == (200, 14, 60)
    assert answer.model == ANSWERED[host.name]
    assert (answer.usage.cost is None) == (host.name != "claude")


@pytest.mark.parametrize(
    ("model", "cost"),
    [("claude-sonnet-4-5", pytest.approx((70 * 3 + 30 * 0.3 + 7 * 15) / 1e6)), ("mine", None)],
)
def test_claude_has_a_cost_for_a_model_that_it_knows(claude, model, cost):
    assert exchange(claude, lambda request: "Done.", model=model)[0].usage.cost == cost


def test_opencode_has_a_cost_for_a_model_with_a_price_and_names_its_default(opencode):
    priced = {"main": {"cost": {"input": 3, "output": 15, "cache_read": 0.3}}}
    settings = {"provider": {"mock": {"models": priced}}}
    write_files(opencode.home, {".config/opencode/opencode.json": json.dumps(settings)})
    answer, _ = exchange(opencode, lambda request: "Done.", model="")
    assert answer.usage.cost == pytest.approx((70 * 3 + 30 * 0.3 + 7 * 15) / 1e6)
    assert answer.model == "mock/main"


def test_pi_has_a_cost_for_a_model_with_a_price(pi):
    provider, price = pi.provider, {"input": 3, "output": 15, "cacheRead": 0.3, "cacheWrite": 0}
    pi.provider = lambda url: {**provider(url), "models": [{"id": "main", "cost": price}]}
    answer, _ = exchange(pi, lambda request: "Done.", model="")
    assert answer.usage.cost == pytest.approx((70 * 3 + 30 * 0.3 + 7 * 15) / 1e6)


def test_codexs_model_is_that_of_the_users_settings(codex):
    path = codex.home / ".codex/config.toml"
    path.write_text(f'model = "mine"\n{path.read_text(encoding="utf-8")}', encoding="utf-8")
    answer, [request] = exchange(codex, lambda request: "Done.")
    assert answer.model == request.model == "mine"
