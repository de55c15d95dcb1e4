from contextlib import ExitStack
from functools import cache

import pytest

from tests.plug_in import PlugIns
from tests.postgres import POSTGRES, empty_database
from tests.serving import Server

NO_POSTGRES = "No PostgreSQL: its tests were skipped. Set TRIERARCH_TEST_POSTGRES to a URL, or run .ci/run."


def pytest_terminal_summary(terminalreporter):
    if not POSTGRES:
        terminalreporter.write_line(NO_POSTGRES, yellow=True)


@pytest.fixture(params=["libev-cext", "libuv"])
def each_loop(request):
    """gevent runs on libuv on Windows, and on libev elsewhere."""
    return request.param


@pytest.fixture
def gevent_loop(request):
    """The event loop of the test's servers: gevent's own choice, unless the test uses `each_loop`."""
    return request.getfixturevalue("each_loop") if "each_loop" in request.fixturenames else None


@pytest.fixture
def start_server(tmp_path, gevent_loop):
    """Start real servers with `Server`'s arguments. They share the test's database unless given another."""
    servers = []

    def start(*options, **settings):
        servers.append(Server(tmp_path, *options, loop=gevent_loop, **settings))
        return servers[-1].start()

    yield start
    for server in servers:
        server.kill()


@pytest.fixture(scope="session")
def shared_server_on(tmp_path_factory):
    with ExitStack() as stack:
        yield cache(lambda loop: stack.enter_context(Server(tmp_path_factory.mktemp("shared-server"), loop=loop)))


@pytest.fixture
def server(request, gevent_loop):
    """A real server on SQLite, which holds other tests' battles too. Each of pytest's workers has one.

    A test that stops, starves or restarts its server is marked `own_server`, and gets an empty one.
    """
    if request.node.get_closest_marker("own_server"):
        yield request.getfixturevalue("start_server")()
        return
    shared = request.getfixturevalue("shared_server_on")(gevent_loop)
    process = shared.process
    yield shared
    if process.poll() is not None:
        shared.restart()
        pytest.fail(f"The shared server stopped. If the test did that, mark it own_server.\n{shared.output[-2000:]}")


@pytest.fixture(scope="session")
def with_regatta(tmp_path_factory):
    """An environment with the example rule set installed: `start_server(env=with_regatta.env)`. Do not change it."""
    return PlugIns(tmp_path_factory.mktemp("with-regatta")).install()


@pytest.fixture
def postgres():
    """The URL of an empty PostgreSQL database."""
    if not POSTGRES:
        pytest.skip(NO_POSTGRES)
    with empty_database() as url:
        yield url


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    """Each kind of database in turn, empty."""
    return request.getfixturevalue("postgres") if request.param == "postgres" else str(tmp_path / "battles.sqlite3")
