import json
from contextlib import ExitStack

import pytest
from trierarch.client import Client

from tests.fleets import setup
from tests.serving import PATIENCE


class Stream:
    """One connection to a battle's stream, read as it comes off the wire. It never reconnects."""

    def __init__(self, response):
        assert response.status_code == 200, response.text
        self.response, self._lines = response, response.iter_lines(chunk_size=None)

    def read(self):
        """The next event's name, id and data, or None at the end."""
        fields = {}
        for line in self._lines:
            if not line:
                return fields["event"], fields.get("id"), json.loads(fields["data"])
            name, _, value = line.decode().partition(": ")
            fields[name] = value
        return None

    def wait_for(self, name, condition=lambda data: True):
        for _ in range(10_000):
            event = self.read()
            assert event, f"The stream ended without {name}."
            if event[0] == name and condition(event[2]):
                return event[2]
            self.heartbeats = getattr(self, "heartbeats", 0) + (event[0] == "heartbeat")
            assert self.heartbeats < 300, f"Only heartbeats came, and no {name}."
        raise AssertionError(f"No {name} came.")

    def close(self):
        self.response.close()


@pytest.fixture
def listen():
    with ExitStack() as stack:

        def open_stream(server, seat, headers=None, **query):
            response = server.request(
                "GET", f"/battles/{seat.id}/stream", seat.token, headers, params=query, stream=True
            )
            return Stream(stack.enter_context(response))

        yield open_stream


@pytest.fixture
def connect():
    """A client that does not retry, so that no fault is hidden."""
    with ExitStack() as stack:
        yield lambda server, **options: stack.enter_context(
            Client(server.url, **{"timeout": PATIENCE, "retries": 0} | options)
        )


@pytest.fixture
def battle_on(connect):
    return lambda server, body=None: connect(server).create_battle(**body or setup())
