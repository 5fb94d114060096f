"""A room is reached from each of its host's networks, and from beyond them only by its invite."""

import subprocess
from pathlib import Path

from network import PORT
from other_client import Guest, Invite
from program import until
from server_support import ServerTest
from support import PLAIN, Lan, LanTest, names


def without_pass(invite):
    return invite.split("#")[0]


class FromAfar(ServerTest):
    """h2 is a router, and h3 is on its far side."""

    def setUp(self):
        super().setUp()
        self.h3.cut()
        self.h3.ip("address flush dev eth0")
        self.h2.cable_to(self.h3, "203.0.113.2/24", "203.0.113.3/24")
        self.h2.forward()
        self.h1.ip("route add default via 192.0.2.2")
        self.h3.ip("route add default via 203.0.113.2")

    @Lan(hosts=3)
    def test_a_stranger_takes_no_quick_match_seat(self):
        ann = self.start(self.h1, "match", "dots", "--name", "Ann", *PLAIN)
        (room,) = self.look(self.h2, expecting=["Ann"])
        for where in (self.h1.address, room["invite"]):
            stranger = self.join(self.h3, where, name="Eve")
            self.assert_fails(stranger, "Ask the host for the invite")
            self.assertNotIn("Ann", "".join(stranger.text))
        self.wait_for_play(ann, self.join(self.h2, self.h1.address))

    @Lan(hosts=3)
    def test_the_invite_lets_a_friend_in_and_their_seat_lets_them_back(self):
        ann = self.host(self.h1)
        self.assert_fails(self.join(self.h3, without_pass(ann.invite), "--watch"), "for the invite")
        ben = self.start(self.h3, "join", "Join", "me:", f"<{ann.invite}>.", "--name", "Ben")
        self.wait_for_play(ann, ben)
        ben.kill_with_ticket()
        self.assert_duel_goes_on(ann, self.start(self.h3, "rejoin", data=ben.data))

    @Lan(hosts=3)
    def test_a_server_is_open_at_the_public_address_in_its_invite(self):
        self.h2.forward_port(4000, f"{self.h1.address}:{PORT}")
        invite = self.ready("--public-address", "203.0.113.2:4000").wait("listening")["invite"]
        self.assertRegex(invite, r"^conquer://203\.0\.113\.2:4000\?key=[\w-]{43}&server=1$")
        ann = self.host(self.h3, "--server", invite)
        self.wait_for_play(ann, self.join(self.h3, ann.invite))

    @Lan(hosts=3)
    def test_a_hosts_invite_with_a_public_address_works_from_both_sides(self):
        self.h2.forward_port(PORT, f"{self.h1.address}:{PORT}")
        ann = self.host(self.h1, "--public-address", "203.0.113.2")
        self.assertEqual(Invite.read(ann.invite).address, ("203.0.113.2", PORT))
        self.wait_for_play(self.join(self.h3, ann.invite), self.join(self.h2, ann.invite, "--watch"))


class SeveralAddresses(LanTest):
    def put_h3_on_a_second_subnet(self):
        self.h3.cut()
        self.h3.ip("address flush dev eth0")
        self.h1.cable_to(self.h3, "198.51.100.1/24", "198.51.100.3/24")

    @Lan(hosts=3)
    def test_one_invite_works_from_each_subnet_though_another_room_has_its_first_address(self):
        self.put_h3_on_a_second_subnet()
        ann = self.host(self.h1, "--lobby")
        self.h3.ip(f"address add {self.h1.address}/32 dev lo")
        other = self.host(self.h3, name="Kit")
        self.join(self.h2, ann.invite).wait("lobby")
        self.join(self.h3, f"-> {ann.invite}", name="Cat").wait("lobby")
        self.assertEqual((names(ann.who()), names(other.who())), (["Ann", "Ben", "Cat"], ["Kit"]))

    @Lan(hosts=3)
    def test_the_interface_option_closes_a_room_to_the_other_networks(self):
        self.put_h3_on_a_second_subnet()
        ann = self.host(self.h1, "--interface", "eth0")
        self.assertNotIn("198.51.100.1", ann.invite)
        self.assert_fails(self.join(self.h3, "198.51.100.1"), "Ask the host for the invite")
        self.wait_for_play(ann, self.join(self.h2, self.h1.address))

    def test_a_vpn_and_a_bridge_come_after_the_lan_whatever_they_are_called(self):
        self.h1.ip(
            "link add office up type veth peer name spare",
            "link set spare up",
            "address add 10.9.0.7/32 dev office",
            "address add 172.30.0.1/16 dev spare",
            "link add unplugged up type veth peer name nothing",
            "address add 10.10.0.7/24 dev unplugged",
            "link set eth0 down",
            "link set eth0 name docker0",
            "link set docker0 up",
        )
        ann = self.host(self.h1)
        wanted = "#also=172.30.0.1,10.9.0.7/"
        invite = ann.until(lambda: [line for line in ann.lines if wanted in line.get("invite", "")], wanted)
        self.assertEqual(Invite.read(invite[0]["invite"]).address, (self.h1.address, PORT))

    def test_datagrams_come_from_the_address_that_was_called(self):
        self.h1.ip("address add 192.0.2.101/24 dev eth0")
        self.h2.drop_arriving("ip saddr 192.0.2.1 meta l4proto udp")
        ann = self.host(self.h1)
        with self.h2.entered():
            ben = Guest(Invite(("192.0.2.101", PORT), Invite.read(ann.invite).key), {2: ["Ben"]}, lane=True)
        self.assertTrue(until(lambda: ben.lane_works, "a datagram"))

    def test_a_name_leads_to_its_room_whichever_protocol_is_dead(self):
        self.h1.ip("address add 2001:db8::1/64 dev eth0 nodad")
        self.h2.ip("address add 2001:db8::2/64 dev eth0 nodad")
        hosts = Path(self.folder, "hosts")
        hosts.write_text("192.0.2.1 both.test\n2001:db8::1 both.test\n")
        subprocess.run(["mount", "-n", "--bind", hosts, "/etc/hosts"], check=True)
        ann = self.host(self.h1, "--lobby")
        for dead in ("ipv4", "ipv6"):
            self.h1.drop_arriving(f"meta nfproto {dead} tcp flags syn")
            self.join(self.h2, "both.test", name=dead).wait("lobby")
            self.h1.drop_nothing()
        self.assertEqual(names(ann.who()), ["Ann", "ipv4", "ipv6"])


class OnlyIpv6(LanTest):
    def assert_found_joined_and_rejoined(self, prefix):
        for number, device in enumerate((self.h1, self.h2), 1):
            device.ip("address flush dev eth0", f"address add {prefix}{number}/64 dev eth0 nodad")
        ann = self.host(self.h1)
        self.assertEqual(Invite.read(ann.invite).address, (f"{prefix}1", PORT))
        (room,) = self.look(self.h2, expecting=["Ann"])
        ben = self.join(self.h2, ann.invite)
        self.wait_for_play(ann, ben, self.join(self.h2, room["invite"], "--watch"))
        ben.kill_with_ticket()
        self.assert_duel_goes_on(ann, self.start(self.h2, "rejoin", data=ben.data))

    def test_with_link_local_addresses(self):
        self.assert_found_joined_and_rejoined("fe80::")

    def test_with_unique_local_addresses(self):
        self.assert_found_joined_and_rejoined("fd00::")

    def test_two_who_ask_for_a_quick_match_meet_if_only_one_has_ipv4(self):
        self.h1.ip("address add fe80::1/64 dev eth0 nodad")
        self.h2.ip("address flush dev eth0", "address add fe80::2/64 dev eth0 nodad")
        self.wait_for_play(*[self.start(each, "match", "dots", *PLAIN) for each in (self.h1, self.h2)])
