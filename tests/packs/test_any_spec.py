"""Any valid spec gives files that parse, with the author's words intact."""

from hypothesis import given, settings

from councilgen import TARGETS
from tests.packs.specs import specs
from tests.packs.support import flat, instructions, parse, strings, texts


def asks(mode):
    rounds = [round for step in mode.get("rounds", []) for round in step.get("rounds", [step])]
    return [part["ask"] for part in (*rounds, *mode["output"].get("sections", {}).values()) if "ask" in part]


def has(text, words):
    # Margins are quoted with `>`, so that mark is not compared.
    return flat(words).replace(">", "") in flat(text).replace(">", "")


@settings(max_examples=40)
@given(spec=specs())
def test_files_parse_and_keep_the_words(load_spec, spec):
    council, name = load_spec(spec), spec["name"]
    for target in TARGETS:
        files = texts(council, target)
        parsed = {path: parse(path, text) for path, text in files.items()}
        roster = parsed[f"skills/{name}/roster.yaml"]
        assert list(roster["seats"]) == list(spec["seats"])
        assert roster["panels"]["off"]["seats"] == spec["panels"]["off"]["seats"]
        assert has(roster["not_for"], spec.get("not_for", "Simple look-ups"))
        assert has(files[f"skills/{name}/roster.yaml"], spec["panels"]["off"].get("use_for", ""))
        assert has(files[f"skills/{name}/polarity.yaml"], spec["polarity"][0].get("axis", ""))
        assert has(files["README.md"], spec["description"])
        for id, seat in spec["seats"].items():
            homes = [files[f"skills/{name}/seats/{id}.md"]]
            if spec.get("agents") != "shared":
                homes.append(instructions(files, target, name, id))
            written = strings([seat.get(key) for key in ("title", "lens", "method", "limits", "accepts")])
            assert all(has(home, words) for words in written for home in homes)
        for id, mode in spec["modes"].items():
            assert all(has(files[f"skills/{name}/modes/{id}.md"], ask) for ask in asks(mode))
