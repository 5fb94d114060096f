"""The protocol page is enough to write another client, and other versions get along."""

import socket
import subprocess
import sys

import other_client
from mocks import Relay, advertise
from network import BROADCAST, PORT
from other_client import ACT, LINK, REQUEST, SYNC, Guest, Invite, Refused, Stream
from program import PATIENCE
from support import Lan, LanTest


class OtherClient(LanTest):
    def play_duel(self, lane):
        ann = self.host(self.h1, "--set", "target=40")
        with self.h2.entered():
            invite = other_client.find(BROADCAST)
            self.assertEqual(invite, Invite.read(ann.invite))
            guest = Guest(invite, {2: ["Python"], 9: [["dots", 1]]}, lane)
        guest.wait(lambda: guest.lane_works == lane)
        self.wait_for_play(ann)
        self.move(ann)
        guest.wait(lambda: guest.dots.scores.get(0) == 2)
        self.assertLessEqual({reason[1] for reason in guest.play()}, {"The match is paused."})
        over = ann.wait("over")
        self.assertEqual((over["winner"], over["scores"]), (1, [2, 40]))
        self.assertEqual((guest.dots.ending[1], guest.dots.scores), (1, {0: 2, 1: 40}))
        board = ["".join("RGBYPO"[colour] for colour in row) for row in guest.dots.rows]
        self.assertEqual(board, ann.state()["board"])
        return guest

    def test_it_finds_a_room_and_wins_a_duel_over_tcp(self):
        self.play_duel(lane=False)

    def test_it_finds_a_room_and_wins_a_duel_on_the_udp_lane(self):
        self.assertGreater(self.play_duel(lane=True).messages_by_lane, 0)

    def test_it_runs_as_a_program_with_an_invite_against_a_bot_and_power_ups(self):
        settings = ("--set", "powerups=wild", "--set", "countdown=0")
        ann = self.start(self.h1, "host", "dots", "--autoplay", "easy", *settings)
        command = self.h2.command(sys.executable, other_client.__file__, "--lane", ann.invite)
        output = subprocess.check_output(command, text=True, timeout=300)
        self.assertIn(f"Winner: seat {ann.wait('over')['winner']}.", output)

    @Lan(hosts=3)
    def test_it_rejoins_and_a_move_made_meanwhile_counts_once(self):
        ann = self.host(self.h1)
        relay = Relay(self.h3, self.h1)
        with self.h2.entered():
            invite = Invite((self.h3.address, PORT), Invite.read(ann.invite).key)
            guest = Guest(invite, {2: ["Python"]})
        guest.wait(lambda: guest.dots.rows)
        relay.break_connections()
        self.assertIsNone(guest.ask({ACT: {1: {LINK: {1: guest.dots.pairs()[0]}}}}).get(2))
        self.assertGreater(relay.connections, 1)
        self.assertEqual(ann.state()["scores"], [0, 2])

    def test_it_picks_up_a_match_from_a_snapshot(self):
        ann, ben = self.duel()
        self.move(ben, ann)
        watcher = self.other_client(self.h2, ann, {5: "Python"})
        self.move(ann)
        watcher.wait(lambda: watcher.dots.scores == {0: 2, 1: 2})
        board = ["".join("RGBYPO"[colour] for colour in row) for row in watcher.dots.rows]
        self.assertEqual(board, ann.state()["board"])


class Versions(LanTest):
    def test_a_room_of_another_version_is_listed_and_says_who_must_update(self):
        advertise(self.h1, "Newer rules", {6: 2})
        advertise(self.h1, "Older rules", {6: 0})
        advertise(self.h1, "Newer protocol", {3: 2})
        advertise(self.h1, "Older protocol", {3: 0})
        advertise(self.h1, "Newer game", {5: "croquet"})
        advertise(self.h1, "More fields", {90: ["new", {1: 2}]})
        newer = ["Newer rules", "Newer protocol", "Newer game"]
        older = ["Older rules", "Older protocol"]
        rooms = self.look(self.h2, expecting=[*newer, *older, "More fields"])
        obstacles = {room["name"]: room["obstacle"] for room in rooms}
        self.assertIsNone(obstacles["More fields"])
        for name in newer:
            self.assertRegex(obstacles[name], "^Your copy.*Update", name)
        for name in older:
            self.assertRegex(obstacles[name], "Ask them to update", name)

    def test_a_client_that_sends_unknown_fields_kinds_and_packet_types_still_plays(self):
        ann = self.host(self.h1, "--set", "target=10")
        hello = {2: ["Future"], 9: [["croquet", 3], ["dots", 1, "more"]], 90: {1: [True, None]}}
        guest = self.other_client(self.h2, ann, hello)
        self.wait_for_play(ann)
        guest.send_packet(99, 7, b"a packet of a new type")
        guest.send({99: {1: "a message of a new kind"}})
        guest.send({REQUEST: {1: [1, 9000], 2: {SYNC: {90: 1}}, 91: "a new field"}})
        guest.wait(lambda: 9000 in guest.answers and guest.dots.rows)
        self.assertIsNone(guest.answers[9000].get(2))
        self.assertTrue(guest.ask({99: {}}).get(2), "An unknown wish is refused.")
        self.assertIsNone(guest.ask({ACT: {1: {LINK: {1: guest.dots.pairs()[0], 90: 1}}}}).get(2))
        guest.play()
        self.assertEqual(ann.wait("over")["scores"], [0, 10])

    def test_a_guest_with_another_handshake_version_is_told_the_hosts(self):
        ann = self.host(self.h1)
        with self.h2.entered(), self.assertRaises(Refused) as refusal:
            Stream(Invite.read(ann.invite), version=2)
        self.assertEqual(refusal.exception.args, (1, 1))
        self.wait_for_play(ann, self.join(self.h2, ann.invite))

    def test_a_guest_says_who_must_update_when_the_host_has_another_handshake_version(self):
        with self.h1.entered():
            door = self.enterContext(socket.create_server(("", PORT)))
        door.settimeout(PATIENCE)
        for version, advice in ((2, "Your copy"), (0, "Ask them to update")):
            ben = self.join(self.h2, self.h1.address)
            with door.accept()[0] as connection:
                connection.recv(1024)
                connection.sendall(bytes([0, 0, 0, 2, 1, version]))
                self.assert_fails(ben, advice)

    def test_a_guest_with_other_rules_is_told_who_must_update(self):
        ann = self.host(self.h1)
        for rules, advice in ((2, "Ask them to update"), (0, "Your copy")):
            guest = self.other_client(self.h2, ann, {2: ["Other"], 9: [["dots", rules]]})
            guest.wait(lambda: guest.goodbye)
            self.assertIn(advice, guest.goodbye[1][1])
