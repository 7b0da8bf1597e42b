"""Any damage to a bundled spec gives a SpecError or a council that renders."""

import copy
import json
import random

import pytest
import yaml

import councilgen
from councilgen.resources import SCHEMA, bundled

TRIES = 50
ODD_VALUES = [
    None,
    True,
    False,
    0,
    -1,
    3,
    0.5,
    10**30,
    "",
    " ",
    "x",
    "1/0",
    "a\nb",
    [],
    {},
    [[]],
    [{}],
    [None],
]
ODD_TEXTS = ["", "\n", "\t", ": ", "- ", "[", "}", "'", '"', "&a ", "*a", "!!", "#", "? ", "\0", "<<: ", "|"]


def vocabulary(part):
    """Every key and every choice in the schema."""
    if isinstance(part, dict):
        yield from part.get("properties", ())
        yield from (choice for choice in part.get("enum", ()) if isinstance(choice, str))
        for child in part.values():
            yield from vocabulary(child)


WORDS = sorted(set(vocabulary(json.loads(SCHEMA.read_bytes()))) - {"extends"})


def slots(value):
    """Each (container, key) within a value."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


def damage_data(data, chance):
    # A section is chosen first, or nearly all damage would fall on the seats' prose.
    section = chance.choice([*data, "modes", "modes", "output"])
    holder, key = chance.choice(list(slots(data.get(section))) or list(slots(data)))
    if chance.random() < 0.15 and section in data:
        holder, key = data, section
    other, other_key = chance.choice(list(slots(data)))
    value = copy.deepcopy(chance.choice([chance.choice(ODD_VALUES), chance.choice(WORDS), other[other_key]]))
    match chance.choice(["remove", "replace", "add"]):
        case "remove":
            del holder[key]
        case "replace":
            holder[key] = value
        case "add" if isinstance(holder, dict):
            holder[chance.choice(WORDS)] = value
        case "add":
            holder.insert(chance.randrange(len(holder) + 1), chance.choice([value, holder.pop(key)]))


def damaged(text, data, chance):
    if chance.random() < 0.2:
        start = chance.randrange(len(text))
        return text[:start] + chance.choice(ODD_TEXTS) + text[start + chance.choice([0, 1, 20, 400]) :]
    data = copy.deepcopy(data)
    for _ in range(chance.choice([1, 1, 2, 4])):
        damage_data(data, chance)
    return data


@pytest.mark.parametrize("name", bundled())
def test_damage_is_reported_or_harmless(name, load_spec):
    text = bundled()[name].read_text(encoding="utf-8")
    data = json.loads(json.dumps(yaml.load(text, yaml.CSafeLoader)))  # without shared anchors
    refused = 0
    for seed in range(TRIES):
        chance = random.Random(f"{name} {seed}")
        try:
            council = load_spec(damaged(text, data, chance))
        except councilgen.SpecError as error:
            refused += 1
            assert error.problems
            assert all(p.hint and min(p.location[1:]) >= 1 for p in error.problems), error
        else:
            assert councilgen.render(council, chance.choice(councilgen.TARGETS)).files
    assert 0 < refused < TRIES
