"""With no broadcast or multicast of its own, as on iOS, a device finds rooms through DNS-SD."""

import select
import signal
import socket
import struct

from avahi import Avahi
from network import DISCOVERY
from program import until
from support import PLAIN, Lan, LanTest


def announcement(name):
    """An mDNS answer that names one service of Conquer's kind."""

    def spell(*labels):
        return b"".join(bytes([len(label)]) + label.encode() for label in (*labels, "_conquer", "_udp", "local", ""))

    header = struct.pack("!6H", 0, 0x8400, 0, 1, 0, 0)
    return header + spell() + struct.pack("!HHIH", 12, 1, 4500, len(spell(name))) + spell(name)


class DnsSd(LanTest):
    def setUp(self):
        super().setUp()
        for device in (self.h1, self.h2):
            device.drop_arriving(DISCOVERY)

    def start_avahi(self):
        return [Avahi(device, self.folder) for device in (self.h1, self.h2)]

    def assert_only_a_room_on_the_same_device_is_found(self):
        own = self.host(self.h2, name="Own")
        self.look_for_only(self.h2, expecting=["Own"])
        own.send_signal(signal.SIGINT)
        own.exit_status()

    @Lan(needs_avahi=True)
    def test_it_is_silent_without_the_service_and_takes_it_up_when_it_starts(self):
        ann = self.host(self.h1)
        self.assert_only_a_room_on_the_same_device_is_found()
        self.start_avahi()
        (room,) = self.look(self.h2, expecting=["Ann"])
        ben = self.join(self.h2, room["invite"])
        self.wait_for_play(ann, ben)
        self.assert_duel_goes_on(ann, ben)
        self.assertEqual(ann.errors(), "")

    @Lan(needs_avahi=True)
    def test_two_who_ask_for_a_quick_match_meet(self):
        self.start_avahi()
        pair = [self.start(device, "match", "dots", *PLAIN) for device in (self.h1, self.h2)]
        self.wait_for_play(*pair)

    @Lan(needs_avahi=True)
    def test_a_room_is_found_again_after_the_service_has_restarted(self):
        services = self.start_avahi()
        self.host(self.h1)
        self.look(self.h2, expecting=["Ann"])
        for service in services:
            service.stop()
        self.assert_only_a_room_on_the_same_device_is_found()
        for service in services:
            service.start()
        self.look(self.h2, expecting=["Ann"])

    @Lan(needs_avahi=True)
    def test_a_room_calls_64_seekers_and_no_more(self):
        Avahi(self.h1, self.folder)
        self.host(self.h1)
        with self.h2.entered():
            herald, *seekers = (self.enterContext(socket.socket(type=socket.SOCK_DGRAM)) for _ in range(66))
        herald.bind((self.h2.address, 5353))
        herald.setsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_TTL, 255)
        calls = dict.fromkeys(seekers, 0)
        for seeker in seekers:
            seeker.bind((self.h2.address, 0))

        def called_thrice():
            for seeker in seekers:
                if not calls[seeker]:
                    herald.sendto(announcement("Seeker %s:%d" % seeker.getsockname()), ("224.0.0.251", 5353))
            for seeker in select.select(seekers, [], [], 0)[0]:
                calls[seeker] += bool(seeker.recv(2048))
            return sum(count >= 3 for count in calls.values()) >= 64

        until(called_thrice, "the room to call")
        self.assertEqual(list(calls.values()).count(0), 1)

    @Lan(needs_avahi=True)
    def test_a_service_that_hangs_holds_up_no_match(self):
        first, _ = self.start_avahi()
        first.send_signal(signal.SIGSTOP)
        ann, ben = self.duel()
        self.assert_duel_goes_on(ann, ben)
        ann.type("quit")
        self.assertEqual(ann.exit_status(), 0)
