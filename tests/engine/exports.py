"""Exported battles, whole and damaged."""

import copy
import json

from trierarch.engine import archive

from tests.engine.random_play import RandomPlayer

WRONG = [None, True, 0, 1, -1, 2, 10**6, 2**60, 1.5, "", "x", "a\0", "void", "held", "c1", [], {}, [[]], {"x": 1}]


def exported(book, seed, commands):
    playing = RandomPlayer(book, seed, corrections=True)
    list(playing.play(commands))
    return playing, json.loads(json.dumps(archive.write(playing.match.battle, playing.match.entries)))


def places(value, path=()):
    yield path
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield from places(value[key], (*path, key))


def at(value, path):
    for key in path:
        value = value[key]
    return value


def damaged_copies(file, random, count):
    """Each has one value replaced, removed or doubled. Rare kinds of place are picked as often as common ones."""
    kinds = {}
    for path in list(places(file))[1:]:
        kinds.setdefault(tuple(key for key in path if isinstance(key, str)), []).append(path)
    text, kinds = json.dumps(file), [paths for kind, paths in kinds.items() if "settings" not in kind[:-1]]
    for _ in range(count):
        damaged, alike = json.loads(text), random.choice(kinds)
        *above, key = random.choice(alike)
        holder, roll = at(damaged, above), random.random()
        if roll < 0.15:
            del holder[key]
        elif roll < 0.25 and isinstance(holder, list):
            holder.append(holder[key])
        else:
            holder[key] = copy.deepcopy(at(file, random.choice(alike)) if roll < 0.6 else random.choice(WRONG))
        yield damaged
