"""When someone is gone for good, the others are told, and the match ends as it should."""

import signal

from program import PATIENCE
from support import SEAT_HELD, Lan, LanTest, away


class HostLeaves(LanTest):
    def assert_guests_are_told_at_once(self, leave):
        ann, ben = self.duel()
        cat = self.join(self.h2, ann.invite, "--watch", name="Cat")
        self.wait_for_play(cat)
        leave(ann)
        for guest in (ben, cat):
            self.assert_fails(guest, "The host has left.")
            self.assertEqual(guest.all("over") + guest.all("reconnecting"), [])

    def test_guests_are_told_at_once_when_the_host_quits(self):
        self.assert_guests_are_told_at_once(lambda host: host.type("quit"))

    def test_guests_are_told_at_once_when_the_host_gets_ctrl_c(self):
        self.assert_guests_are_told_at_once(lambda host: host.send_signal(signal.SIGINT))

    @Lan(idle=SEAT_HELD)
    def test_a_match_has_no_result_when_the_host_is_gone_for_60_s(self):
        ann, ben = self.duel()
        self.h1.cut()
        self.assert_fails(ben, "host", patience=SEAT_HELD + PATIENCE)
        self.assertEqual(ben.all("over"), [])
        self.assertGreater(ben.wait("reconnecting")["seconds"], SEAT_HELD / 2)
        history = self.start(self.h2, "history", data=ben.data)
        self.assertEqual(history.wait("match")["outcome"], "unfinished")


class GuestLeaves(LanTest):
    def assert_ben_forfeits(self, ann, how, patience=PATIENCE):
        self.assertEqual(ann.wait("over", patience=patience)["winner"], 0)
        self.assertEqual(ann.wait("event", name="left", seat=1)["how"], how)

    def assert_the_host_is_told_at_once(self, leave):
        ann, ben = self.duel()
        leave(ben)
        self.assert_ben_forfeits(ann, "left")
        self.assertEqual(ann.all("lobby", paused=True), [])
        ben.exit_status()
        self.assert_fails(self.start(self.h2, "rejoin", data=ben.data), "no room to rejoin")

    def test_the_host_is_told_at_once_when_a_guest_quits(self):
        self.assert_the_host_is_told_at_once(lambda guest: guest.type("quit"))

    def test_the_host_is_told_at_once_when_a_guest_gets_ctrl_c(self):
        self.assert_the_host_is_told_at_once(lambda guest: guest.send_signal(signal.SIGINT))

    @Lan(idle=SEAT_HELD)
    def test_a_guest_who_is_gone_for_60_s_forfeits(self):
        ann, ben = self.duel()
        ben.send_signal(signal.SIGSTOP)
        self.assert_ben_forfeits(ann, "disconnected", SEAT_HELD + PATIENCE)
        held = [lobby["players"][1]["away"] for lobby in ann.all("lobby") if away(lobby)]
        self.assertGreater(max(held), SEAT_HELD / 2)
        ben.send_signal(signal.SIGCONT)
        self.assert_fails(ben, "away for too long")

    @Lan(idle=130)
    def test_a_player_who_keeps_dropping_out_forfeits_after_120_s_of_pauses(self):
        ann, ben = self.duel()

        def drop_out() -> int:
            """Gives the seconds that the host will wait."""
            since = ann.mark()
            ben.send_signal(signal.SIGSTOP)
            return ann.wait("lobby", since, paused=True)["players"][1]["away"]

        def is_45_s_gone() -> bool:
            left = ann.all("lobby")[-1]["players"][1]["away"]
            return bool(left) and left <= SEAT_HELD - 45

        for _ in range(2):
            self.assertGreater(drop_out(), 45)
            ann.until(is_45_s_gone, "45 s of the countdown", SEAT_HELD + PATIENCE)
            ben.send_signal(signal.SIGCONT)
            self.move(ben, ann)
        self.assertEqual(ann.all("over"), [])
        self.assertLessEqual(drop_out(), 120 - 2 * 45)
        self.assert_ben_forfeits(ann, "disconnected", 30 + PATIENCE)
