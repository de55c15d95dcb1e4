"""`python -m trierarch.bundle` prints what the app's build needs, as JSON. Plug-ins are no part of a build."""

import json
import sys

from trierarch.bundle import built_in_bundle, core_files
from trierarch.catalogue import engine_version, rulebooks
from trierarch.catalogue.typescript import declarations

built = {
    "engine": engine_version(),
    "files": core_files(),
    "bundles": [built_in_bundle(book) for book in rulebooks().values()],
    "types": declarations(),
}
sys.stdout.buffer.write(json.dumps(built, ensure_ascii=False, separators=(",", ":")).encode())
