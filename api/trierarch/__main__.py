"""The `trierarch` program."""


def main() -> None:
    # Unless this comes before peewee and psycopg are imported, all greenlets share one connection.
    from gevent import monkey

    monkey.patch_all()

    from trierarch.cli import trierarch

    trierarch()


if __name__ == "__main__":
    main()
