"""People who press Quick match together pair off."""

from network import Device
from program import until
from support import PLAIN, Lan, LanTest


class QuickMatch(LanTest):
    def press(self, devices, first=0):
        return {
            f"P{n}": self.start(device, "match", "dots", "--name", f"P{n}", *PLAIN)
            for n, device in enumerate(devices, first)
        }

    def assert_paired_off(self, players):
        def started():
            return {name: line for name, each in players.items() for line in each.all("started")}

        until(lambda: len(started()) == len(players) // 2 * 2, "everyone to pair off")
        matches = started()
        for name, match in matches.items():
            self.assertEqual(match["players"][match["seat"]], name)
            other = match["players"][1 - match["seat"]]
            self.assertNotEqual(other, name)
            self.assertEqual(matches[other]["players"], match["players"])

    def assert_the_odd_one_waits_for(self, latecomer, players):
        self.assert_paired_off(players)
        self.assert_paired_off(players | self.press([latecomer], first=len(players)))

    def test_two_pair_off(self):
        self.assert_paired_off(self.press([self.h1, self.h2]))

    @Lan(hosts=6)
    def test_of_five_the_odd_one_keeps_waiting(self):
        self.assert_the_odd_one_waits_for(Device(6), self.press(map(Device, range(1, 6))))

    @Lan(hosts=8)
    def test_eight_pair_off(self):
        self.assert_paired_off(self.press(map(Device, range(1, 9))))

    def test_three_copies_on_one_machine_never_pair_with_themselves(self):
        self.assert_the_odd_one_waits_for(self.h1, self.press([self.h1] * 3))

    def test_it_joins_a_room_that_was_hosted(self):
        self.wait_for_play(self.host(self.h1), *self.press([self.h2]).values())
