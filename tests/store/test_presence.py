"""When a stream that takes whole lists of seats is sent one."""

from types import SimpleNamespace

import pytest
from trierarch.store.stream import presence


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=100)
    monkeypatch.setattr(presence, "time", SimpleNamespace(monotonic=lambda: clock.now))
    return clock


def seats(count, present):
    return [{"id": str(number), "present": number < present} for number in range(count)]


def lists_sent(clock, count, seconds_between):
    """To the first seat, as the rest arrive."""
    stream, sent = presence.Presence("0", takes_changes=False), []
    for present in range(1, count + 1):
        stream.update(seats(count, present))
        sent.append(stream.take_event())
        clock.now += seconds_between
    clock.now += 1
    return [sum(seat["present"] for seat in event[1]["seats"]) for event in [*sent, stream.take_event()] if event]


def test_a_small_table_hears_of_each_arrival(clock):
    assert lists_sent(clock, 16, 0.5) == list(range(1, 17))


def test_a_hall_hears_once_the_arrivals_pause(clock):
    assert lists_sent(clock, 50, 0.5) == [1, 50]


def test_a_hall_that_never_pauses_still_hears_every_half_minute(clock):
    assert lists_sent(clock, 150, 0.5) == [1, 62, 123, 150]
