"""The hosts of tests/rigs/lan, and what a test can do to their network."""

import contextlib
import ctypes
import os
import socket
import subprocess
import time
from collections.abc import Iterator

PORT = 27460
BROADCAST = "192.0.2.255"
GROUP = "224.0.0.183"
DISCOVERY = "udp dport { 27461, 27462 }"
_CLONE_NEWNET = 0x40000000


def _enter(namespace: int) -> None:
    if ctypes.CDLL(None, use_errno=True).setns(namespace, _CLONE_NEWNET) != 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))


class Device:
    """Host `number` of the rig."""

    def __init__(self, number: int) -> None:
        self.name = f"h{number}"
        self.address = f"192.0.2.{number}"
        self._cable = f"port{number}"
        # Its own system bus, where nothing listens unless a test starts it.
        self.bus = f"unix:path=/run/bus-{self.name}"

    def command(self, *words: str) -> list[str]:
        return ["ip", "netns", "exec", self.name, "env", f"DBUS_SYSTEM_BUS_ADDRESS={self.bus}", *words]

    @contextlib.contextmanager
    def entered(self) -> Iterator[None]:
        """Sockets and threads that are made meanwhile belong to this device for good."""
        with open("/proc/thread-self/ns/net") as home, open(f"/run/netns/{self.name}") as there:
            _enter(there.fileno())
            try:
                yield
            finally:
                _enter(home.fileno())

    def udp(self, port: int = 0) -> socket.socket:
        """A socket that shares its port with nobody."""
        with self.entered():
            made = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        made.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, 1)
        made.bind(("", port))
        return made

    def ip(self, *lines: str) -> None:
        batch = ["ip", "-n", self.name, "-batch", "-"]
        subprocess.run(batch, input="\n".join(lines) + "\n", text=True, check=True)

    def drop_arriving(self, match: str) -> None:
        """Silently drops what comes from the LAN and fits an nftables `match`."""
        self._nft(
            "table inet wall { chain input { type filter hook input priority 0; "
            f'iifname "eth0" {match} drop; }}; }}'
        )

    def drop_nothing(self) -> None:
        self._nft("delete table inet wall")

    def cut(self) -> None:
        """Nothing gets in or out, though the interface stays up, as on a Wi-Fi out of reach."""
        subprocess.run(["ip", "link", "set", self._cable, "nomaster"], check=True)

    def mend(self) -> None:
        subprocess.run(["ip", "link", "set", self._cable, "master", "lan0"], check=True)

    def move_to(self, address: str) -> None:
        self.ip("address flush dev eth0", f"address add {address}/24 broadcast + dev eth0")
        self.address = address

    def cable_to(self, other: "Device", own_address: str, other_address: str) -> None:
        """Adds a second network between the two, as eth1 on each. Addresses have their prefixes."""
        self.ip(f"link add eth1 type veth peer name eth1 netns {other.name}")
        for device, address in ((self, own_address), (other, other_address)):
            device.ip(f"address add {address} broadcast + dev eth1", "link set eth1 up")
        # The kernel reports a cable's carrier up to a second late.
        for device in (self, other):
            show = ["ip", "-n", device.name, "-brief", "link", "show", "eth1"]
            while " UP " not in subprocess.check_output(show, text=True):
                time.sleep(0.02)

    def forward(self) -> None:
        """Makes it a router between its networks."""
        subprocess.run(self.command("sh", "-c", "echo 1 > /proc/sys/net/ipv4/ip_forward"), check=True)

    def forward_port(self, port: int, inner: str) -> None:
        """As a home's router does, for TCP that arrives on eth1."""
        self._nft(
            "table ip home { chain arriving { type nat hook prerouting priority -100; "
            f'iifname "eth1" tcp dport {port} dnat to {inner}; }}; }}'
        )

    def _nft(self, rules: str) -> None:
        subprocess.run(self.command("nft", "-f", "-"), input=rules + "\n", text=True, check=True)
