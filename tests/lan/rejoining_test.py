"""A match outlives a broken connection and a killed app. outages.py has the silent failures."""

from mocks import Relay
from other_client import ACT, LINK
from support import Lan, LanTest, away, names


class BrokenConnections(LanTest):
    @Lan(hosts=3)
    def test_both_are_told_and_a_move_made_meanwhile_counts_once(self):
        self.h3.drop_arriving("meta l4proto udp")
        ann = self.host(self.h1)
        relay = Relay(self.h3, self.h1)
        ben = self.join(self.h2, self.h3.address)
        self.wait_for_play(ann, ben)
        line, anns, bens = ben.next_move(), ann.mark(), ben.mark()
        relay.break_connections()
        self.assertGreater(ben.wait("reconnecting", bens)["seconds"], 0)
        ben.do(line)
        ben.wait("reconnected", bens)
        self.assertEqual(away(ann.wait("lobby", anns, paused=True)), ["Ben"])
        self.assertEqual(self.assert_duel_goes_on(ann, ben)["scores"], [2, 4])
        for player in (ann, ben):
            self.assertEqual(len(player.all("event", name="cleared")), 3)


class Restarts(LanTest):
    def killed_guest(self):
        ann, ben = self.duel()
        self.move(ben, ann)
        ben.kill_with_ticket()
        return ann, ben.data

    def assert_has_the_seat_back(self, ann, ben):
        self.assertEqual(ben.wait("started")["seat"], 1)
        self.assertEqual(self.assert_duel_goes_on(ann, ben)["scores"], [2, 4])

    def test_rejoin_takes_back_the_seat_of_a_killed_guest(self):
        ann, data = self.killed_guest()
        self.assert_has_the_seat_back(ann, self.start(self.h2, "rejoin", data=data))

    def test_the_same_join_command_takes_back_the_seat_of_a_killed_guest(self):
        ann, data = self.killed_guest()
        self.assert_has_the_seat_back(ann, self.join(self.h2, self.h1.address, data=data))

    def test_the_newest_connection_replaces_the_old(self):
        ann = self.host(self.h1)
        hello = {1: "a token that both copies know", 2: ["Ben"]}
        old = self.other_client(self.h2, ann, hello)
        self.wait_for_play(ann)
        new = self.other_client(self.h2, ann, hello | {7: True})
        self.assertEqual(new.lobby[7], [1])
        old.wait(lambda: old.goodbye)
        self.assertIn("another copy", old.goodbye[1][1])
        self.assertEqual(names(ann.who()), ["Ann", "Ben"])
        new.wait(lambda: new.dots.rows)
        self.assertIsNone(new.ask({ACT: {1: {LINK: {1: new.dots.pairs()[0]}}}}).get(2))

    def test_a_second_live_copy_with_the_same_data_folder_does_not_steal_the_seat(self):
        ann, ben = self.duel()
        self.assert_fails(self.start(self.h2, "rejoin", data=ben.data), "no room to rejoin")
        self.assert_fails(self.join(self.h2, self.h1.address, data=ben.data), "full")
        self.assert_duel_goes_on(ann, ben)
