"""The command line, given the example rule set by a program and not by an entry point."""

import sys

from gevent import monkey

if __name__ == "__main__":
    monkey.patch_all()

    from tests.plug_in import REGATTA_SOURCE

    sys.path.append(str(REGATTA_SOURCE))

    from trierarch.cli import trierarch
    from trierarch_regatta import REGATTA

    trierarch(obj=[REGATTA])
