"""What `trierarch serve` prints when it has started."""

from collections.abc import Iterator
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from trierarch.cli.qr import qr_code
from trierarch.server.adapters import Kind, lan_addresses
from trierarch.server.addresses import is_loopback
from trierarch.web.routes.site import fingerprint

if TYPE_CHECKING:
    from trierarch.server.certificates import LocalCertificate

_REMARKS = {Kind.UNCONNECTED: ", not connected", Kind.VIRTUAL: ", a virtual network or VPN"}


def greeting(origins: list[str], database: str, own: "LocalCertificate | None") -> str:
    """`origins` has the likeliest first, and `own` is that one's certificate."""
    first = origins[0].replace("https://", "http://") + "/trust" if own else origins[0]
    lines = [qr_code(first), *_where(origins)]
    if own:
        again = " This certificate is new, so phones that trusted an earlier one need it too." if own.is_new else ""
        lines.append(f"Each phone first visits {first}, which the code above opens.{again}")
        lines.append(f"Its SHA-256 fingerprint is\n  {fingerprint(own.root_der)}")
    return "\n".join([*lines, f"The API is described at /docs. Battles are kept in {database}", "Ctrl-C stops it."])


def _where(origins: list[str]) -> Iterator[str]:
    adapters = {each.ip: each for each in lan_addresses()}

    def described(origin: str) -> str:
        found = adapters.get(urlsplit(origin).hostname or "")
        return f"{origin} ({found.adapter}{_REMARKS.get(found.kind, '')})" if found else origin

    yield f"Trierarch is at {described(origins[0])}"
    if is_loopback(origins[0]):
        yield "Only this computer can reach it. For phones, join their Wi-Fi and serve with --lan."
        return
    yield from (f"On this computer it is also at {each}" for each in origins if is_loopback(each))
    if all(each.kind in _REMARKS for each in adapters.values()):
        yield "This computer does not seem to be on a network that phones can join. Connect it to their Wi-Fi."
    yield "If a phone cannot open it: use the same Wi-Fi, turn mobile data off, and let Python through the firewall."
    if others := [each for each in origins[1:] if not is_loopback(each)]:
        yield "Or try another of this computer's addresses. With --host, the code above carries the one that you name."
        yield from (f"  {described(each)}" for each in others)
