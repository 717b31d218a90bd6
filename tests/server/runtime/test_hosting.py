"""Who can reach the server. A second loopback address stands in for the local network."""

import socket
from unittest.mock import Mock

import httpx
import psutil
import pytest

from kami.server.runtime import addresses
from kami.server.runtime.addresses import public_origin
from kami.server.runtime.hosting import Hosting
from kami.server.runtime.process import greeting
from kami.words import BadInput
from tests.server.live_server import client_of, live_server
from tests.server.seats import answered, new_game, refused

NETWORK = "127.0.0.2"


@pytest.fixture
def network(monkeypatch):
    try:
        socket.create_server((NETWORK, 0)).close()
    except OSError:
        pytest.skip("this system has only one loopback address")
    monkeypatch.setattr(addresses, "network_addresses", lambda: [NETWORK])


def change(server, **body):
    return server.client.post("/api/hosting", json=body, headers=server.as_owner)


def links(player):
    return [link["url"] for link in answered(player.get("/invitation"))["links"]]


def test_a_loopback_address_is_never_offered(server):
    hosting = answered(server.client.get("/api/hosting"))
    assert (hosting["reach"], hosting["switch"], hosting["owner"]) == ("computer", False, False)
    assert links(new_game(server)) == []
    assert not any(addresses.means_this_computer(host) for host in addresses.network_addresses())


def test_only_an_owner_changes_who_can_reach_the_server(server):
    seat = {"Authorization": f"Bearer {new_game(server).token}"}
    for headers, status in (({}, 401), (seat, 403)):
        answer = server.client.post("/api/hosting", json={"switch": False}, headers=headers)
        assert refused(answer) == (status, "server.owners_only")


def test_the_switch_lets_the_network_in_until_it_is_turned_off(network, tmp_path):
    with live_server(tmp_path) as server:
        assert answered(change(server, switch=True))["reach"] == "network"
    with live_server(tmp_path) as server:
        (address,) = answered(server.client.get("/api/hosting"))["addresses"]
        player = new_game(server)
        assert links(player) == [f"{address}/#/game/{player.id}"]
        with client_of(address) as friend:
            assert friend.post(f"/api/games/{player.id}/join").status_code == 200
            assert answered(change(server, switch=False))["addresses"] == []
            with pytest.raises(httpx.TransportError):
                friend.get("/api/health")
            change(server, switch=True)
            assert friend.get("/api/health").status_code == 200


def test_the_switch_says_when_there_is_no_network(tmp_path, monkeypatch):
    monkeypatch.setattr(addresses, "network_addresses", list)
    with live_server(tmp_path) as server:
        assert refused(change(server, switch=True)) == (409, "server.hosting.no_network")


def test_a_server_on_every_address_prints_the_local_networks(network, server):
    hosting = Hosting(server.services.database, "0.0.0.0", 8470, None)
    printed = greeting(hosting, "KEY", server.services.folder)
    assert "http://127.0.0.1:8470/#owner=KEY" in printed
    assert f"can open http://{NETWORK}:8470\n" in printed
    assert hosting.switch is None


def test_a_public_address_makes_the_links_and_is_answered_to(own_server):
    visitor = {"Host": "kami.example.org", "Origin": "https://kami.example.org"}
    assert own_server.client.get("/", headers=visitor).status_code == 403
    assert answered(change(own_server, public_url=" Kami.Example.org/ "))["reach"] == "internet"
    player = new_game(own_server, visitor)
    (link,) = answered(player.get("/invitation"))["links"]
    assert link["url"] == f"https://kami.example.org/#/game/{player.id}"
    assert link["qr"].startswith("data:image/svg+xml")
    assert change(own_server, public_url="http://localhost:80").status_code == 400
    assert answered(change(own_server, public_url=None))["reach"] == "computer"


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        ("https://a.example:443/", "https://a.example"),
        ("HTTP://a.example:8470", "http://a.example:8470"),
        ("http://[2001:db8::1]:81", "http://[2001:db8::1]:81"),
        ("peão.example", "https://xn--peo-nla.example"),
    ],
)
def test_a_typed_address_reads_as_a_browser_would_send_it(typed, origin):
    assert public_origin(typed) == origin


@pytest.mark.parametrize(
    "typed", ["javascript:alert(1)", "https://a.example/kami", "ftp://a", "https://", "a b", "a:x"]
)
def test_what_is_no_sites_address_is_refused(typed):
    with pytest.raises(BadInput, match="not a site's address"):
        public_origin(typed)


def test_a_new_owner_ends_the_old_links(tmp_path):
    with live_server(tmp_path) as first:
        pass
    with live_server(tmp_path, new_owner=True) as second:
        for server, owns in ((first, False), (second, True)):
            hosting = answered(second.client.get("/api/hosting", headers=server.as_owner))
            assert hosting["owner"] is owns


def test_a_saved_address_is_offered_after_a_restart_only_once_it_works(network, tmp_path):
    with live_server(tmp_path) as server:
        change(server, switch=True, public_url="https://tunnel.example")
    with live_server(tmp_path) as server:
        player = new_game(server)
        (wifi,) = links(player)
        assert NETWORK in wifi
        server.client.get("/api/health", headers={"Host": "tunnel.example"})
        assert links(player) == [f"https://tunnel.example/#/game/{player.id}", wifi]
        private = answered(player.get("/invitation?private=true"))["links"][1]
        assert private["url"] == f"{wifi}?seat={player.token}"


@pytest.mark.parametrize("route", ["Wi-Fi", "10.0.0.7"])
def test_the_default_routes_address_comes_first_and_a_virtual_machines_never(monkeypatch, route):
    interfaces = {
        "Ethernet 2": "192.168.56.1",
        "VMware Network Adapter VMnet8": "192.168.80.1",
        "vboxnet0": "192.168.57.1",
        "Wi-Fi": "10.0.0.7",
    }
    found = {name: [Mock(family=socket.AF_INET, address=ip)] for name, ip in interfaces.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: found)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: dict.fromkeys(found, Mock(isup=True)))
    monkeypatch.setattr(addresses, "_default_route", lambda: route)
    assert addresses.network_addresses() == ["10.0.0.7", "192.168.56.1"]


def test_the_default_route_is_read_from_linuxs_table(monkeypatch, tmp_path):
    (tmp_path / "route").write_text(
        "Iface Destination Gateway Flags RefCnt Use Metric Mask\n"
        "eth1 0038A8C0 00000000 0001 0 0 0 00FFFFFF\n"
        "wlan0 00000000 0100000A 0003 0 0 600 00000000\n"
        "eth0 00000000 0101A8C0 0003 0 0 100 00000000\n"
    )
    monkeypatch.setattr(addresses, "_ROUTES", tmp_path / "route")
    assert addresses._default_route() == "eth0"
