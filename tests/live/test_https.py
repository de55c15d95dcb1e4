import hashlib
import ipaddress
import socket
from datetime import timedelta

import pytest
import requests
from cryptography import x509
from cryptography.x509.oid import ExtendedKeyUsageOID
from trierarch.client import Unreachable
from trierarch.server.certificates import local_certificate

from tests.fleets import mark, setup
from tests.live.playing import do, root_of, trusting

pytestmark = pytest.mark.usefixtures("each_loop")


def plain(server, path, **options):
    return requests.get(f"http://127.0.0.1:{server.port}{path}", **options)


def test_a_phone_fetches_the_root_compares_it_and_plays(start_server, connect, tmp_path):
    server = start_server("--https")
    with pytest.raises(Unreachable, match="CERTIFICATE_VERIFY_FAILED"):
        connect(server).rulesets()
    root = root_of(server)
    fingerprint = hashlib.sha256(root).digest().hex(" ").upper()
    assert fingerprint in server.output
    assert fingerprint in plain(server, "/trust").text
    referee = trusting(connect(server), server).create_battle(**setup())
    events = referee.follow()
    next(events)
    assert do(referee, mark()) == next(event.data for event in events if event.name == "entry")
    events.close()
    server.restart()
    assert referee.snapshot()["seq"] == 1
    assert "Traceback" not in server.output


def test_plain_http_is_sent_on_to_https(start_server):
    server = start_server("--https")
    response = plain(server, "/api/v1/rulesets?a=1", allow_redirects=False)
    assert (response.status_code, response.headers["Location"]) == (307, f"{server.api}/rulesets?a=1")
    with socket.create_connection(("127.0.0.1", server.port)):  # One that never speaks holds up nobody.
        assert plain(server, "/healthz").status_code == 200


def test_a_hosts_own_certificate_is_used_and_there_is_no_trust_page(start_server, connect, tmp_path):
    own = local_certificate(tmp_path / "own", ["127.0.0.1"])
    server = start_server("--cert", own.path, "--key", own.path)
    assert trusting(connect(server), server, own.root_der).request("GET", "/server").json()["trust_page"] is None
    assert plain(server, "/trust").status_code == 404


def test_the_root_can_vouch_for_this_host_only_and_its_key_is_never_written(tmp_path):
    made = local_certificate(tmp_path, ["laptop.local", "192.0.2.20"])
    facts = {type(extension.value): extension for extension in made.root.extensions}
    permitted = [name.value for name in facts[x509.NameConstraints].value.permitted_subtrees]
    assert permitted == ["laptop.local", ipaddress.ip_network("192.0.2.20/32")]
    assert facts[x509.NameConstraints].critical
    assert list(facts[x509.ExtendedKeyUsage].value) == [ExtendedKeyUsageOID.SERVER_AUTH]
    assert made.root.not_valid_after_utc - made.root.not_valid_before_utc <= timedelta(days=365)
    assert list(tmp_path.iterdir()) == [made.path]
    assert made.path.read_text().count("BEGIN PRIVATE KEY") == 1
    assert made.path.stat().st_mode & 0o077 == 0


def test_the_certificate_is_kept_until_the_address_changes_or_it_is_damaged(tmp_path):
    first = local_certificate(tmp_path, ["localhost", "192.0.2.20"])
    assert local_certificate(tmp_path, ["localhost"]).root == first.root
    assert local_certificate(tmp_path, ["localhost", "192.0.2.21"]).root != first.root
    first.path.write_text("damaged")
    assert local_certificate(tmp_path, ["localhost"]).is_new
