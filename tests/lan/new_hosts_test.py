"""A room outlives its host. outages.py has the hosts that vanish, which takes real timeouts."""

from pathlib import Path

from server_support import ServerTest
from support import Lan, LanTest, names


def saved_rooms(data: str) -> list[Path]:
    return list(Path(data).glob("*/*.room?"))


class Restarts(LanTest):
    def test_rejoin_opens_a_killed_hosts_room_again_and_its_guest_comes_back(self):
        ann, ben = self.duel()
        ann.do("resign")
        ben.wait("over")
        since = ben.mark()
        for player in (ann, ben):
            player.do("again")
        ben.wait("started", since)
        ann.kill_with_ticket()
        self.assertEqual({file.stat().st_mode & 0o077 for file in saved_rooms(ann.data)}, {0})

        again = self.start(self.h1, "rejoin", data=ann.data)
        self.assertEqual(again.invite, ann.invite)
        ben.wait("reconnected", since)
        self.assertEqual([player["wins"] for player in again.who()["players"]], [0, 1])
        self.move(ben, again)
        self.move(again, ben)
        again.type("quit")
        self.assertEqual(again.exit_status(), 0)
        self.assertEqual(saved_rooms(ann.data), [])

    def test_the_invite_keeps_its_public_address_and_the_room_its_own_port(self):
        ann = self.host(self.h1, "--port", "30001", "--public-address", "party.example:30002")
        ann.who()
        ann.kill_with_ticket()
        self.assertEqual(self.start(self.h1, "rejoin", data=ann.data).invite, ann.invite)
        self.wait_for_play(self.join(self.h2, self.h1.address + ":30001"))


class HandOvers(LanTest):
    @Lan(hosts=3)
    def test_a_host_who_quits_hands_the_match_over_and_the_new_invite_works(self):
        ann, ben, cat = self.trio()
        self.move(cat, ann, ben)
        ann.type("quit")
        self.assertEqual(ann.exit_status(), 0)
        self.assertIn("Ben hosts the room from now on.", ann.transcript())
        moved = ben.wait("moved", here=True)
        self.assertEqual(cat.wait("moved", here=False)["invite"], moved["invite"])
        self.assertEqual(cat.state()["scores"], [0, 0, 2])
        self.move(cat, ben)
        dev = self.join(self.h1, moved["invite"], "--watch", name="Dev")
        self.assertEqual(names(dev.wait("lobby")), ["Ben", "Cat"])
        ben.do("resign")
        self.assertEqual(self.assert_one_ending(ben, cat)["winner"], 2)


class Servers(ServerTest):
    def test_a_server_that_is_killed_and_started_again_carries_on(self):
        server = self.ready()
        ann, ben = self.pair()
        since = ann.mark(), ben.mark()
        server.kill()
        again = self.ready(data=server.data)
        self.assertEqual(len(again.wait("reopened")["guests"]), 2)
        for player, mark in zip((ann, ben), since):
            player.wait("reconnected", mark)
        self.assert_duel_goes_on(ann, ben)
        for player in (ann, ben):
            player.type("quit")
        again.until(lambda: not saved_rooms(server.data), "the room's files to go")
