"""Proof of the review case extents-1."""

import random

from extents.volume import File, Volume


def works():
    rng = random.Random(140)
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
    """A range that runs past its stretch is only counted in part, so live data is overwritten."""
    volume, a, b = Volume(), File(), File()
    volume.write(a, 6, list(range(0, 5)))
    volume.clone(a, 8, a, 21, 2)
    volume.clone(a, 7, a, 21, 6)
    volume.truncate(a, 12)
    volume.write(b, 9, list(range(4000, 4002)))
    assert volume.read(a, 0, 9)[8] == 2
