"""This machine's address on its own network. The system is asked, and no packet is sent."""

import os
import socket
import struct
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from ipaddress import IPv4Address

from assistant.errors import SquireError

_VARIABLE = "SQUIRE_ADDRESS"
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "tun", "utun", "wg")
_GET_ADDRESS = 0x8915 if sys.platform == "linux" else 0xC0206921  # SIOCGIFADDR


def on_the_network() -> str:
    if not (named := os.environ.get(_VARIABLE)):
        return likeliest(_interfaces())
    with suppress(ValueError):
        if not (address := IPv4Address(named)).is_unspecified:
            return str(address)
    raise SquireError(f"{_VARIABLE} must be one of this machine's addresses, such as 192.168.1.20.")


def likeliest(interfaces: Iterable[tuple[str, str]]) -> str:
    """Of names and addresses, the one that a phone in the room would reach. Never a public one."""
    found = [(name, IPv4Address(address)) for name, address in interfaces]
    ranked = [
        (name.startswith(_VIRTUAL), ip.is_link_local, not str(ip).startswith("192.168."), ip)
        for name, ip in found
        if ip.is_private and not (ip.is_loopback or ip.is_unspecified)
    ]
    if not ranked:
        raise SquireError(
            "This machine is on no private network. Join the players' Wi-Fi or a phone's hotspot, "
            f"or set {_VARIABLE} to the address to listen on."
        )
    return str(min(ranked)[-1])


def _interfaces() -> Iterator[tuple[str, str]]:
    if sys.platform == "win32":  # which answers for its own name from its list of adapters
        with suppress(OSError):
            yield from (("", own) for own in socket.gethostbyname_ex(socket.gethostname())[2])
        return
    import fcntl

    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as handle:
        for _, name in socket.if_nameindex():
            with suppress(OSError):  # it has no address
                answer = fcntl.ioctl(handle, _GET_ADDRESS, struct.pack("256s", name.encode()))
                yield name, socket.inet_ntoa(answer[20:24])
