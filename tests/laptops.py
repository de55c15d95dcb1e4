"""Laptops with made-up adapters. As a program, it is `trierarch` on one: whatever it says, it is on loopback."""

import json
import os
from pathlib import Path

# Each adapter's name, its description, and its address. The first is the one that the hall's phones can reach.
ON_WINDOWS = [
    ("Wi-Fi", "Intel(R) Wi-Fi 6 AX201 160MHz", "10.20.3.41"),
    ("Ethernet 2", "VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
    ("vEthernet (WSL)", "Hyper-V Virtual Ethernet Adapter #2", "172.22.208.1"),
    ("Loopback Pseudo-Interface 1", "Software Loopback Interface 1", "127.0.0.1"),
]


def as_ifaddr_gives(adapters):
    import ifaddr

    return [
        ifaddr.Adapter(name, description, [ifaddr.IP(("fe80::1", 0, 1), 64, name), ifaddr.IP(ip, 24, name)])
        for name, description, ip in adapters
    ]


class Laptop:
    """Every connection to its server counts as made to its first adapter."""

    def __init__(self, folder, adapters):
        self._adapters, self._file = adapters, folder / "adapters.json"
        self.connect({})

    def connect(self, addresses):
        """Give some adapters other addresses, by name. The rest have those that they began with."""
        now = [(name, description, addresses.get(name, ip)) for name, description, ip in self._adapters]
        self._file.write_text(json.dumps(now))

    def serve(self, start_server, *options):
        program, env = ["-m", "tests.laptops"], {"ADAPTERS": str(self._file)}
        return start_server("--host", "0.0.0.0", *options, program=program, env=env)


if __name__ == "__main__":
    from gevent import monkey

    monkey.patch_all()

    import ifaddr
    from trierarch.cli import trierarch
    from trierarch.server import addresses, serving, wsgi

    def adapters():
        return json.loads(Path(os.environ["ADAPTERS"]).read_text())

    ifaddr.get_adapters = lambda: as_ifaddr_gives(reversed(adapters()))
    addresses.dialled = lambda connection: adapters()[0][2]
    serving.Server = lambda address, *rest: wsgi.Server(("127.0.0.1", address[1]), *rest)
    trierarch()
