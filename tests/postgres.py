"""The PostgreSQL that tests and benchmarks may make databases in."""

import os
import secrets
from contextlib import contextmanager
from urllib.parse import urlsplit

POSTGRES = os.environ.get("TRIERARCH_TEST_POSTGRES")


@contextmanager
def postgres_admin():
    import psycopg

    with psycopg.connect(POSTGRES, autocommit=True) as connection:
        yield connection


@contextmanager
def empty_database():
    name = f"trierarch_{secrets.token_hex(6)}"
    with postgres_admin() as admin:
        admin.execute(f"CREATE DATABASE {name}")
    try:
        yield urlsplit(POSTGRES)._replace(path=name).geturl()
    finally:
        with postgres_admin() as admin:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")
