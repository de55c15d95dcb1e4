"""The `trierarch` program."""

import io
import sys


def main() -> None:
    # Unless this comes before peewee and psycopg are imported, all greenlets share one connection.
    from gevent import monkey

    monkey.patch_all()

    from trierarch.cli import trierarch

    if isinstance(sys.stdout, io.TextIOWrapper):
        # Piped or redirected on Windows, output is in a code page that lacks most of the world's names.
        sys.stdout.reconfigure(errors="backslashreplace")
    trierarch()


if __name__ == "__main__":
    main()
