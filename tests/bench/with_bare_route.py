"""`trierarch`, with a second Flask app on the same server that answers /bare and does nothing else."""

from gevent import monkey

monkey.patch_all()

from flask import Flask  # noqa: E402
from trierarch.cli import trierarch  # noqa: E402
from trierarch.server import serving  # noqa: E402

bare = Flask("bare")
bare.add_url_rule("/bare", "bare", lambda: {"hello": "world"})
listen = serving.listen


def listen_with_bare_route(address, app, tls):
    return listen(
        address, lambda environ, start: (bare if environ["PATH_INFO"] == "/bare" else app)(environ, start), tls
    )


serving.listen = listen_with_bare_route
trierarch()
