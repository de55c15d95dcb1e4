"""The certificates of every network that this computer has served on.

None is ever replaced. An address always gets the earliest that covers it, so a phone that trusted the hall's root
still does after the laptop has been home, whatever has become of its other adapters.
"""

import ipaddress
import re
from pathlib import Path

from trierarch.server.addresses import own_names
from trierarch.server.certificates import LocalCertificate, issue_certificate, read_certificate


def certificate_for(folder: Path, host: str) -> LocalCertificate:
    """The earliest certificate in `folder` that covers `host` and will last, or a new one."""
    files = _numbered_files(folder)
    for number in sorted(files):
        kept = read_certificate(files[number])
        if kept and kept.will_last and kept.covers(host):
            return kept
    name = f"https-{max(files) + 1}.pem" if files else "https.pem"
    return issue_certificate(folder / name, [*own_names(), "127.0.0.1", _neighbourhood(host)])


def _numbered_files(folder: Path) -> dict[int, Path]:
    """https.pem, https-2.pem and so on."""
    names = (re.fullmatch(r"https(?:-([0-9]+))?\.pem", path.name) for path in folder.glob("https*.pem"))
    return {int(name[1] or 1): folder / name[0] for name in names if name}


def _neighbourhood(host: str) -> str:
    """A router may lend the laptop another address next time, nearly always with the same first three numbers."""
    try:
        address = ipaddress.IPv4Address(host)
    except ValueError:
        return host
    is_lent = address.is_private and not address.is_loopback
    return str(ipaddress.IPv4Network((address, 24), strict=False)) if is_lent else host
