"""What the commands have in common."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from pathlib import Path
from typing import Any

import click
import platformdirs

from trierarch.engine.problems import Problem
from trierarch.server.serving import CannotServe
from trierarch.store.db.database import CannotOpen

Command = Callable[..., None]


def option(flag: str, *names: str, **settings: Any) -> Callable[[Command], Command]:
    variable = "TRIERARCH_" + flag.removeprefix("--").replace("-", "_").upper()
    return click.option(flag, *names, envvar=variable, show_envvar=True, **settings)


def with_database(command: Command) -> Command:
    """Give a command `database` and `data`, and turn what an operator can mend into a plain message."""

    @option("--database", metavar="FILE_OR_URL", help="An SQLite file or a postgresql:// URL. By default, in --data.")
    @option(
        "--data",
        type=click.Path(file_okay=False, path_type=Path),
        default=lambda: platformdirs.user_data_path("trierarch", appauthor=False),
        help="The folder for the database and the certificate. By default, your user data folder.",
    )
    @wraps(command)
    def run(database: str | None, data: Path, **arguments: object) -> None:
        click.get_current_context().meta["data"] = data
        with _plain_errors():
            command(database=database or str(data / "battles.sqlite3"), **arguments)

    return run


def data_folder() -> Path:
    return Path(click.get_current_context().meta["data"])


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except (CannotOpen, CannotServe, Problem, PermissionError) as error:
        raise click.ClickException(str(error)) from error


class Amount(click.ParamType[int]):
    """A whole number, or a size such as 500MB."""

    name = "amount"

    def __init__(self, least: int) -> None:
        self.least = least

    def convert(self, value: object, param: click.Parameter | None, ctx: click.Context | None) -> int:
        match = re.fullmatch(r"([0-9]{1,15})\s*(?:([kmg])i?b?)?", str(value).strip().lower())
        amount = int(match[1]) << 10 * " kmg".index(match[2] or " ") if match else -1
        if amount < self.least:
            self.fail(f"Give a whole number from {self.least}, or a size such as 500MB.", param, ctx)
        return amount
