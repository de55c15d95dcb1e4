"""The commands that work on the database. All are safe while a server is running."""

import os
from contextlib import closing
from datetime import datetime
from pathlib import Path

import click

from trierarch.catalogue.plug_ins import installed_rulesets
from trierarch.cli.options import with_database
from trierarch.cli.qr import qr_code
from trierarch.server import addresses
from trierarch.store import admin
from trierarch.store.admin import BattleSummary
from trierarch.store.db.database import Database
from trierarch.store.opening import open_database, open_to_read
from trierarch.store.seats.seats import CREATOR_NAME


def _existing(location: str) -> closing[Database]:
    return closing(open_database(location, must_exist=True))


def _printable(text: str) -> str:
    """A player's text, unable to steer the terminal."""
    return "".join(character if character.isprintable() else " " for character in text)


def _counted(battles: int) -> str:
    return "1 battle" if battles == 1 else f"{battles} battles"


def _find(database: Database, wanted: str) -> BattleSummary:
    found = [row for row in admin.list_battles(database) if wanted.casefold() in (row.id, row.name.casefold())]
    if len(found) != 1:
        trouble = f"{len(found)} battles have that name" if found else "No battle has that id or name"
        raise click.ClickException(f"{trouble}. `trierarch battles` lists their ids.")
    return found[0]


@click.command()
@with_database
def battles(database: str) -> None:
    """List the battles, the most recently played first."""
    with open_to_read(database) as opened:
        rows = admin.list_battles(opened)
    click.echo(
        f"{'Id':12}  {'Last played':16}  {'Rules':12}  {'Turn':>5}  {'Entries':>7}  Name" if rows else "No battles."
    )
    installed = {ruleset.id for ruleset in installed_rulesets(click.get_current_context().obj or ())}
    for row in rows:
        played = datetime.fromisoformat(row.played_at).astimezone()
        name = _printable(row.name) + (" (ended)" if row.ended else "")
        name += "" if row.ruleset in installed else " (rule set not installed)"
        click.echo(f"{row.id}  {played:%Y-%m-%d %H:%M}  {row.ruleset:12}  {row.turn:5}  {row.seq:7}  {name}")


@click.command()
@click.argument("battle")
@click.option("--lock-out", is_flag=True, help="Revoke every referee's seat first, so that a lost phone cannot play.")
@click.option("--url", help="Where phones reach the server. By default, this computer on port 8000.")
@with_database
def rejoin(battle: str, lock_out: bool, url: str | None, database: str) -> None:
    """Show the referee's code for BATTLE, an id or a name."""
    with _existing(database) as opened:
        row = _find(opened, battle)
        code = admin.referee_code(opened, row.id, lock_out=lock_out)
    port = os.environ.get("TRIERARCH_PORT", 8000)
    origins = [url] if url else [f"http://{each}:{port}" for each in addresses.reachable_at(addresses.EVERYWHERE)]
    link, *others = (f"{origin.rstrip('/')}/#/join/{code}" for origin in origins)
    click.echo(f"{qr_code(link)}\n{link}", color=True)
    for other in others:
        if not addresses.is_loopback(other):
            click.echo(f"or {other}")
    click.echo(f"The referee's code for {_printable(row.name)} is {code}")
    click.echo(f'Join as "{CREATOR_NAME}" to take the seat that made the battle.')


@click.command()
@click.argument("battle")
@click.confirmation_option(prompt="Delete this battle for good?")
@with_database
def delete(battle: str, database: str) -> None:
    """Delete BATTLE, an id or a name."""
    with _existing(database) as opened:
        row = _find(opened, battle)
        admin.delete_battle(opened, row.id)
    click.echo(f"Deleted {_printable(row.name)}.")


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@with_database
def backup(file: Path, database: str) -> None:
    """Copy every battle into a new SQLite FILE. It holds the codes, so keep it private."""
    if file.exists():
        raise click.ClickException(f"{file} already exists. Choose a new name.")
    # It takes its name only when it is whole.
    unfinished = file.with_name(f"{file.name}.{os.getpid()}.unfinished")
    try:
        with open_to_read(database) as source, closing(open_database(str(unfinished))) as target:
            copied = admin.copy_battles(source, target, [row.id for row in admin.list_battles(source)])
        unfinished.rename(file)
    finally:
        unfinished.unlink(missing_ok=True)
    click.echo(f"Backed up {_counted(copied)} to {file}.")


def _bring(source: str, database: str, only: tuple[str, ...], replace: bool) -> str:
    with open_to_read(source, untouched=True) as reading, closing(open_database(database)) as target:
        if reading.name == target.name or (
            Path(source).is_file() and Path(source).resolve() == Path(database).resolve()
        ):
            raise click.ClickException("Those are the same database.")
        rows = [_find(reading, each) for each in only] or admin.list_battles(reading)
        present = {row.id for row in admin.list_battles(target)}
        wanted = [row.id for row in rows if replace or row.id not in present]
        copied = admin.copy_battles(reading, target, wanted)
        kept = len(rows) - len(wanted)
        left = f" Left {_counted(kept)} that it already has; --replace would overwrite." if kept else ""
        return f"{_counted(copied)} into {target.name}.{left}"


_only = click.option("--battle", "only", multiple=True, help="Only this battle, by id or name. May be repeated.")
_replace = click.option("--replace", is_flag=True, help="Overwrite battles that are there, losing their later entries.")


@click.command()
@click.argument("file")
@_only
@_replace
@with_database
def restore(file: str, only: tuple[str, ...], replace: bool, database: str) -> None:
    """Bring battles back from a backup FILE. Other battles are left alone."""
    click.echo(f"Restored {_bring(file, database, only, replace)}")


@click.command()
@click.argument("target", metavar="FILE_OR_URL")
@_only
@_replace
@with_database
def move(target: str, only: tuple[str, ...], replace: bool, database: str) -> None:
    """Copy battles to another database, such as PostgreSQL. Codes and tokens still work there."""
    click.echo(f"Copied {_bring(database, target, only, replace)}")
