"""Files from a folder, through Flask."""

import mimetypes
import os
from pathlib import Path

from flask import Response, request, send_from_directory

_A_YEAR = 365 * 24 * 60 * 60
_COMPRESSED_COPIES = {"br": ".br", "gzip": ".gz"}
# Windows reads media types from its registry, which often has these wrong.
_TYPES = {
    ".html": "text/html",
    ".png": "image/png",
    ".json": "application/json",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


def send_static(folder: Path, name: str) -> Response:
    """A file, or the compressed copy that the build left beside it."""
    # Unlike `Path.is_file`, this does not raise if a name is too long.
    copies = [each for each, suffix in _COMPRESSED_COPIES.items() if os.path.isfile(f"{folder}/{name}{suffix}")]  # noqa: PTH113
    encoding = request.accept_encodings.best_match(copies)
    has_hash_in_name = name.startswith("assets/")
    response = send_from_directory(
        folder,
        name + _COMPRESSED_COPIES[encoding] if encoding else name,
        mimetype=_TYPES.get(Path(name).suffix) or mimetypes.guess_type(name)[0],
        download_name=Path(name).name,
        max_age=_A_YEAR if has_hash_in_name else None,
    )
    response.cache_control.immutable = has_hash_in_name
    response.vary.add("Accept-Encoding")
    if encoding:
        response.content_encoding = encoding
    return response
