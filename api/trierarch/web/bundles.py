"""A plug-in's bundle, made once for all the phones that ask."""

import hashlib
from dataclasses import dataclass

import orjson

from trierarch.bundle import bundle
from trierarch.catalogue.plug_ins import PlugIn
from trierarch.engine.resolution.rulebook import Rulebook


@dataclass(frozen=True)
class ServedBundle:
    version: str
    body: bytes


def served_bundle(plug_in: PlugIn, rulebook: Rulebook) -> ServedBundle:
    made = bundle(rulebook, plug_in.module, plug_in.attribute, plug_in.sources)
    body = orjson.dumps(made, option=orjson.OPT_NON_STR_KEYS)
    return ServedBundle(hashlib.sha256(body).hexdigest()[:16], body)
