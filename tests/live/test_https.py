import hashlib
import socket
import ssl

import pytest
import requests
from trierarch.client import Unreachable
from trierarch.server.keyring import certificate_for
from trierarch.web.routes import site

from tests.fleets import mark, setup
from tests.laptops import ON_WINDOWS, Laptop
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
    own = certificate_for(tmp_path / "own", "127.0.0.1")
    server = start_server("--cert", own.path, "--key", own.path)
    assert trusting(connect(server), server, own.root_der).request("GET", "/server").json()["trust_page"] is None
    assert plain(server, "/trust").status_code == 404


def opens(server, root, address):
    """Whether a phone that trusts `root` gets through to what it takes for `address`. It is really on loopback."""
    phone = ssl.create_default_context(cadata=root)
    phone.verify_flags |= ssl.VERIFY_X509_STRICT
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        try:
            phone.wrap_socket(connection, server_hostname=address).close()
        except ssl.SSLCertVerificationError:
            return False
    return True


def test_the_halls_phones_still_trust_a_laptop_that_has_been_home_and_has_new_addresses(start_server, tmp_path):
    laptop = Laptop(tmp_path, ON_WINDOWS)
    server = laptop.serve(start_server, "--https")
    hall = root_of(server)
    assert opens(server, hall, "10.20.3.41")

    laptop.connect({"Wi-Fi": "192.168.0.5"})
    server.restart()
    assert opens(server, root_of(server), "192.168.0.5")
    assert not opens(server, hall, "192.168.0.5")
    assert server.output.count("This certificate is new") == 2

    laptop.connect({"Wi-Fi": "10.20.3.77", "vEthernet (WSL)": "172.29.16.1"})
    server.restart()
    assert opens(server, hall, "10.20.3.77")
    assert (root_of(server), server.output.count("This certificate is new")) == (hall, 2)


def test_a_network_that_is_joined_while_serving_gets_a_root_and_the_terminal_shows_it(start_server, tmp_path):
    laptop = Laptop(tmp_path, ON_WINDOWS)
    server = laptop.serve(start_server, "--https")
    hall = root_of(server)
    laptop.connect({"Wi-Fi": "192.168.0.5"})
    home = root_of(server)
    assert opens(server, home, "192.168.0.5")
    assert f"192.168.0.5 has the SHA-256 fingerprint\n  {site.fingerprint(home)}" in server.output
    laptop.connect({})
    assert opens(server, hall, "10.20.3.41")
