"""Proof of the review case extents-3."""

import random

from extents.volume import File, Volume


def works():
    rng = random.Random(1)
    for _ in range(20):
        volume, file, model, unsent = Volume(), File(), [], set()
        for turn in range(12):
            action = (
                rng.choice(["write", "write", "punch", "clone", "insert", "collapse", "sent"])
                if model
                else "write"
            )
            start = rng.randrange(len(model) or 90)
            count = rng.randint(1, len(model) - start if model else 90)
            end = start + count
            if action == "write":
                data = [(turn, n) for n in range(count)]
                volume.write(file, start, data)
                model += [None] * (end - len(model))
                model[start:end] = data
                unsent.update(data)
            elif action == "clone":
                to = rng.randrange(len(model))
                volume.clone(file, start, file, to, count)
                model[to : to + count] = model[start:end]
            elif action == "sent":
                volume.sent(file, 0, len(model))
                unsent.clear()
            else:
                getattr(volume, action)(file, start, count)
                model[start : start if action == "insert" else end] = (
                    [] if action == "collapse" else [None] * count
                )
            assert (volume.read(file, 0, file.size) if file.size else []) == model
            assert volume.unsent(file) == [n for n, block in enumerate(model) if block in unsent]
            assert volume.used() == len(set(model) - {None})


def defect():
    """A splice that joins runs sets the pivot too far on, so later runs lose their shift."""
    volume, a = Volume(), File()
    volume.write(a, 18, list(range(0, 1)))
    volume.write(a, 7, list(range(1000, 1010)))
    volume.collapse(a, 10, 2)
    volume.insert(a, 10, 5)
    volume.write(a, 10, list(range(4000, 4006)))
    assert volume.read(a, 0, 19)[18] == 1008
