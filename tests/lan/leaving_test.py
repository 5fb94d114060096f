"""When someone is gone for good, the others are told, and the match ends as it should."""

import signal

from support import LanTest, names


class HostLeaves(LanTest):
    def assert_guests_are_told(self, leave):
        ann, ben = self.duel()
        cat = self.join(self.h2, ann.invite, "--watch", name="Cat")
        self.wait_for_play(cat)
        self.move(ben, ann, cat)
        self.wait_for_heir(ann, "Ben")
        leave(ann)
        ann.exit_status()
        self.assertEqual(self.start(self.h1, "history", data=ann.data).wait("match")["outcome"], "loss")
        for guest in (ben, cat):
            guest.wait("moved")
            self.assertEqual(names(guest.who()), ["Ben"])
            self.assertEqual([over["winner"] for over in guest.all("over")], [1])
        ben.type("quit")
        cat.wait("notice", message="The host has left.")

    def test_guests_are_told_when_the_host_quits(self):
        self.assert_guests_are_told(lambda host: host.type("quit"))

    def test_guests_are_told_when_the_host_gets_ctrl_c(self):
        self.assert_guests_are_told(lambda host: host.send_signal(signal.SIGINT))

    def test_guests_are_told_when_the_hosts_terminal_is_closed(self):
        self.assert_guests_are_told(lambda host: host.send_signal(signal.SIGHUP))


class GuestLeaves(LanTest):
    def assert_ben_forfeits(self, ann):
        self.assertEqual(ann.wait("over")["winner"], 0)
        self.assertEqual(ann.wait("event", name="left", seat=1)["how"], "left")

    def assert_the_host_is_told(self, leave):
        ann, ben = self.duel()
        self.move(ann, ben)
        leave(ben)
        self.assert_ben_forfeits(ann)
        ben.exit_status()
        self.assert_fails(self.start(self.h2, "rejoin", data=ben.data), "no room to rejoin")

    def test_the_host_is_told_when_a_guest_quits(self):
        self.assert_the_host_is_told(lambda guest: guest.type("quit"))

    def test_the_host_is_told_when_a_guest_gets_ctrl_c(self):
        self.assert_the_host_is_told(lambda guest: guest.send_signal(signal.SIGINT))

    def test_a_killed_guest_does_not_lose_when_the_host_stops_waiting(self):
        ann, ben = self.duel()
        ben.kill_with_ticket()
        ann.until(lambda: ann.who()["paused"], "pause")
        ann.do("remove Ben")
        self.assertEqual(ann.wait("over", void=True)["winner"], None)
        self.assert_fails(self.start(self.h2, "rejoin", data=ben.data), "removed you")
