"""The command line, with the fourth rule set registered."""

from gevent import monkey

if __name__ == "__main__":
    monkey.patch_all()

    from trierarch.cli import trierarch

    from tests.regatta import REGATTA

    trierarch(obj=[REGATTA])
