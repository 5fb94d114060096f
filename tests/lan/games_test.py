"""Bubbles, Arena and Pyramid between real processes."""

import os
import random
import tempfile
from pathlib import Path

from network import Device
from program import Program
from support import SHORT, Lan, LanTest

LEVEL = "name: ../mine 🎈\nshots: 5\nqueue: RR\n. . . R R . . .\n"
DECK = "Champion: Khef\n" + "".join(
    f"3 {name}\n" for name in ("Asp", "Gecko", "Locust", "Scarab", "Ibis", "Mason", "Lion", "Hippo")
)


class Games(LanTest):
    def file(self, text):
        path = Path(self.folder, "given.txt")
        path.write_text(text, encoding="utf-8")
        return str(path)

    @Lan(delay=10, loss=2)
    def test_a_hosts_own_level_travels_to_the_guest(self):
        ann = self.start(self.h1, "host", "bubbles", "--lobby", "--set", "countdown=0")
        ann.wait("hosting")
        ben = self.join(self.h2, self.h1.address)
        ben.wait("lobby")
        ann.do(f"set level={self.file(LEVEL)}")
        ben.wait_for_lobby(lambda lobby: lobby["settings"]["level"] == "../mine 🎈")
        ann.do("start")
        ben.wait("started")
        self.assertEqual([grid[0] for grid in ben.state()["grids"]], ["...RR..."] * 2)
        ben.do("shoot 0")
        self.assertEqual(self.assert_one_ending(ann, ben)["winner"], 1)

    @Lan(delay=10, loss=2)
    def test_a_guests_deck_is_played_to_the_end(self):
        ann = self.start(self.h1, "host", "pyramid", "--autoplay", "easy")
        ann.wait("hosting")
        deck = ("--set", f"deck={self.file(DECK)}")
        ben = self.join(self.h2, self.h1.address, "--autoplay", "hard", *deck)
        self.assert_one_ending(ann, ben)
        contender = ann.wait("event", name="began")["contenders"][1]
        self.assertEqual((contender["champion"]["name"], contender["deck"]["size"]), ("Khef", 24))
        for program, other in ((ann, 1), (ben, 0)):
            turned = program.all("event", name="revealed", seat=other)
            self.assertEqual({card["face"] for card in turned}, {None})

    def test_an_arena_that_has_begun_takes_a_latecomer_of_the_same_name(self):
        alone = ("--players", "1", "--set", "countdown=0")
        ann = self.start(self.h1, "host", "arena", "--name", "Kit", *alone)
        ann.wait("started")
        ben = self.join(self.h2, self.h1.address, name="Kit")
        self.assertEqual(ben.wait("started")["seat"], 1)
        self.assertEqual([player["name"] for player in ben.state()["players"]], ["Kit", "Kit"])
        ben.do("quit")
        ann.wait("event", name="left")
        self.assertIsNone(ann.state()["players"][1])


class Builds(LanTest):
    """CONQUER_OTHER_CLI may name the terminal of another build. Otherwise this one meets itself."""

    def test_each_game_ends_on_one_digest_whichever_build_hosts(self):
        def start(program, device, *words):
            words = [*words, "--autoplay", "hard", "--json"]
            self.programs.append(Program(device, words, tempfile.mkdtemp(dir=self.folder), program))
            return self.programs[-1]

        builds = {"conquer-cli", os.environ.get("CONQUER_OTHER_CLI", "conquer-cli")}
        duels = []
        for game, settings in SHORT.items():
            for hosting, joining in zip(sorted(builds), sorted(builds, reverse=True)):
                flags = [word for setting in settings for word in ("--set", setting)]
                host = start(hosting, self.h1, "host", game, "--port", "0", "--seed", "1", *flags)
                duels.append((host, start(joining, self.h2, "join", host.invite)))
        for duel in duels:
            self.assertTrue(self.assert_one_ending(*duel)["digest"])


class Crowd(LanTest):
    @Lan(hosts=16, delay=25, loss=2)
    def test_sixteen_processes_come_and_go_and_end_on_the_hosts_digest(self):
        def enter(number, *options):
            return self.join(Device(number), self.h1.address, *options, name=f"P{number}")

        def steer(programs):
            for program in programs:
                program.type(f"steer {chance.randint(-100, 100)} {chance.randint(-100, 100)}")

        chance = random.Random(1)
        settings = ("--set", "countdown=0", "--set", "target=15", "--seed", "1")
        host = self.start(self.h1, "host", "arena", "--players", "10", *settings)
        host.wait("hosting")
        first = [enter(number) for number in range(2, 11)]
        steer([host, *first])
        host.wait("event", name="took")

        late = [enter(number) for number in range(11, 17)]
        self.assertCountEqual([program.wait("started")["seat"] for program in late], range(10, 16))
        steer([host, *first, *late])
        leavers, stayers = first[:3], first[3:] + late
        for program in leavers:
            program.do("quit")
        host.until(lambda: len(host.all("event", name="left")) == 3, "three departures")

        # Nobody has gone after food so far. These take the seats that were left, and finish it.
        hunters = [enter(number, "--autoplay", "medium") for number in range(2, 5)]
        for program in hunters:
            self.assertLess(program.wait("started")["seat"], 10)
        steer([host, *stayers])
        self.assertEqual(max(self.assert_one_ending(host, *stayers, *hunters)["scores"]), 15)
        for program in stayers + hunters:
            self.assertNotIn("differs", program.errors())
