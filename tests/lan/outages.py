"""Real outages, which sit through the product's real timeouts. Only `./check --slow` runs them.

tests/net has the rules in virtual time. These show that real sockets, real clocks and a real
database lead to the same. They can fail on a machine that gives a process no CPU for two seconds.
"""

import signal
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from program import PATIENCE, until
from server_support import ServerTest
from support import Lan, LanTest, away

TICKS_PER_SECOND = 60
SEAT_HELD = 60
ASLEEP = 45


class Links(LanTest):
    def test_a_duel_stands_still_while_the_link_is_cut_for_10_s_and_both_are_told(self):
        ann, ben = self.duel()
        self.move(ben, ann)
        since = ann.mark()
        self.h2.cut()
        self.assertEqual(away(ann.wait("lobby", since, paused=True)), ["Ben"])
        self.assertGreater(ben.wait("reconnecting")["seconds"], 0)
        tick = ann.state()["tick"]
        time.sleep(10)
        self.assertEqual(ann.state()["tick"], tick)
        self.assertEqual(ann.ask(ann.next_move())["reason"], "The match is paused.")
        self.h2.mend()
        ben.wait("reconnected")
        self.assertEqual(self.assert_duel_goes_on(ann, ben)["scores"], [2, 4])
        self.assertGreater(ann.state()["tick"], tick)

    def test_a_guest_comes_back_from_a_new_address(self):
        ann, ben = self.duel()
        self.move(ben, ann)
        self.h2.move_to("192.0.2.102")
        self.move(ben, ann)
        # The UDP lane follows by itself, but a lobby this large needs TCP again.
        for _ in range(12):
            self.other_client(self.h1, ann, {5: "👩‍🚀" * 11})
        ben.wait_for_lobby(lambda lobby: len(lobby["watchers"]) == 12)
        self.assertEqual(self.assert_duel_goes_on(ann, ben)["scores"], [2, 6])

    def test_a_guest_without_udp_comes_back_from_a_new_address(self):
        self.h1.drop_arriving("meta l4proto udp")
        ann, ben = self.duel()
        self.move(ben, ann)
        self.h2.move_to("192.0.2.102")
        ben.wait("reconnected")
        self.assertEqual(self.assert_duel_goes_on(ann, ben)["scores"], [2, 4])

    def test_a_guest_follows_a_host_that_moves_to_a_new_address(self):
        ann, ben = self.duel()
        self.move(ben, ann)
        self.h1.move_to("192.0.2.101")
        ann.until(lambda: any("192.0.2.101" in line["invite"] for line in ann.all("moved")), "move")
        ben.wait("reconnected")
        self.assertEqual(self.assert_duel_goes_on(ann, ben)["scores"], [2, 4])

    def test_a_duel_goes_on_when_udp_is_blocked_mid_match(self):
        ann, ben = self.duel()
        for _ in range(5):
            self.move(ben, ann)
        for device in (self.h1, self.h2):
            device.drop_arriving("meta l4proto udp")
        self.move(ben, ann)
        # Long enough for a connection that relied on UDP to be given up.
        blocked = ann.state()["tick"]
        until(lambda: ann.state()["tick"] > blocked + 6 * TICKS_PER_SECOND, "the match to run on")
        self.assertEqual(self.assert_duel_goes_on(ann, ben)["scores"], [2, 14])
        self.assertEqual(ben.all("reconnecting"), [])

    @Lan(delay=10, loss=10)
    def test_a_duel_with_delay_and_a_tenth_lost_ends_on_one_digest(self):
        ann = self.host(self.h1, "--autoplay", "hard", "--set", "target=40")
        ben = self.join(self.h2, ann.invite, "--autoplay", "hard")
        self.assertGreaterEqual(max(self.assert_one_ending(ann, ben)["scores"]), 40)
        self.assertEqual(ann.all("event", name="cleared"), ben.all("event", name="cleared"))


class Hosts(LanTest):
    def test_a_match_goes_on_from_the_same_tick_and_port_after_its_host_slept_for_45_s(self):
        ann, ben = self.duel()
        self.move(ben, ann)
        tick = ann.state()["tick"]
        ann.send_signal(signal.SIGSTOP)
        time.sleep(ASLEEP)
        ben.wait("reconnecting")
        ann.send_signal(signal.SIGCONT)
        ben.wait("reconnected")
        self.assertLess(ann.state()["tick"], tick + ASLEEP * TICKS_PER_SECOND / 2)
        self.wait_for_play(self.join(self.h2, ann.invite, "--watch", name="Cat"))
        self.assertEqual(self.assert_duel_goes_on(ann, ben)["scores"], [2, 4])

    def test_a_host_who_slept_for_70_s_has_not_won(self):
        ann, ben = self.duel()
        self.move(ann, ben)
        ann.send_signal(signal.SIGSTOP)
        self.assert_fails(ben, "host", patience=SEAT_HELD + PATIENCE)
        ann.send_signal(signal.SIGCONT)
        self.assertTrue(ann.wait("over", patience=SEAT_HELD + PATIENCE)["void"])

    def test_a_host_whose_interface_is_down_for_60_s_has_not_won(self):
        ann, ben = self.duel()
        self.move(ann, ben)
        self.h1.ip("link set eth0 down")
        self.assertTrue(ann.wait("over", patience=SEAT_HELD + PATIENCE)["void"])

    def test_a_guest_who_slept_for_70_s_has_lost_on_both_devices(self):
        ann, ben = self.duel()
        self.move(ben, ann)
        ben.send_signal(signal.SIGSTOP)
        self.assertEqual(ann.wait("over", patience=SEAT_HELD + PATIENCE)["winner"], 0)
        ben.send_signal(signal.SIGCONT)
        self.assert_fails(ben, "away for too long")
        self.assertEqual(self.start(self.h2, "history", data=ben.data).wait("match")["outcome"], "loss")

    def test_a_match_has_no_result_when_the_host_is_gone_for_60_s(self):
        ann, ben = self.duel()
        self.move(ben, ann)
        self.h1.cut()
        self.assert_fails(ben, "host", patience=SEAT_HELD + PATIENCE)
        self.assertEqual(ben.all("over"), [])
        self.assertGreater(ben.wait("reconnecting")["seconds"], SEAT_HELD / 2)
        history = self.start(self.h2, "history", data=ben.data)
        self.assertEqual(history.wait("match")["outcome"], "unfinished")
        self.assertTrue(ann.wait("over")["void"])


class Servers(ServerTest):
    def test_idle_and_slow_connections_are_shed_while_a_match_goes_on(self):
        server = self.ready()
        ann, ben = self.pair()
        self.knock(self.h2)
        self.knock(self.h2).sendall(b"\0\0\0\x25CNQ")
        server.until(lambda: len(server.all("shed", reason="too slow")) == 2, "two to be shed")
        self.assert_duel_goes_on(ann, ben)


class Databases(LanTest):
    def test_a_match_is_kept_whole_once_another_copy_lets_go_of_the_database(self):
        first = self.start(self.h1, "play", "tictactoe", "--players", "2")
        for line in ("mark 0 0", "resign", "quit"):
            first.do(line)
        self.assertEqual(first.exit_status(), 0)

        with closing(sqlite3.connect(Path(first.data, "history.sqlite"))) as other:
            other.execute("BEGIN IMMEDIATE")
            ann = self.start(self.h1, "play", "tictactoe", "--players", "2", data=first.data)
            ann.do("mark 0 0")
            self.assertIn("not being recorded", ann.wait("notice")["message"])
            ann.do("resign")
        for line in ("again", "resign", "quit"):
            ann.do(line)
        self.assertEqual(ann.exit_status(), 0)
        history = self.start(self.h1, "history", data=first.data)
        self.assertEqual(history.exit_status(), 0)
        self.assertEqual(len(history.all("match", finished=True)), 3)


class VanishingHosts(LanTest):
    def assert_moves_on_and_takes_back(self, ben, cat, bring_back):
        moved = ben.wait("moved", here=True)
        self.assertEqual(cat.wait("moved")["invite"], moved["invite"])
        self.move(cat, ben)
        ann = bring_back()
        self.assertEqual(ann.wait("moved", here=False)["invite"], moved["invite"])
        self.move(ann, ben, cat)
        self.assertEqual(cat.state()["scores"], [2, 0, 2])

    @Lan(hosts=3)
    def test_a_host_who_is_killed_is_replaced_and_rejoins_as_a_guest(self):
        ann, ben, cat = self.trio()
        ann.kill_with_ticket()
        self.assert_moves_on_and_takes_back(ben, cat, lambda: self.start(self.h1, "rejoin", data=ann.data))

    @Lan(hosts=3)
    def test_a_host_who_sleeps_is_replaced_and_wakes_as_a_guest(self):
        ann, ben, cat = self.trio()
        ann.send_signal(signal.SIGSTOP)
        self.assert_moves_on_and_takes_back(ben, cat, lambda: ann.send_signal(signal.SIGCONT) or ann)

    @Lan(hosts=3)
    def test_a_host_who_is_cut_off_is_replaced_and_comes_back_as_a_guest(self):
        ann, ben, cat = self.trio()
        self.h1.cut()
        self.assert_moves_on_and_takes_back(ben, cat, lambda: self.h1.mend() or ann)
