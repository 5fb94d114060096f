"""Rooms are found on the networks that people really have."""

import fcntl
import select
import signal
import socket
import struct

from mocks import advertise
from network import BROADCAST, DISCOVERY, GROUP, PORT
from other_client import DISCOVERY_PORTS, Invite, query, read_advert
from program import PATIENCE, until
from support import Lan, LanTest

TUNSETIFF, IFF_TUN = 0x400454CA, 1


class Finding(LanTest):
    def assert_found_and_joined(self, ann):
        (room,) = self.look(self.h2, expecting=["Ann"])
        self.assertEqual(room["address"], f"{self.h1.address}:{ann.wait('hosting')['port']}")
        self.wait_for_play(ann, self.join(self.h2, room["invite"]))

    def add_vpn_and_container_bridge(self, device, vpn_address):
        with device.entered():
            tunnel = self.enterContext(open("/dev/net/tun", "r+b", buffering=0))
            fcntl.ioctl(tunnel, TUNSETIFF, struct.pack("16sH22x", b"tun0", IFF_TUN))
        device.ip(
            f"address add {vpn_address} peer 10.8.0.1 dev tun0",
            "link set tun0 up",
            "route add default dev tun0",
            "link add docker0 up type bridge",
            "address add 172.17.0.1/16 broadcast + dev docker0",
            "link add veth0 up master docker0 type veth peer name veth1",
            "link set veth1 up",
        )

    def test_a_search_ends_by_itself_and_says_that_it_found_nothing(self):
        finder = self.start(self.h2, "find", "--seconds", "0.1")
        self.assertEqual((finder.exit_status(), finder.errors()), (0, ""))
        self.assertIn("No games were found.", finder.wait("notice")["message"])

    def test_a_hotspot_needs_no_default_route(self):
        self.assert_found_and_joined(self.host(self.h1))

    @Lan(needs_tun=True)
    def test_beside_a_vpn_and_a_container_bridge_a_room_is_listed_once_where_it_works(self):
        self.add_vpn_and_container_bridge(self.h1, "10.8.0.2")
        self.add_vpn_and_container_bridge(self.h2, "10.8.0.3")
        ann = self.host(self.h1)
        self.assertEqual(Invite.read(ann.invite).address, (self.h1.address, PORT))
        self.look_for_only(self.h2, expecting=["Ann"])
        (from_here,) = self.look_for_only(self.h1, expecting=["Ann"])
        self.assert_found_and_joined(ann)
        self.wait_for_play(self.join(self.h1, from_here["invite"], "--watch"))

    def test_three_copies_on_one_machine_are_all_found_from_it_and_from_another(self):
        everyone = ["Ann", "Ben", "Cat"]
        hosts = {name: self.host(self.h1, name=name) for name in everyone}
        self.look(self.h2, expecting=everyone)
        for room in self.look(self.h1, expecting=everyone):
            self.wait_for_play(hosts[room["name"]], self.join(self.h1, room["invite"], name="Dan"))

    def test_a_room_takes_another_port_when_the_usual_one_is_taken(self):
        with self.h1.entered():
            self.enterContext(socket.create_server(("", PORT)))
        ann = self.host(self.h1)
        self.assertNotEqual(ann.wait("hosting")["port"], PORT)
        self.assert_found_and_joined(ann)

    def test_another_program_may_hold_the_discovery_port(self):
        for device in (self.h1, self.h2):
            self.enterContext(device.udp(DISCOVERY_PORTS[0]))
        self.assert_found_and_joined(self.host(self.h1))

    def test_another_program_may_hold_both_discovery_ports_of_the_host(self):
        for port in DISCOVERY_PORTS:
            self.enterContext(self.h1.udp(port))
        self.assert_found_and_joined(self.host(self.h1))

    def test_broadcast_alone_is_enough(self):
        for device in (self.h1, self.h2):
            device.drop_arriving("ip daddr 224.0.0.0/4")
        self.assert_found_and_joined(self.host(self.h1))

    def test_multicast_alone_is_enough(self):
        for device in (self.h1, self.h2):
            device.drop_arriving(f"ip daddr {{ {BROADCAST}, 255.255.255.255 }}")
        self.assert_found_and_joined(self.host(self.h1))

    def test_a_room_that_hears_no_query_is_found(self):
        self.h1.drop_arriving(DISCOVERY)
        self.assert_found_and_joined(self.host(self.h1))

    def test_a_finder_that_hears_no_announcement_finds_a_room(self):
        self.h2.drop_arriving(f"ip daddr {{ {BROADCAST}, 255.255.255.255, {GROUP} }}")
        self.assert_found_and_joined(self.host(self.h1))

    def test_a_finder_follows_an_interface_that_comes_up_later(self):
        self.h2.ip("link set eth0 down")
        self.host(self.h1)
        self.host(self.h2, name="Ben")
        finder = self.find(self.h2)
        finder.wait("found", name="Ben")
        self.h2.ip("link set eth0 up")
        finder.wait("found", name="Ann", address=f"{self.h1.address}:{PORT}")

    def test_a_room_follows_an_interface_that_comes_up_later(self):
        self.h1.ip("link set eth0 down")
        ann = self.host(self.h1)
        self.h1.ip("link set eth0 up")
        self.assertEqual(Invite.read(ann.wait("moved")["invite"]).address, (self.h1.address, PORT))
        self.assert_found_and_joined(ann)

    def add_cable_from_h1_to_h3(self):
        self.h3.cut()
        self.h1.cable_to(self.h3, "198.51.100.1/24", "198.51.100.3/24")

    @Lan(hosts=3)
    def test_the_interface_option_limits_looking(self):
        self.add_cable_from_h1_to_h3()
        self.host(self.h2, name="Ben")
        self.host(self.h3, name="Cat")
        self.look(self.h1, expecting=["Ben", "Cat"])
        self.look_for_only(self.h1, "--interface", "eth0", expecting=["Ben"])
        self.look_for_only(self.h1, "--interface", "eth1", expecting=["Cat"])

    @Lan(hosts=3)
    def test_the_interface_option_limits_being_found(self):
        self.add_cable_from_h1_to_h3()
        self.host(self.h1, "--interface", "eth0", name="Ben")
        cat = self.host(self.h1, "--interface", "eth1", name="Cat")
        self.assertEqual(Invite.read(cat.invite).address[0], "198.51.100.1")
        self.look_for_only(self.h2, expecting=["Ben"])
        self.look_for_only(self.h3, expecting=["Cat"])

    def test_a_closed_room_says_so_and_disappears(self):
        ann = self.host(self.h1)
        self.host(self.h1, name="Cat")
        self.look(self.h2, expecting=["Ann", "Cat"])
        with self.h2.udp(DISCOVERY_PORTS[0]) as listener:
            listener.settimeout(PATIENCE)
            ann.send_signal(signal.SIGINT)
            until(lambda: (read_advert(listener.recv(2048)) or {}).get(13), "the last advert")
        advertise(self.h1, "Closed", {13: True})
        self.look_for_only(self.h2, expecting=["Cat"])

    def test_a_reply_is_never_larger_than_its_query(self):
        longest = "👩‍🚀" * 40
        self.host(self.h1, "--code", "1234", "--lobby", name=longest)
        room = (self.h1.address, DISCOVERY_PORTS[0])
        askers = {self.enterContext(self.h2.udp()): query(size) for size in range(9, 400, 13)}
        for asker, datagram in askers.items():
            asker.sendto(datagram, room)

        # Queries are answered in order, so the others have had their turn when this one has.
        full = self.enterContext(self.h2.udp())
        askers[full] = query()
        until(lambda: full.sendto(query(), room) and select.select([full], [], [], 1)[0], "a reply")
        answered = select.select(askers, [], [], 0)[0]
        self.assertNotIn(next(iter(askers)), answered)
        for asker in answered:
            reply = asker.recv(2048)
            self.assertLessEqual(len(reply), len(askers[asker]))
            self.assertEqual(read_advert(reply)[4], "👩‍🚀" * (128 // len("👩‍🚀".encode())))
