import pytest

from councilgen.runtime.errors import RequestError
from councilgen.runtime.model import Route
from councilgen.runtime.request.models_file import parse_models
from tests.courier.support import council

COUNCIL = council(["operator", "auditor"], chair="judge")
LOCAL = {"url": "http://127.0.0.1:11434/v1", "model": "llama3.1"}
KEY = "sk-or-v1-0123456789abcdef0123456789abcdef"


def refusal(data):
    with pytest.raises(RequestError) as caught:
        parse_models(data, COUNCIL)
    return str(caught.value)


def test_a_whole_file():
    routes = {"local": LOCAL, "gpt": {"cli": "codex", "provider": "openai"}}
    seats = {"operator": "local", "auditor": "host", "chair": "gpt"}
    models = parse_models(
        {"format": 1, "routes": routes, "seats": seats, "parallel": 2, "timeout": 9}, COUNCIL
    )
    local, gpt = Route("local", "local", **LOCAL), Route("gpt", "openai", cli="codex")
    assert models == (
        (local, gpt),
        {"operator": local, "auditor": None, "judge": gpt},
        2,
        9.0,
        {"local", "gpt", "host"},
    )


def test_the_file_lies_over_the_spec():
    one, two = Route("one", "one", cli="claude"), Route("two", "two", cli="codex")
    spec = council(routes=(one, two), pins={"a": "one", "b": "two", "c": "two"})
    assert parse_models({"seats": None}, spec).pins == {"a": one, "b": two, "c": two}
    models = parse_models({"routes": {"one": LOCAL}, "seats": {"b": "host"}}, spec)
    assert models.pins == {"a": Route("one", "one", **LOCAL), "b": None, "c": two}


@pytest.mark.parametrize(
    ("data", "said"),
    [
        ([], "must be a map"),
        ({"format": 2, "new": 1}, "upgrade councilgen"),
        ({"route": {}}, "did you mean `routes`?"),
        ({"seats": {"operater": "host"}}, "did you mean `operator`?"),
        ({"seats": {False: "host"}}, "put it in quotes"),
        ({"seats": {"operator": LOCAL}}, "define routes under `routes`"),
        ({"seats": {"chair": "host", "judge": "host"}}, "one member"),
        ({"routes": {"local": LOCAL}, "seats": {"operator": "locl"}}, "did you mean `local`?"),
        ({"routes": {"host": LOCAL}}, "host's own model"),
        ({"routes": {"Local": LOCAL}}, "lower-case"),
        ({"routes": {f"r{n}": LOCAL for n in range(501)}}, "over 500"),
        ({"parallel": 0}, "from 1 to 64"),
        ({"parallel": True}, "whole number"),
        ({"timeout": "30s"}, "number of seconds"),
        ({"timeout": float("nan")}, "number of seconds"),
    ],
)
def test_mistakes_in_the_file(data, said):
    assert said in refusal(data)


@pytest.mark.parametrize(
    ("route", "said"),
    [
        ({}, "exactly one"),
        ({**LOCAL, "cli": "codex"}, "exactly one"),
        ({**LOCAL, "modle": "x"}, "did you mean `model`?"),
        ({**LOCAL, "api_key": "x"}, "`key_env`"),
        ({**LOCAL, "model": 3.1}, "must be text"),
        ({**LOCAL, "url": "localhost:11434"}, "http or https"),
        ({**LOCAL, "url": "http://localhost:port/v1"}, "host and port"),
        ({"url": LOCAL["url"]}, "has a `url` but no `model`"),
        ({"cli": "sh"}, "choose from claude"),
        ({"cli": "codex\n"}, "choose from claude"),
        ({"cli": "codex", "model": "--yolo"}, "model's id"),
        ({"cli": "codex", "key_env": "KEY"}, "only to a route with `url`"),
        ({"cli": "opencode", "model": "opus"}, "provider/model"),
    ],
)
def test_mistakes_in_a_route(route, said):
    assert said in refusal({"routes": {"r": route}})


@pytest.mark.parametrize(
    "data",
    [
        KEY,
        {KEY: 1},
        {"format": KEY},
        {"seats": {KEY: "host"}},
        {"seats": {"operator": KEY}},
        {"routes": {KEY: LOCAL}},
        {"routes": {"r": {**LOCAL, "url": f"https://me:{KEY}@localhost"}}},
        *({"routes": {"r": {**LOCAL, key: KEY}}} for key in ("key_env", "api_key", "cli", "provider", KEY)),
    ],
)
def test_a_misplaced_key_is_not_echoed(data):
    assert "0123456789" not in refusal(data)
