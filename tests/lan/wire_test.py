"""What travels is unreadable, cannot be tampered with, and arrives whatever the network drops."""

import random
import select

from mocks import Relay
from network import PORT
from other_client import ACT, DISCOVERY_PORTS, LINK
from program import until
from support import Lan, LanTest


class Secrecy(LanTest):
    def duel_through_relay(self, host="Ann", guest="Ben", options=()):
        ann = self.host(self.h1, *options, name=host)
        relay = Relay(self.h3, self.h1)
        # A guest that has to dial again would otherwise find the direct way to its host.
        self.h2.drop_arriving(f"ip saddr {self.h1.address}")
        ben = self.join(self.h2, self.h3.address, *options, name=guest)
        self.wait_for_play(ann, ben)
        until(lambda: min(map(len, (relay.datagrams_to_host, relay.datagrams_to_guest))) > 3, "UDP")
        return ann, ben, relay

    @Lan(hosts=3)
    def test_names_and_the_code_cannot_be_read_on_either_lane(self):
        secrets = ("annabelle", "benedict", "marmalade")
        ann, ben, relay = self.duel_through_relay(*secrets[:2], ("--code", secrets[2]))
        ben.do("react hello")
        self.assert_duel_goes_on(ann, ben)
        self.assertGreaterEqual(len(relay.streams), 2)
        wire = b"".join([*relay.streams.values(), *relay.datagrams_to_host])
        wire += b"".join(relay.datagrams_to_guest)
        for word in (*secrets, "hello", "powerups"):
            for encoding in ("utf-8", "utf-16-le", "utf-16-be"):
                self.assertNotIn(word.encode(encoding), wire.lower())

    @Lan(hosts=3)
    def test_forged_replayed_and_garbage_datagrams_change_nothing_and_close_nothing(self):
        ann, ben, relay = self.duel_through_relay()
        for _ in range(3):
            self.move(ben, ann)
        before = ann.state()
        chance = random.Random(1)

        def spoiled(real):
            for datagram in real[-40:]:
                altered = bytearray(datagram)
                altered[chance.randrange(len(altered))] ^= 1 << chance.randrange(8)
                far_ahead = datagram[:4] + b"\xff\xff\xff\xf0" + datagram[8:]
                cut = datagram[: chance.randrange(len(datagram))]
                yield from (datagram, bytes(altered), far_ahead, cut)
            yield from (chance.randbytes(size) for size in (0, 1, 7, 8, 24, 1200, 9000))

        stranger = self.enterContext(self.h3.udp())
        to_host, to_guest = list(relay.datagrams_to_host), list(relay.datagrams_to_guest)
        for count, datagram in enumerate([*spoiled(to_host), *to_guest[-20:]]):
            stranger.sendto(datagram, (self.h1.address, PORT))
            stranger.sendto(b"CNQD" + datagram, (self.h1.address, DISCOVERY_PORTS[0]))
            if count % 20 == 0:
                ann.state()  # Lets the host keep up, so that it is not the kernel that drops them.
        for datagram in [*spoiled(to_guest), *to_host[-20:]]:
            relay.send_to_guest(datagram)

        for player in (ann, ben):
            self.assertEqual(player.state() | {"tick": 0}, before | {"tick": 0})
        heard = len(relay.datagrams_to_guest)
        until(lambda: len(relay.datagrams_to_guest) > heard + 3, "the lane to go on")
        self.assertEqual(self.assert_duel_goes_on(ann, ben)["scores"], [2, 8])
        self.assertEqual(relay.connections, 1)
        self.assertEqual(select.select([stranger], [], [], 0)[0], [], "The host replied.")

    def test_nobody_can_act_for_another_seat(self):
        ann = self.host(self.h1)
        for hello in ({2: ["Ben"]}, {5: "Watcher"}):
            guest = self.other_client(self.h2, ann, hello)
            guest.wait(lambda: guest.dots.rows)
            answer = guest.ask({ACT: {1: {LINK: {1: guest.dots.pairs()[0]}}}}, seat=0)
            self.assertIsNotNone(answer.get(2))
        self.assertEqual(ann.state()["scores"], [0, 0])


class BadNetworks(LanTest):
    def test_a_duel_is_played_with_udp_blocked(self):
        for device in (self.h1, self.h2):
            device.drop_arriving("meta l4proto udp")
        self.assert_duel_goes_on(*self.duel())
