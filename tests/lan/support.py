"""What every suite here builds on: a test that has a LAN to itself, and the usual steps of play."""

import os
import re
import tempfile
import unittest
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from network import Device
from other_client import Guest, Invite, Record
from program import Line, Program

# A match that starts at once, in which no move is frozen or mirrored.
PLAIN = ("--set", "countdown=0", "--set", "powerups=off", "--set", "colours=3", "--seed", "1")
# Settings that make each game's match a short one.
SHORT = {
    "dots": ("countdown=0", "target=12"),
    "bubbles": ("countdown=0", "level=First steps"),
    "arena": ("countdown=0", "target=5"),
    "pyramid": ("health=2",),
    "tictactoe": (),
}


@dataclass(frozen=True)
class Lan:
    """Decorates a test that needs more than two hosts on a clean network."""

    hosts: int = 2
    delay: int = 0
    loss: int = 0
    needs_tun: bool = False
    needs_avahi: bool = False

    def __call__(self, test: Callable) -> Callable:
        test.lan = self
        return test

    def options(self) -> list[str]:
        given = {"--hosts": self.hosts, "--delay": self.delay, "--loss": self.loss}
        return [word for option, value in given.items() if value for word in (option, str(value))]


def names(lobby: Line, among: str = "players") -> list[str]:
    return [attendee["name"] for attendee in lobby[among]]


def away(lobby: Line) -> list[str]:
    return [player["name"] for player in lobby["players"] if player["away"]]


class LanTest(unittest.TestCase):
    h1, h2, h3 = Device(1), Device(2), Device(3)

    @property
    def lan(self) -> Lan:
        return getattr(getattr(self, self._testMethodName), "lan", Lan())

    def setUp(self) -> None:
        if os.environ.get("CONQUER_PRIVATE_NETWORK") != "1" or not os.path.exists("/run/netns/h1"):
            self.fail("Start these tests with tests/lan/run.py, which gives each a private LAN.")
        self.programs: list[Program] = []
        self.folder = self.enterContext(tempfile.TemporaryDirectory(prefix="conquer-lan-"))

    def tearDown(self) -> None:
        # The runner shows this only for a test that fails.
        for program in self.programs:
            program.kill()
            print(program.transcript())
        for program in self.programs:
            self.assertIsNone(re.search("Sanitizer|runtime error", program.errors()), program.title)

    def start(self, device: Device, *words: str, data: str = "", json: bool = True) -> Program:
        data = data or tempfile.mkdtemp(dir=self.folder)
        self.programs.append(Program(device, [*words, *(["--json"] if json else [])], data))
        return self.programs[-1]

    def start_window(self, device: Device, *words: str) -> Program:
        """The app itself, with no display."""
        os.environ |= {"QT_QPA_PLATFORM": "offscreen", "QT_QUICK_BACKEND": "software"}
        self.programs.append(Program(device, list(words), tempfile.mkdtemp(dir=self.folder), "conquer"))
        return self.programs[-1]

    def host(self, device: Device, *options: str, name: str = "Ann") -> Program:
        program = self.start(device, "host", "dots", "--name", name, *PLAIN, *options)
        program.wait("hosting")
        return program

    def join(
        self, device: Device, where: str, *options: str, name: str = "Ben", data: str = ""
    ) -> Program:
        return self.start(device, "join", where, "--name", name, *options, data=data)

    def other_client(self, device: Device, host: Program, hello: Record, **options: Any) -> Guest:
        """Returns once the host has let it in or sent it away."""
        with device.entered():
            guest = Guest(Invite.read(host.invite), hello, **options)
        guest.wait(lambda: guest.lobby or guest.goodbye is not None)
        return guest

    def duel(self, *options: str) -> tuple[Program, Program]:
        """Ann hosts on h1, Ben joins from h2, and the match is under way."""
        ann = self.host(self.h1, *options)
        ben = self.join(self.h2, self.h1.address)
        self.wait_for_play(ann, ben)
        return ann, ben

    def trio(self) -> tuple[Program, Program, Program]:
        """The same with Cat on h3, and Ben is the heir."""
        ann = self.host(self.h1, "--players", "3")
        ben = self.join(self.h2, self.h1.address)
        ben.who()
        cat = self.join(self.h3, self.h1.address, name="Cat")
        self.wait_for_play(ann, ben, cat)
        self.wait_for_heir(ann, "Ben")
        return ann, ben, cat

    def wait_for_heir(self, host: Program, name: str) -> None:
        host.until(lambda: host.who().get("heir") == name, "an heir")

    def wait_for_play(self, *programs: Program) -> None:
        for program in programs:
            program.wait("lobby", phase="playing")

    def find(self, device: Device, *options: str, **more: Any) -> Program:
        """Starts a `find` that goes on until the test ends."""
        return self.start(device, "find", "--seconds", "86400", *options, **more)

    def look(self, device: Device, *options: str, expecting: list[str]) -> list[Line]:
        """Waits for `find` to list these rooms, and fails if it lists another, or one twice."""
        finder = self._find_all(device, options, expecting)
        return self._end_search(finder, expecting)

    def look_for_only(self, device: Device, *options: str, expecting: list[str]) -> list[Line]:
        """For a test that a room is not listed. To give such a room its chance, the search goes on
        until a second one has started and has found the expected rooms too."""
        first = self._find_all(device, options, expecting)
        self.look(device, *options, expecting=expecting)
        return self._end_search(first, expecting)

    def _find_all(self, device: Device, options: tuple[str, ...], expecting: list[str]) -> Program:
        finder = self.find(device, *options)
        for name in expecting:
            finder.wait("found", name=name)
        return finder

    def _end_search(self, finder: Program, expecting: list[str]) -> list[Line]:
        finder.kill()
        self.assertCountEqual([room["name"] for room in finder.all("found")], expecting)
        self.assertEqual(finder.errors(), "")
        return finder.all("found")

    def move(self, mover: Program, *others: Program) -> None:
        """Scores two points, and waits for the others to see it."""
        marks = [other.mark() for other in others]
        mover.do(mover.next_move())
        cleared = mover.all("event", name="cleared")[-1]
        for other, since in zip(others, marks):
            other.wait("event", since, name="cleared", seat=cleared["seat"], score=cleared["score"])

    def assert_one_ending(self, *programs: Program) -> Line:
        endings = [program.wait("over") for program in programs]
        self.assertEqual(endings, endings[:1] * len(endings))
        return endings[0]

    def assert_duel_goes_on(self, ann: Program, ben: Program) -> Line:
        """Both can move, and when Ann resigns they agree on all that happened."""
        self.move(ben, ann)
        self.move(ann, ben)
        ann.do("resign")
        return self.assert_one_ending(ann, ben)

    def assert_fails(self, program: Program, saying: str, **options: Any) -> None:
        self.assertEqual(program.exit_status(**options), 1)
        self.assertIn(saying, program.wait("error")["message"])
