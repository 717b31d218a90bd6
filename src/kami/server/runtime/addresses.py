"""Network addresses: this computer's own, and those that people type."""

import socket
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

import psutil

from kami.words import BadInput, phrase, quoted

_DEFAULT_PORTS = {"http": 80, "https": 443}
# Containers and virtual machines have networks of their own, where no friend is.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "podman", "lxc", "lxd")


def network_addresses() -> list[str]:
    """This computer's IPv4 addresses that another may reach, a home network's first."""
    links = psutil.net_if_stats()
    found = {
        IPv4Address(address.address)
        for name, addresses in psutil.net_if_addrs().items()
        if name in links and links[name].isup and not name.lower().startswith(_VIRTUAL)
        for address in addresses
        if address.family == socket.AF_INET
    }
    usable = [ip for ip in found if not (ip.is_loopback or ip.is_link_local)]
    usable.sort(key=lambda ip: (not str(ip).startswith("192.168."), not ip.is_private, ip))
    return [str(ip) for ip in usable]


def as_ip(host: str) -> IPv4Address | IPv6Address | None:
    with suppress(ValueError):
        return ip_address(host)
    return None


def host_of(url: str) -> str:
    """The name in a URL, or nothing if it is malformed."""
    with suppress(ValueError):
        return (urlsplit(url).hostname or "").removesuffix(".")
    return ""


def means_everywhere(host: str) -> bool:
    ip = as_ip(host)
    return ip is not None and ip.is_unspecified


def means_this_computer(host: str) -> bool:
    ip = as_ip(host)
    if ip is None:
        return host.rpartition(".")[2] == "localhost"
    return ip.is_loopback or ip.is_unspecified


def url_of(host: str, port: int | None, scheme: str = "http") -> str:
    name = f"[{host}]" if ":" in host else host
    return f"{scheme}://{name}" + ("" if port in (None, _DEFAULT_PORTS[scheme]) else f":{port}")


def public_origin(typed: str) -> str:
    """A typed address as a browser's Origin header would give it. With no scheme it is https."""
    text = typed.strip()
    with suppress(ValueError):
        parts = urlsplit(text if "://" in text else f"https://{text}")
        host = (parts.hostname or "").encode("idna").decode()
        bare = parts.path in ("", "/") and not (parts.query or parts.fragment or parts.username)
        named = as_ip(host) or host.replace("-", "").replace("_", "").replace(".", "").isalnum()
        if parts.scheme in _DEFAULT_PORTS and bare and named:
            return url_of(host, parts.port, parts.scheme)
    raise BadInput(phrase("server.hosting.bad_url", url=quoted(typed, 80)))
