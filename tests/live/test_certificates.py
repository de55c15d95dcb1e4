"""What a root that Trierarch makes can vouch for, and for how long it is kept."""

import ipaddress
import socket
from datetime import timedelta

import pytest
from cryptography import x509
from cryptography.x509.oid import ExtendedKeyUsageOID
from trierarch.server import certificates
from trierarch.server.certificates import issue_certificate
from trierarch.server.keyring import certificate_for


@pytest.fixture(autouse=True)
def named_laptop(monkeypatch):
    monkeypatch.setattr(socket, "gethostname", lambda: "Laptop.home")


@pytest.mark.parametrize(
    ("host", "vouched_for"),
    [("192.168.1.20", "192.168.1.0/24"), ("100.64.0.9", "100.64.0.9/32"), ("fd00::20", "fd00::20/128")],
)
def test_the_root_can_vouch_for_one_small_network_only_and_its_key_is_never_written(tmp_path, host, vouched_for):
    made = certificate_for(tmp_path, host)
    facts = {type(extension.value): extension for extension in made.root.extensions}
    permitted = [name.value for name in facts[x509.NameConstraints].value.permitted_subtrees]
    assert permitted == ["localhost", "laptop.local", *map(ipaddress.ip_network, ["127.0.0.1/32", vouched_for])]
    assert facts[x509.NameConstraints].critical
    assert list(facts[x509.ExtendedKeyUsage].value) == [ExtendedKeyUsageOID.SERVER_AUTH]
    assert made.root.not_valid_after_utc - made.root.not_valid_before_utc <= timedelta(days=365)
    assert list(tmp_path.iterdir()) == [made.path]
    assert made.path.read_text().count("BEGIN PRIVATE KEY") == 1
    assert made.path.stat().st_mode & 0o077 == 0


def test_each_network_keeps_its_root_even_if_the_laptop_is_renamed(tmp_path, monkeypatch):
    roots = [certificate_for(tmp_path, f"192.168.{network}.20").root for network in range(12)]
    monkeypatch.setattr(socket, "gethostname", lambda: "dhcp-77")
    assert len(set(roots)) == 12
    assert [certificate_for(tmp_path, f"192.168.{network}.77").root for network in range(12)] == roots
    assert certificate_for(tmp_path, "127.0.0.1").root == roots[0]


def test_a_root_for_single_addresses_as_release_1_0_made_them_keeps_those_addresses(tmp_path):
    released = issue_certificate(tmp_path / "https.pem", ["localhost", "127.0.0.1", "192.168.1.20", "192.168.56.1"])
    assert certificate_for(tmp_path, "192.168.1.21").is_new
    assert certificate_for(tmp_path, "192.168.1.20").root == released.root


@pytest.mark.parametrize("damage", [lambda pem: "", lambda pem: pem[:-80], lambda pem: pem[:40] + pem[80:]])
def test_a_damaged_certificate_is_passed_over(tmp_path, damage):
    path = certificate_for(tmp_path, "192.168.1.20").path
    path.write_text(damage(path.read_text()))
    assert [certificate_for(tmp_path, "192.168.1.20").is_new for _ in range(2)] == [True, False]


@pytest.mark.parametrize(("age", "is_kept"), [(350, True), (360, False), (-30, False)])
def test_one_that_would_end_during_an_event_or_has_not_begun_is_passed_over(tmp_path, monkeypatch, age, is_kept):
    monkeypatch.setattr(certificates, "_CLOCK_ERROR", timedelta(days=age))
    first = certificate_for(tmp_path, "192.168.1.20")
    assert (certificate_for(tmp_path, "192.168.1.20").root == first.root) == is_kept
