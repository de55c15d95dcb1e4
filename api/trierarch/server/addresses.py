"""Where phones can find this computer."""

import ipaddress
import re
import socket

import ifaddr

EVERYWHERE = "0.0.0.0"
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "utun", "tun", "tailscale", "wg")


def lan_addresses() -> list[str]:
    """This computer's IPv4 addresses, the likeliest to be the hall's Wi-Fi first."""
    found = []
    for adapter in ifaddr.get_adapters():
        for assigned in adapter.ips:
            if isinstance(assigned.ip, str) and not (address := ipaddress.ip_address(assigned.ip)).is_loopback:
                is_virtual = adapter.nice_name.lower().startswith(_VIRTUAL)
                found.append((is_virtual, address.is_link_local, not assigned.ip.startswith("192.168."), assigned.ip))
    return [address for *_, address in sorted(found)]


def reachable_at(host: str) -> list[str]:
    """The addresses of a server that listens on `host`."""
    return [*lan_addresses(), "127.0.0.1"] if host in (EVERYWHERE, "::") else [host]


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
