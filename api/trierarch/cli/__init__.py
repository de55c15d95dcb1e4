"""The command line. Each option is also an environment variable that starts with TRIERARCH_."""

import click

from trierarch import __version__
from trierarch.cli.admin import backup, battles, delete, move, rejoin, restore
from trierarch.cli.serve import serve


@click.group(commands=[serve, battles, rejoin, delete, backup, restore, move])
@click.version_option(__version__, prog_name="Trierarch")
def trierarch() -> None:
    """Dice, odds and record-keeping for naval miniatures games."""
