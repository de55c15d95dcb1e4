from contextlib import ExitStack, closing

import pytest
from trierarch.catalogue import rulebooks
from trierarch.limits import Limits
from trierarch.store.battles.store import Store
from trierarch.store.opening import open_database
from trierarch.web.host import Host, Options

from tests.web.calling import Api

BOOKS = rulebooks()


@pytest.fixture
def open_api(tmp_path):
    """Each call is like another server process: it shares only the database."""
    with ExitStack() as stack:

        def open_one(database=None, options=None, **limits):
            opened = stack.enter_context(closing(open_database(database or str(tmp_path / "battles.sqlite3"))))
            bounds = Limits(**limits)
            books = rulebooks(limits=bounds.of_engine()) if limits else BOOKS
            return Api(Host(Store(opened, books, bounds), options or Options()))

        yield open_one


@pytest.fixture
def api(open_api):
    """The API on SQLite. Every answer is checked against the OpenAPI document."""
    return open_api()


@pytest.fixture
def referee(open_api, database):
    """The referee's seat in a new battle, on each kind of database."""
    return open_api(database).battle()
