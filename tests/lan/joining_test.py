"""Every way of naming a room leads to it, and a code keeps strangers out."""

import subprocess
from pathlib import Path

from network import PORT
from other_client import Invite, key_text
from program import until
from support import LanTest, names


class Addresses(LanTest):
    def assert_all_lead_to_the_room(self, ann, *addresses):
        for address in addresses:
            self.join(self.h2, address, name=address[-20:]).wait("lobby")
        self.assertEqual(len(names(ann.who())), 1 + len(addresses))

    def add_ipv6(self, prefix):
        for number, device in enumerate((self.h1, self.h2), 1):
            device.ip("address flush dev eth0", f"address add {prefix}{number}/64 dev eth0 nodad")

    def test_a_host_name(self):
        self.h1.ip("address add 2001:db8::1/64 dev eth0 nodad")
        self.h2.ip("address add 2001:db8::2/64 dev eth0 nodad")
        hosts = Path(self.folder, "hosts")
        hosts.write_text("192.0.2.1 four.test\n2001:db8::1 six.test\n")
        subprocess.run(["mount", "-n", "--bind", hosts, "/etc/hosts"], check=True)
        ann = self.host(self.h1, "--lobby")
        self.assert_all_lead_to_the_room(ann, "four.test", f"four.test:{PORT}", "six.test")

    def test_an_ipv4_address_or_an_invite(self):
        ann = self.host(self.h1, "--lobby")
        self.assert_all_lead_to_the_room(ann, "192.0.2.1", f"192.0.2.1:{PORT}", ann.invite)

    def test_a_global_ipv6_address(self):
        self.add_ipv6("2001:db8::")
        ann = self.host(self.h1, "--lobby")
        self.assert_all_lead_to_the_room(ann, "2001:db8::1", f"[2001:db8::1]:{PORT}", ann.invite)

    def test_a_link_local_ipv6_address_with_its_zone(self):
        self.add_ipv6("fe80::")
        ann = self.host(self.h1, "--lobby")
        self.assert_all_lead_to_the_room(ann, "fe80::1%eth0", f"[fe80::1%eth0]:{PORT}")

    def test_an_invite_with_another_key_is_refused(self):
        ann = self.host(self.h1)
        stale = ann.invite.replace(Invite.read(ann.invite).key, key_text(bytes(range(32))))
        self.assert_fails(self.join(self.h2, stale), "not the one that you were invited to")
        ann.who()
        self.assertEqual({tuple(names(lobby)) for lobby in ann.all("lobby")}, {("Ann",)})


class Codes(LanTest):
    def guess(self, ann, code):
        guest = self.other_client(self.h2, ann, {5: "Eve", 4: code})
        return guest.goodbye[1][1] if guest.goodbye else "in"

    def guess_until_slowed(self, ann):
        def is_slowed():
            return any("too many wrong codes" in self.guess(ann, "0000") for _ in range(20))

        until(is_slowed, "guesses to be slowed")

    def test_only_the_right_code_opens_a_locked_room(self):
        ann = self.host(self.h1, "--code", "Plum")
        self.assertTrue(self.look(self.h2, expecting=["Ann"])[0]["locked"])
        self.assert_fails(self.join(self.h2, ann.invite), "has a code")
        self.assert_fails(self.join(self.h2, ann.invite, "--watch"), "has a code")
        self.assert_fails(self.join(self.h2, ann.invite, "--code", "pear"), "not the room's code")
        self.wait_for_play(ann, self.join(self.h2, ann.invite, "--code", "pLUM"))

    def test_guesses_are_slowed_at_one_address_and_not_at_another(self):
        ann = self.host(self.h1, "--code", "1234")

        def right_code_is_not_looked_at():
            self.guess_until_slowed(ann)
            return "too many wrong codes" in self.guess(ann, "1234")

        until(right_code_is_not_looked_at, "even the right code to wait")
        self.wait_for_play(ann, self.join(self.h1, ann.invite, "--code", "1234"))

    def test_wrong_codes_never_keep_out_a_rejoin(self):
        ann = self.host(self.h1, "--code", "1234")
        ben = self.join(self.h2, ann.invite, "--code", "1234")
        self.wait_for_play(ann, ben)
        ben.kill_with_ticket()
        self.guess_until_slowed(ann)
        ben = self.start(self.h2, "rejoin", data=ben.data)
        ben.until(lambda: self.guess(ann, "0000") and ben.all("started"), "seat")
        self.assert_duel_goes_on(ann, ben)
