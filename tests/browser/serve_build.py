"""The real server, serving the copy of the app that BUILT names, so that a test can replace it with a newer build."""

from gevent import monkey

if __name__ == "__main__":
    monkey.patch_all()

    import os
    from pathlib import Path

    from trierarch.cli import trierarch
    from trierarch.web.routes import site

    site.BUILT = Path(os.environ["BUILT"])
    trierarch()
