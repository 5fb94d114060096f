"""Stand-ins on the test's own LAN: a room that only advertises, and a relay that keeps copies."""

import contextlib
import os
import select
import socket
import threading
import time

from network import BROADCAST, PORT, Device
from other_client import ADVERT, DISCOVERY_PORTS, Record, discovery_datagram, key_text


def advertise(device: Device, name: str, changes: Record | None = None) -> None:
    """Announces a waiting Dots room until the test ends."""
    advert = {1: key_text(os.urandom(32)), 2: PORT, 3: 1, 4: name, 5: "dots", 6: 1, 7: 1, 8: 1}
    datagram = discovery_datagram(ADVERT, advert | {11: True} | (changes or {}))
    sender = device.udp()

    def repeat() -> None:
        while True:
            for port in DISCOVERY_PORTS:
                sender.sendto(datagram, (BROADCAST, port))
            time.sleep(0.5)

    threading.Thread(target=repeat, daemon=True).start()


class Relay:
    """Passes both lanes between a guest who dials `device` and the room on `host`."""

    def __init__(self, device: Device, host: Device) -> None:
        self.connections = 0
        self._guest_ends: list[socket.socket] = []
        self.streams: dict[socket.socket, bytes] = {}
        self.datagrams_to_host: list[bytes] = []
        self.datagrams_to_guest: list[bytes] = []
        self._room = (host.address, PORT)
        self._guest = None
        self._partners: dict[socket.socket, socket.socket] = {}
        self._front, self._back = device.udp(PORT), device.udp()
        with device.entered():
            self._listener = socket.create_server(("", PORT))
            threading.Thread(target=self._serve, daemon=True).start()

    def send_to_guest(self, datagram: bytes) -> None:
        self._front.sendto(datagram, self._guest)

    def break_connections(self) -> None:
        """Both ends find their TCP connection closed."""
        for guest in list(self._guest_ends):
            with contextlib.suppress(OSError):
                guest.shutdown(socket.SHUT_RDWR)

    def _serve(self) -> None:
        while True:
            sockets = [self._listener, self._front, self._back, *self._partners]
            for ready in select.select(sockets, [], [])[0]:
                if ready is self._listener:
                    guest, room = self._listener.accept()[0], socket.create_connection(self._room)
                    self._partners |= {guest: room, room: guest}
                    self._guest_ends.append(guest)
                    self.connections += 1
                elif ready is self._front:
                    datagram, self._guest = ready.recvfrom(2048)
                    self._back.sendto(datagram, self._room)
                    self.datagrams_to_host.append(datagram)
                elif ready is self._back:
                    datagram = ready.recv(2048)
                    self.send_to_guest(datagram)
                    self.datagrams_to_guest.append(datagram)
                elif ready in self._partners:
                    self._pass_on(ready)

    def _pass_on(self, source: socket.socket) -> None:
        try:
            if data := source.recv(65536):
                self.streams[source] = self.streams.get(source, b"") + data
                self._partners[source].sendall(data)
                return
        except ConnectionError:
            pass
        self._partners.pop(self._partners[source]).close()
        self._partners.pop(source).close()
