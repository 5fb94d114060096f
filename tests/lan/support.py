"""What every suite here builds on: a test that has a LAN to itself, and the usual steps of play."""

import os
import re
import secrets
import tempfile
import unittest
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from network import Device
from other_client import Guest, Invite, Record, Refused
from program import Line, Program, until

# A match that starts at once, in which no move is frozen or mirrored.
PLAIN = ("--set", "countdown=0", "--set", "powerups=off", "--set", "colours=3", "--seed", "1")
TICKS_PER_SECOND = 60
SEAT_HELD = 60
TOO_SLOW = 3


@dataclass(frozen=True)
class Lan:
    """Decorates a test that needs more than two hosts on a clean network."""

    hosts: int = 2
    delay: int = 0
    loss: int = 0
    needs_tun: bool = False
    needs_avahi: bool = False
    # About how many seconds the test spends doing nothing, so that others may run meanwhile.
    idle: int = 0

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


class Watcher:
    """The Python client as a spectator who, like the app, dials again when the host drops a
    connection for being slow. A crowd of them shares one interpreter, and so may well be."""

    def __init__(self, device: Device, invite: str, name: str) -> None:
        self._device, self._invite = device, Invite.read(invite)
        self._hello = {1: secrets.token_urlsafe(24), 5: name}
        self._guest: Guest | None = None
        self.wait(lambda guest: guest.lobby)

    def wait(self, condition: Callable[[Guest], Any]) -> None:
        until(lambda: self._holds(condition), f"{self._hello[5]} to see it")

    def _holds(self, condition: Callable[[Guest], Any]) -> bool:
        try:
            if not self._guest:
                with self._device.entered():
                    self._guest = Guest(self._invite, self._hello)
            self._guest.wait(lambda: condition(self._guest))
            return True
        except Refused as refusal:
            if refusal.args[0] != TOO_SLOW:
                raise
        except ConnectionError:
            if self._guest and self._guest.goodbye and self._guest.goodbye.get(2) != "retry":
                raise
        self._guest = None
        return False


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

    def begin(self, leader: Program) -> None:
        """Starts the match, once no player is reconnecting."""

        def is_taken() -> bool:
            answer = leader.ask("start")
            if answer["type"] == "refused":
                self.assertIn("is reconnecting", answer["reason"])
            return answer["type"] == "done"

        until(is_taken, "the match to start")

    def wait_for_play(self, *programs: Program) -> None:
        for program in programs:
            program.wait("lobby", phase="playing")

    def look(self, device: Device, *options: str, expecting: list[str]) -> list[Line]:
        """Runs `find` until it sees these rooms, and fails if it sees another, or one twice."""

        def look_once() -> list[Line] | None:
            finder = self.start(device, "find", "--seconds", "2.5", *options)
            self.assertEqual(finder.exit_status(), 0)
            found = finder.all("found")
            return found if {room["name"] for room in found} >= set(expecting) else None

        rooms = until(look_once, f"{expecting} to be found from {device.name}")
        self.assertCountEqual([room["name"] for room in rooms], expecting)
        return rooms

    def move(self, mover: Program, *others: Program) -> None:
        """Scores two points, once the match is not paused, and waits for the others to see it."""
        marks = [other.mark() for other in others]

        def is_taken() -> bool:
            answer = mover.ask(mover.next_move())
            if answer["type"] == "refused":
                self.assertEqual(answer["reason"], "The match is paused.")
            return answer["type"] == "done"

        until(is_taken, "the match to go on")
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
