"""This computer's network adapters, and which of them a phone is likely to reach."""

import re
from enum import IntEnum
from ipaddress import IPv4Address
from typing import NamedTuple

import ifaddr


class Kind(IntEnum):
    """The likeliest to lead to the hall's phones first."""

    WIRELESS = 1
    WIRED = 2
    SHARED = 3
    """A hotspot of this computer's own, or a bridge that may have a real adapter in it."""
    UNCONNECTED = 4
    VIRTUAL = 5
    """Leads to virtual machines, containers or a VPN."""


class Address(NamedTuple):
    ip: str
    adapter: str
    """As the computer's own settings name it."""
    kind: Kind


# The first that matches decides. Linux and macOS have short names for devices. Windows has a name that the user may
# change or translate, and a description that the driver gives.
_KINDS = [
    (Kind.SHARED, r"wi-?fi direct|hosted network|^vethernet \((?!default switch|wsl|docker|nat\))|^br\d"),
    (
        Kind.VIRTUAL,
        r"^(docker|podman|cni|lx[cd]br|br-|veth|virbr|vmnet|vmenet|vnic|vboxnet|bridge\d|feth|awdl|llw)"
        r"|^(u?tun|tap|ppp|ipsec|wg|zt|ham|gpd|cscotun|proton)[\w-]*$"
        r"|virtual|vmware|vpn|tunnel|wintun|\btap-|loopback|bluetooth|wireguard|tailscale|zerotier|hamachi|nordlynx"
        r"|mullvad|anyconnect|pangp|fortinet|juniper|sonicwall|zscaler|cloudflare",
    ),
    (Kind.WIRELESS, r"^wl|^en0$|wi-?fi|wireless|wlan|802\.11"),
]
_MACOS_INTERNET_SHARING = ("bridge100", "192.168.2.1")


def lan_addresses() -> list[Address]:
    """This computer's IPv4 addresses, the likeliest to be the hall's Wi-Fi first."""
    found = [
        Address(assigned.ip, assigned.nice_name, _kind(assigned.ip, assigned.nice_name, adapter.nice_name))
        for adapter in ifaddr.get_adapters()
        for assigned in adapter.ips
        if isinstance(assigned.ip, str) and not IPv4Address(assigned.ip).is_loopback
    ]
    return sorted(found, key=_likelihood)


def _kind(ip: str, name: str, description: str) -> Kind:
    if (name, ip) == _MACOS_INTERNET_SHARING:
        return Kind.SHARED
    matching = (kind for kind, pattern in _KINDS if re.search(pattern, f"{name}\n{description}", re.I | re.M))
    kind = next(matching, Kind.WIRED)
    return max(kind, Kind.UNCONNECTED) if IPv4Address(ip).is_link_local else kind


def _likelihood(address: Address) -> tuple[Kind, bool, bool, str]:
    # A router keeps .1 for itself, so an unknown adapter that has it most likely heads a network of its own making.
    return address.kind, address.ip.endswith(".1"), not address.ip.startswith("192.168."), address.ip
