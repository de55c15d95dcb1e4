"""What a running server has and allows."""

import hmac
import ipaddress
import math
import threading
import time
from collections import Counter, deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from flask import current_app, request

from trierarch.engine.problems import Problem
from trierarch.store.battles.store import Store
from trierarch.store.db.database import Worker, at_once
from trierarch.store.problems import TooMany, Unauthorized
from trierarch.store.stream.broadcaster import Broadcaster
from trierarch.web.bundles import ServedBundle

Network = ipaddress.IPv4Network | ipaddress.IPv6Network

_LARGE_UPLOADS = 4


@dataclass(frozen=True, kw_only=True)
class Options:
    create_key: str | None = None
    trusted_proxies: Sequence[Network] = ()
    addresses: Callable[[], list[str]] = list
    """The origins by which phones on the local network reach this server."""
    root_certificate: Callable[[str], bytes] | None = None
    """The root that a phone must trust to reach one of the server's addresses, if the server makes its own."""
    heartbeat_seconds: float = 10
    aside: Worker = at_once
    """Runs long work where it does not stall other requests."""


def too_many(detail: str, seconds: int) -> Problem:
    return TooMany(detail, retry_after=seconds)


class RateLimit:
    """So many times a minute for each address."""

    def __init__(self, most: int, what: str) -> None:
        self._most, self._what = most, what
        self._times: dict[str, deque[float]] = {}
        self._lock = threading.Lock()

    def spend(self, address: str) -> None:
        now = time.monotonic()
        with self._lock:
            times = self._times.get(address, deque(maxlen=self._most))
            if len(times) == self._most and (wait := math.ceil(times[0] + 60 - now)) > 0:
                raise too_many(f"Too many {self._what} from this address. Try again in {wait} seconds.", wait)
            times.append(now)
            # Addresses are kept in order of last use, so those that have gone quiet are at the front.
            self._times.pop(address, None)
            self._times[address] = times
            while not (oldest := self._times[first := next(iter(self._times))]) or oldest[-1] < now - 60:
                del self._times[first]

    def refund(self, address: str) -> None:
        with self._lock:
            if times := self._times.get(address):
                times.pop()


class Host:
    def __init__(self, store: Store, options: Options, bundles: Mapping[str, ServedBundle] | None = None) -> None:
        self.store, self.limits, self.rulebooks, self.options = store, store.limits, store.rulebooks, options
        self.bundles = bundles or {}
        """By id, the rule sets that a phone gets from this server and not with the app."""
        self.broadcaster = Broadcaster(store)
        self.failed_joins = RateLimit(self.limits.failed_joins, "wrong codes")
        self.new_battles = RateLimit(self.limits.new_battles, "new battles")
        self.large_uploads = threading.BoundedSemaphore(_LARGE_UPLOADS)
        self.importing = threading.Lock()
        """Held while a large file is checked and stored, which takes several times its size in memory."""
        self.streams: Counter[str] = Counter()

    def address(self) -> str:
        """Whom to count this request against: the nearest hop that is not one of our proxies."""
        hops = [*request.headers.get("X-Forwarded-For", "").split(","), request.remote_addr or ""]
        caller = "unknown"
        for hop in reversed(hops):
            try:
                address = ipaddress.ip_address(hop.strip())
            except ValueError:
                break
            address = getattr(address, "ipv4_mapped", None) or address
            # One home or phone has a whole /64 to pick addresses from.
            caller = str(address if address.version == 4 else ipaddress.ip_network((int(address), 64), strict=False))
            if not any(address in proxy for proxy in self.options.trusted_proxies):
                break
        return caller

    def admit_new_battle(self, create_key: str) -> None:
        self.new_battles.spend(self.address())
        key = self.options.create_key
        if key and not hmac.compare_digest(create_key.encode("latin-1", "replace"), key.encode()):
            raise Unauthorized("This server makes battles only for those who have its key. Ask its host.")


def host() -> Host:
    return current_app.extensions["trierarch"]  # type: ignore[no-any-return]
