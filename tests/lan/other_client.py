#!/usr/bin/python3
"""A client that shares no code with Conquer, written from docs/protocol.md to show that the page
is enough. It finds a room, joins it, plays Dots to the end, and rejoins if its connection is lost.

    other_client.py [--lane] (BROADCAST-ADDRESS | INVITE)
"""

import argparse
import base64
import contextlib
import secrets
import select
import socket
import struct
import threading
import time
from dataclasses import dataclass
from typing import Any
from urllib.parse import parse_qs, urlsplit

import cbor2
from dissononce.cipher.chachapoly import ChaChaPolyCipher
from dissononce.dh.x25519.x25519 import X25519DH
from dissononce.exceptions.decrypt import DecryptFailedException
from dissononce.hash.sha256 import SHA256Hash
from dissononce.processing.handshakepatterns.interactive.NX import NXHandshakePattern
from dissononce.processing.impl.cipherstate import CipherState
from dissononce.processing.impl.handshakestate import HandshakeState
from dissononce.processing.impl.symmetricstate import SymmetricState

Record = dict[int, Any]
Address = tuple[str, int]

DISCOVERY_PORTS = (27461, 27462)
QUERY, ADVERT = 1, 2
NUMBERED, ACK, PING, PONG, BATCH, ASIDE = 1, 3, 4, 5, 6, 7
HELLO, REQUEST, GOODBYE, NEWS = 1, 2, 5, 6
ACT, SYNC = 1, 4
ENDED, LINK, DEALT, CLEARED, REFILLED, SHUFFLED = 3, 5, 10, 15, 16, 18
PLAYING = 2
TOO_SLOW = 3
HEADER = struct.Struct(">BII")
CONTINUED = 65519
PATIENCE = 120


class Refused(Exception):
    """The handshake did not lead to the room. The host's refusal is (why, its version)."""


@dataclass(frozen=True)
class Invite:
    address: Address
    key: str

    @staticmethod
    def read(text: str) -> "Invite":
        parts = urlsplit(text)
        return Invite((parts.hostname, parts.port), parse_qs(parts.query)["key"][0])


def key_text(key: bytes) -> str:
    return base64.urlsafe_b64encode(key).decode().rstrip("=")


def discovery_datagram(kind: int, record: Record) -> bytes:
    return b"CNQD" + cbor2.dumps({kind: record})


def query(size: int = 400) -> bytes:
    tries = (discovery_datagram(QUERY, {1: " " * padding}) for padding in range(size))
    return next(datagram for datagram in tries if len(datagram) >= size)


def read_advert(datagram: bytes) -> Record | None:
    return cbor2.loads(datagram[4:]).get(ADVERT) if datagram.startswith(b"CNQD") else None


def find(broadcast: str) -> Invite:
    """The first room that answers."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as asker:
        asker.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, 1)
        for _ in range(PATIENCE):
            for port in DISCOVERY_PORTS:
                asker.sendto(query(), (broadcast, port))
            if select.select([asker], [], [], 1)[0]:
                datagram, (source, _) = asker.recvfrom(2048)
                if advert := read_advert(datagram):
                    return Invite((source, advert[2]), advert[1])
    raise TimeoutError("No room answered.")


class Stream:
    """The handshake, and then packets over TCP."""

    def __init__(self, invite: Invite, version: int = 1) -> None:
        self.socket = socket.create_connection(invite.address, PATIENCE)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        try:
            self._prepare(invite)
            self._shake_hands(b"CNQR" + bytes([version]), invite.key)
        except Exception:
            self.socket.close()
            raise

    def _prepare(self, invite: Invite) -> None:
        """For a stream that has something to do before the handshake."""

    def _shake_hands(self, prologue: bytes, key: str) -> None:
        symmetric = SymmetricState(CipherState(ChaChaPolyCipher()), SHA256Hash())
        noise = HandshakeState(symmetric, X25519DH())
        noise.initialize(NXHandshakePattern(), True, prologue)
        first, offer = bytearray(), bytearray()
        noise.write_message(b"", first)
        self._write_frame(prologue + first)
        reply = self._read_frame()
        if reply[0] != 0:
            raise Refused(reply[0], reply[1])
        self._sealer, self._opener = noise.read_message(reply[1:], offer)
        self.lane_offer = bytes(offer)
        if key_text(noise.rs.data) != key:
            raise Refused("That is another room.")

    def _write_frame(self, frame: bytes) -> None:
        self.socket.sendall(struct.pack(">I", len(frame)) + frame)

    def _read(self, size: int) -> bytes:
        data = b""
        while len(data) < size:
            if not (more := self.socket.recv(size - len(data))):
                raise ConnectionError("The host closed the connection.")
            data += more
        return data

    def _read_frame(self) -> bytes:
        return self._read(int.from_bytes(self._read(4), "big"))

    def send(self, packet: bytes) -> None:
        self._write_frame(self._sealer.encrypt_with_ad(b"", packet))

    def receive(self) -> bytes:
        piece = self._opener.decrypt_with_ad(b"", self._read_frame())
        return piece + self.receive() if len(piece) == CONTINUED else piece


class Lane:
    """Packets over UDP."""

    def __init__(self, stream: Stream) -> None:
        offer = stream.lane_offer
        self._number, self._sealing_key, self._opening_key = offer[:4], offer[4:36], offer[36:68]
        self._cipher = ChaChaPolyCipher()
        self._counter = 0
        self._seen: set[int] = set()
        self.socket = socket.socket(stream.socket.family, socket.SOCK_DGRAM)
        self.socket.connect(stream.socket.getpeername())

    def send(self, packet: bytes) -> None:
        sealed = self._cipher.encrypt(self._sealing_key, self._counter, b"", packet)
        self.socket.send(self._number + struct.pack(">I", self._counter) + sealed)
        self._counter += 1

    def receive(self) -> bytes | None:
        datagram = self.socket.recv(2048)
        counter = int.from_bytes(datagram[4:8], "big")
        if counter in self._seen or counter + 64 <= max(self._seen, default=0):
            return None
        try:
            packet = self._cipher.decrypt(self._opening_key, counter, b"", datagram[8:])
        except DecryptFailedException:
            return None
        self._seen = {seen for seen in self._seen if seen + 64 > counter} | {counter}
        return packet


class Dots:
    """The colours on the board and the scores, kept up from events."""

    def __init__(self) -> None:
        self.rows: list[list[int | None]] = []
        self.scores: dict[int, int] = {}
        self.ending: Record | None = None

    def restore(self, snapshot: Record) -> None:
        self._lay(snapshot.get(3, {}))
        self.scores = {seat: hand.get(1, 0) for seat, hand in enumerate(snapshot.get(4, []))}

    def apply(self, event: Record) -> None:
        ((kind, fields),) = event.items()
        if kind in (DEALT, SHUFFLED):
            self._lay(fields[4 if kind == DEALT else 1])
        elif kind == CLEARED:
            self.scores[fields.get(1, 0)] = fields[4]
            for x, y in sorted(fields[2], key=lambda cell: cell[1]):
                for row in range(y, -1, -1):
                    self.rows[row][x] = self.rows[row - 1][x] if row else None
        elif kind == REFILLED:
            fresh = (colour for _, colour, *_ in fields[1])
            self.rows = [[next(fresh) if dot is None else dot for dot in row] for row in self.rows]
        elif kind == ENDED:
            self.ending = fields

    def _lay(self, board: Record) -> None:
        width, colours = board.get(1, 0), [dot[1] for dot in board.get(3, [])]
        self.rows = [colours[y * width : (y + 1) * width] for y in range(board.get(2, 0))]

    def pairs(self) -> list[list[list[int]]]:
        return [
            [[x, y], [x + dx, y + dy]]
            for y, row in enumerate(self.rows)
            for x, colour in enumerate(row)
            for dx, dy in ((1, 0), (0, 1))
            if x + dx < len(row) and y + dy < len(self.rows) and self.rows[y + dy][x + dx] == colour
        ]


class Guest:
    """One visit to a room. A thread keeps its connection up, and `changed` guards all that it learns."""

    open_stream = Stream

    def __init__(self, invite: Invite, hello: Record, lane: bool = False) -> None:
        self.changed = threading.Condition()
        self.lobby: Record = {}
        self.dots = Dots()
        self.answers: dict[int, Record] = {}
        self.goodbye: Record | None = None
        self.closed = False
        self.lane_works = False
        self.messages_by_lane = 0
        self._invite, self._wants_lane = invite, lane
        self._hello = {1: secrets.token_urlsafe(24), 6: 1 + secrets.randbelow(500_000_000)} | hello
        self._has_left = False
        self._sent = self._received = self._requests = 0
        self._unacknowledged: dict[int, bytes] = {}
        self._early: dict[int, bytes] = {}
        self._connect()
        threading.Thread(target=self._stay, daemon=True).start()

    def _connect(self) -> None:
        stream = None
        while not stream:
            try:
                stream = self.open_stream(self._invite)
            except Refused as refusal:
                if refusal.args[0] != TOO_SLOW:
                    raise
        with self.changed:
            self._stream, self.lane_works = stream, False
            self._lane = Lane(stream) if self._wants_lane and stream.lane_offer else None
            rejoining = {7: True, 8: True} if self._received else {}
            self.send_packet(ASIDE, 0, cbor2.dumps({HELLO: self._hello | rejoining}))
            self._send_again()

    def send_packet(self, kind: int, number: int, body: bytes = b"", way: Any = None) -> None:
        # A connection that has broken is noticed, and replaced, by the thread that reads from it.
        with self.changed, contextlib.suppress(OSError):
            (way or self._stream).send(HEADER.pack(kind, number, self._received) + body)

    def send(self, message: Record) -> None:
        with self.changed:
            self._sent += 1
            self._unacknowledged[self._sent] = body = cbor2.dumps(message)
            self.send_packet(NUMBERED, self._sent, body, self._lane if self.lane_works else None)

    def wait(self, condition: Any) -> None:
        with self.changed:
            self.changed.wait_for(lambda: condition() or self.closed, PATIENCE)
            if not condition():
                raise ConnectionError(f"The host did not go on. Its goodbye: {self.goodbye}")

    def ask(self, wish: Record, seat: int | None = None) -> Record:
        """Sends a request, and returns its answer."""
        with self.changed:
            self._requests += 1
            request = self._requests
            seat = self.lobby.get(7, [0])[0] if seat is None else seat
            self.send({REQUEST: {1: [seat, request], 2: wish}})
            self.wait(lambda: request in self.answers)
            return self.answers[request]

    def play(self) -> list[Record]:
        """Links pairs until the match ends. Returns the reasons for any moves that were refused."""
        refusals = []
        with self.changed:
            while True:
                self.wait(lambda: self.dots.ending is not None or self._can_move())
                if self.dots.ending is not None:
                    return refusals
                answer = self.ask({ACT: {1: {LINK: {1: secrets.choice(self.dots.pairs())}}}})
                if answer.get(2):
                    refusals.append(answer[2])
                    self.changed.wait(0.1)

    def leave(self) -> None:
        with self.changed:
            self.lane_works, self._has_left = False, True
            self.send({GOODBYE: {}})

    def _can_move(self) -> bool:
        return self.lobby.get(3) == PLAYING and not self.lobby.get(9) and bool(self.dots.pairs())

    def _stay(self) -> None:
        try:
            with contextlib.suppress(ConnectionError):
                self._listen()
                while self.goodbye is None and not self._has_left:
                    self._connect()
                    self._listen()
        finally:
            with self.changed:
                self.closed = True
                self.changed.notify_all()

    def _listen(self) -> None:
        ways = {way.socket: way for way in (self._stream, self._lane) if way}
        next_beat = 0.0
        try:
            while self.goodbye is None:
                if time.monotonic() >= next_beat:
                    next_beat = time.monotonic() + 0.5
                    self._beat()
                for ready in select.select(ways, [], [], max(0, next_beat - time.monotonic()))[0]:
                    if packet := ways[ready].receive():
                        with self.changed:
                            self._take_packet(packet, ways[ready])
                            self.changed.notify_all()
        except ConnectionError:
            pass
        finally:
            with self.changed:
                for each in ways:
                    each.close()

    def _beat(self) -> None:
        with self.changed:
            if self._lane:
                self.send_packet(PING, 0, way=self._lane)
                self._send_again()

    def _send_again(self) -> None:
        for number, body in self._unacknowledged.items():
            self.send_packet(NUMBERED, number, body)

    def _take_packet(self, packet: bytes, way: Stream | Lane) -> None:
        kind, number, acknowledged = HEADER.unpack_from(packet)
        body = packet[HEADER.size :]
        self._unacknowledged = {n: b for n, b in self._unacknowledged.items() if n > acknowledged}
        if kind == PING:
            self.send_packet(PONG, number, way=way)
        elif kind == PONG and way is self._lane:
            self.lane_works = True
        elif kind == ASIDE:
            self._take_message(cbor2.loads(body))
        elif kind == NUMBERED:
            self._take_numbered(number, body, way)
        elif kind == BATCH:
            while body:
                end = 2 + int.from_bytes(body[:2], "big")
                self._take_numbered(number, body[2:end], way)
                number, body = number + 1, body[end:]

    def _take_numbered(self, number: int, body: bytes, way: Stream | Lane) -> None:
        if number > self._received:
            self._early[number] = body
            self.messages_by_lane += way is self._lane
        while self._received + 1 in self._early:
            self._received += 1
            self._take_message(cbor2.loads(self._early.pop(self._received)))
        self.send_packet(ACK, 0, way=way)

    def _take_message(self, message: Record) -> None:
        if GOODBYE in message and message[GOODBYE].get(2) != "retry":
            self.goodbye = message[GOODBYE]
        news = message.get(NEWS, {})
        if (lobby := news.get(1)) is not None:
            if lobby.get(4) != self.lobby.get(4):
                self.dots = Dots()
            self.lobby = lobby
        if (snapshot := news.get(2)) is not None:
            self.dots.restore(snapshot)
        for _, _, event, *_ in news.get(3, []):
            self.dots.apply(event)
        for answer in news.get(6, []):
            self.answers[answer.get(1, 0)] = answer


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("where", help="an invite, or the broadcast address at which to look")
    parser.add_argument("--lane", action="store_true", help="use the UDP lane too")
    options = parser.parse_args()
    invite = Invite.read(options.where) if "://" in options.where else find(options.where)
    guest = Guest(invite, {2: ["Python"], 9: [["dots", 1]]}, options.lane)
    guest.play()
    print(f"Winner: seat {guest.dots.ending.get(1)}. Scores: {guest.dots.scores}")
    guest.leave()
    guest.wait(lambda: guest.closed)


if __name__ == "__main__":
    main()
