"""Where phones can find this computer."""

import ipaddress
import re
import socket

from trierarch.server.adapters import lan_addresses

EVERYWHERE = "0.0.0.0"


def is_everywhere(host: str) -> bool:
    return host in (EVERYWHERE, "::")


def reachable_at(host: str) -> list[str]:
    """The addresses of a server that listens on `host`, the likeliest to serve a phone first."""
    return [*(each.ip for each in lan_addresses()), "127.0.0.1"] if is_everywhere(host) else [host]


def dialled(connection: socket.socket) -> str:
    """Which of this computer's addresses a client has connected to."""
    address = ipaddress.ip_address(connection.getsockname()[0].partition("%")[0])
    return str(getattr(address, "ipv4_mapped", None) or address)


def own_names() -> list[str]:
    """What this computer is called on the local network.

    The bare host name is left out: a certificate for a laptop called `dev` must not cover the domain `.dev`.
    """
    name = socket.gethostname().split(".")[0].lower()
    return (
        ["localhost", f"{name}.local"] if re.fullmatch(r"[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?", name) else ["localhost"]
    )


def origin(scheme: str, host: str, port: int) -> str:
    return f"{scheme}://[{host}]:{port}" if ":" in host else f"{scheme}://{host}:{port}"


def is_loopback(url: str) -> bool:
    return bool(re.match(r"https?://(localhost|127\.[0-9.]+|\[::1\]):", url))
