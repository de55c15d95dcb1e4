"""Which of a laptop's addresses goes in the QR code."""

import io

import ifaddr
import pytest
import segno
from click.testing import CliRunner
from trierarch.cli import trierarch
from trierarch.server.adapters import Kind, lan_addresses

from tests.fleets import setup
from tests.laptops import ON_WINDOWS, Laptop, as_ifaddr_gives


def unix(name, ip):
    return name, name, ip


OUT_OF_REACH = [
    *ON_WINDOWS[1:3],
    ("vEthernet (Default Switch)", "Hyper-V Virtual Ethernet Adapter", "192.168.112.1"),
    ("vEthernet (WSL (Hyper-V firewall))", "Hyper-V Virtual Ethernet Adapter #3", "192.168.80.1"),
    ("VMware Network Adapter VMnet8", "VMware Virtual Ethernet Adapter for VMnet8", "192.168.17.1"),
    ("Ethernet 3", "Cisco AnyConnect Secure Mobility Client Virtual Miniport Adapter", "192.168.9.14"),
    ("LAN-Verbindung", "TAP-Windows Adapter V9", "10.8.0.6"),
    ("Office", "WireGuard Tunnel", "10.6.0.2"),
    ("NordLynx", "NordLynx Tunnel", "10.5.0.2"),
    ("Hamachi", "LogMeIn Hamachi Virtual Ethernet Adapter", "25.3.4.5"),
    ("Ethernet", "Realtek PCIe GbE Family Controller", "169.254.7.9"),
    ("Local Area Connection* 1", "Microsoft Wi-Fi Direct Virtual Adapter", "169.254.80.2"),
    unix("bridge100", "192.168.64.1"),
    unix("utun4", "100.101.5.6"),
    unix("vmnet8", "192.168.33.1"),
    unix("vnic0", "10.211.55.2"),
    unix("ppp0", "192.168.5.20"),
    unix("docker0", "172.17.0.1"),
    unix("virbr0", "192.168.122.1"),
    unix("wg0", "10.9.0.3"),
    unix("tailscale0", "100.64.0.9"),
]
WI_FI = [
    ON_WINDOWS[0],
    ("WLAN", "Qualcomm QCA9377", "172.20.10.2"),
    unix("en0", "10.0.1.8"),
    unix("wlp3s0", "10.0.1.9"),
]
CABLES = [("Ethernet", "Realtek USB GbE Family Controller", "192.168.1.8"), unix("enp0s31f6", "10.1.1.8")]
SHARED = [
    ("Local Area Connection* 2", "Microsoft Wi-Fi Direct Virtual Adapter #2", "192.168.137.1"),
    ("vEthernet (External)", "Hyper-V Virtual Ethernet Adapter #4", "10.20.3.41"),
    unix("bridge100", "192.168.2.1"),
]


@pytest.fixture
def fit(monkeypatch):
    return lambda *adapters: monkeypatch.setattr(ifaddr, "get_adapters", lambda: as_ifaddr_gives(adapters))


@pytest.mark.parametrize("real", WI_FI + CABLES + SHARED, ids=lambda adapter: adapter[0])
def test_an_address_that_phones_can_reach_comes_first_and_the_others_follow(fit, real):
    fit(*OUT_OF_REACH, real)
    first, *others = lan_addresses()
    assert (first.adapter, first.ip) == (real[0], real[2])
    assert {each.ip for each in others if each.kind >= Kind.UNCONNECTED} == {ip for *_, ip in OUT_OF_REACH}


def test_wi_fi_comes_before_a_cable_and_a_lent_address_before_the_head_of_an_unknown_network(fit):
    fit(SHARED[0], unix("novel0", "192.168.7.1"), CABLES[1], WI_FI[0])
    assert [each.ip for each in lan_addresses()] == ["10.20.3.41", "10.1.1.8", "192.168.7.1", "192.168.137.1"]


def drawn(text):
    code = io.StringIO()
    segno.make(text, micro=False).terminal(code, border=2, compact=True)
    return code.getvalue()


def test_the_terminal_has_a_code_for_the_wi_fi_and_offers_the_others(start_server, tmp_path):
    server = Laptop(tmp_path, ON_WINDOWS).serve(start_server)
    wi_fi, virtual_box, wsl = (f"http://{ip}:{server.port}" for *_, ip in ON_WINDOWS[:3])
    assert f"{drawn(wi_fi)}\nTrierarch is at {wi_fi} (Wi-Fi)\n" in server.output
    assert f"  {virtual_box} (Ethernet 2, a virtual network or VPN)\n  {wsl} (vEthernet (WSL)," in server.output
    assert "does not seem to be on a network" not in server.output
    assert server.request("GET", "/server").json()["addresses"] == [wi_fi, virtual_box, wsl]


def test_a_laptop_with_only_virtual_adapters_is_told_to_join_the_wi_fi(start_server, tmp_path):
    assert "does not seem to be on a network" in Laptop(tmp_path, ON_WINDOWS[1:]).serve(start_server).output


def test_the_referees_way_back_in_is_by_the_wi_fi_too(server, battle_on, fit):
    referee = battle_on(server, setup())
    code = next(each["code"] for each in referee.invites() if each["role"] == "referee")
    fit(*reversed(ON_WINDOWS))
    shown = CliRunner().invoke(trierarch, ["rejoin", referee.id, "--database", server.database]).output
    assert drawn(f"http://10.20.3.41:8000/#/join/{code}") in shown
    assert f"or http://192.168.56.1:8000/#/join/{code}" in shown
