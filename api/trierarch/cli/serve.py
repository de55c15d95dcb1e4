"""`trierarch serve`."""

import ipaddress
import logging
import ssl
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import fields
from pathlib import Path

import click

from trierarch.cli.greeting import greeting
from trierarch.cli.options import Amount, Command, data_folder, option, with_database
from trierarch.engine.ruleset import RuleSet
from trierarch.engine.words import counted
from trierarch.limits import Limits
from trierarch.server import addresses, serving
from trierarch.server.workers import without_full_collections, worker_threads
from trierarch.server.wsgi import Tls, access_log
from trierarch.store.admin import lacking_rules
from trierarch.store.battles import removal
from trierarch.store.opening import open_database
from trierarch.store.problems import Unavailable
from trierarch.web.app import create_app
from trierarch.web.host import Network, Options

log = logging.getLogger(__name__)

_A_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


def _with_limits(command: Command) -> Command:
    for limit in reversed(fields(Limits)):
        flag, kind = "--max-" + limit.name.replace("_", "-"), Amount(least=1 if limit.default else 0)
        declare = option(flag, limit.name, type=kind, default=limit.default, show_default=True, **limit.metadata)
        command = declare(command)
    return command


def _networks(_: click.Context, __: click.Parameter, values: Sequence[str]) -> list[Network]:
    try:
        return [
            ipaddress.ip_network(each.strip(), strict=False) for value in values for each in value.split(",") if each
        ]
    except ValueError as error:
        raise click.BadParameter(f"{error}.") from error


def _always(context: ssl.SSLContext) -> Tls:
    return lambda _dialled: context


@click.command()
@option("--host", help="The address to listen on. By default 127.0.0.1: this computer only.")
@option("--lan", is_flag=True, help="Listen on every address, so that phones on the Wi-Fi can connect.")
@option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 picks a free one.")
@option("--https", is_flag=True, help="Make a certificate for this computer, which gives phones the offline app.")
@option("--cert", type=_A_FILE, help="Serve HTTPS with your own certificate chain (PEM).")
@option("--key", type=_A_FILE, help="Its private key (PEM).")
@option("--create-key", help="A secret that anyone who creates or imports a battle must give.")
@option(
    "--trusted-proxy",
    "trusted_proxies",
    multiple=True,
    callback=_networks,
    metavar="ADDRESS",
    help="Believe X-Forwarded-For from this address or network. May be repeated.",
)
@option(
    "--heartbeat",
    type=click.FloatRange(0.05, 60),
    default=Options.heartbeat_seconds,
    show_default=True,
    help="Seconds between a stream's heartbeats.",
)
@option("--access-log", "logs_access", is_flag=True, help="Log every request.")
@with_database
@_with_limits
def serve(
    *,
    host: str | None,
    lan: bool,
    port: int,
    https: bool,
    cert: Path | None,
    key: Path | None,
    create_key: str | None,
    trusted_proxies: list[Network],
    heartbeat: float,
    logs_access: bool,
    database: str,
    **limits: int,
) -> None:
    """Serve the API and the app."""
    if host and lan:
        raise click.UsageError("Give --host or --lan, not both.")
    if bool(cert) != bool(key) or (cert and https):
        raise click.UsageError("Give --https alone, or --cert and --key together.")
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("trierarch").setLevel(logging.INFO)
    access_log.setLevel(logging.INFO if logs_access else logging.WARNING)

    listen_on = addresses.EVERYWHERE if lan else host or "127.0.0.1"
    own = None
    if https:
        from trierarch.server.own_https import OwnHttps  # Only now: it weighs 8 MB.

        own = OwnHttps(data_folder(), listen_on)
    tls = own.context_for if own else _always(serving.tls_context(cert, key)) if cert else None

    def origins() -> list[str]:
        scheme = "https" if tls else "http"
        return [
            addresses.origin(scheme, each, server.socket.getsockname()[1]) for each in addresses.reachable_at(listen_on)
        ]

    options = Options(
        create_key=create_key,
        trusted_proxies=trusted_proxies,
        addresses=lambda: [each for each in origins() if not addresses.is_loopback(each)],
        root_certificate=own.root_for if own else None,
        heartbeat_seconds=heartbeat,
        aside=without_full_collections(worker_threads(8)),
    )
    # A program that embeds this command passes its own rule sets as click's `obj`.
    extra: Sequence[RuleSet] = click.get_current_context().obj or ()
    opened = open_database(database, worker=worker_threads(1))
    with suppress(Unavailable):  # A full disk must not keep the server from starting.
        removal.clear_away(opened)
    app = create_app(opened, extra_rulesets=extra, limits=Limits(**limits), options=options)
    with suppress(Unavailable):
        for ruleset, count in lacking_rules(opened, app.extensions["trierarch"].rulebooks).items():
            log.warning("%s cannot be played until the rule set %s is installed.", counted(count, "battle"), ruleset)
    server = serving.listen((listen_on, port), app, tls)
    serving.serve_until_told(
        server, app.extensions["trierarch"], greeting(origins(), opened.name, own.first if own else None)
    )
