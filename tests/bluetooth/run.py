#!/usr/bin/env python3
"""Real conquer-cli processes on the real BlueZ stack. It runs inside tests/rigs/bluetooth.

    run.py CONQUER-CLI [WORD...]

With words, it runs only the tests whose names hold one. Even loopback is down, so Bluetooth is the
only way between the programs, unless a test says otherwise.
"""

import os
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

sys.path.append(str(Path(__file__).parent.parent / "lan"))
from program import Program, until  # noqa: E402

AT_ONCE = ("--set", "countdown=0", "--seed", "1")
DUEL = ("dots", *AT_ONCE, "--set", "powerups=off", "--set", "colours=3")


def run(*words: str) -> str:
    return subprocess.run(words, check=True, capture_output=True, text=True).stdout


class Device:
    """One virtual adapter, and how the programs that use it are started."""

    def __init__(self, number: int) -> None:
        self.name = f"hci{number}"
        self.address = self._property("Get", "string:Address").split()[-1]
        self.prefix: list[str] = []

    def _property(self, verb: str, *words: str) -> str:
        return run("dbus-send", "--system", "--print-reply=literal", "--dest=org.bluez",
                   f"/org/bluez/{self.name}", f"org.freedesktop.DBus.Properties.{verb}",
                   "string:org.bluez.Adapter1", *words)

    def command(self, *words: str) -> list[str]:
        return [*self.prefix, *words]

    def switch(self, on: bool) -> None:
        self._property("Set", "string:Powered", f"variant:boolean:{str(on).lower()}")

    def is_scanning(self) -> bool:
        return "true" in self._property("Get", "string:Discovering")

    def is_connected(self) -> bool:
        return "handle" in run("hcitool", "-i", self.name, "con")


def set_wifi(on: bool) -> None:
    """Loopback stands in for it: Bluetooth sockets work only in the first network namespace."""
    run("busybox", "ip", "link", "set", "lo", "up" if on else "down")


class BluetoothTest(unittest.TestCase):
    def setUp(self) -> None:
        self.programs: list[Program] = []
        self.ann, self.ben = Device(0), Device(1)
        set_wifi(False)
        for device in (self.ann, self.ben):
            device.switch(False)
            device.switch(True)

    def tearDown(self) -> None:
        for program in self.programs:
            program.kill()
            print(program.transcript())

    def start(self, device: Device, *words: str, data: str = "") -> Program:
        words = (*words, "--adapter", device.address, "--json")
        self.programs.append(Program(device, list(words), data or tempfile.mkdtemp()))
        return self.programs[-1]

    def host(self, *words: str) -> Program:
        host = self.start(self.ann, "host", *words, "--name", "Ann", "--bluetooth")
        host.wait("hosting")
        return host

    def join(self, address: str = "", *words: str) -> Program:
        address = address or f"bluetooth:{self.ann.address}"
        return self.start(self.ben, "join", address, "--name", "Ben", *words)

    def hear(self, program: Program, words: str, since: int = 0) -> None:
        def lines():
            return program.all("notice", since) + program.all("error", since)

        program.until(lambda: any(words in line["message"] for line in lines()), repr(words))

    def wait_until_back(self, host: Program, since: int) -> None:
        host.wait_for_lobby(lambda lobby: not lobby["paused"], since)

    def wait_until_paused(self, host: Program, since: int) -> int:
        host.wait_for_lobby(lambda lobby: lobby["paused"], since)
        return host.mark()

    def finish_duel(self, host: Program, guest: Program) -> None:
        while not guest.all("over"):
            guest.do(guest.next_move())
        self.assertEqual(guest.wait("over")["winner"], 1)
        self.assertEqual(host.wait("over")["digest"], guest.wait("over")["digest"])

    def test_two_find_each_other_and_play_tictactoe_twice(self) -> None:
        host = self.host("tictactoe")
        finder = self.start(self.ben, "find", "--bluetooth", "--seconds", "20")
        found = finder.wait("found", name="Ann", game="tictactoe")
        self.assertEqual(found["address"], f"bluetooth:{self.ann.address}")
        self.assertEqual(finder.exit_status(), 0)
        self.assertEqual(len(finder.all("found")), 1)
        self.assertNotIn("another thread", finder.errors())
        players = [host, self.join(found["address"])]
        for match in range(2):
            for player in players:
                player.until(lambda: len(player.all("started")) > match, "start")
            marks = [player.mark() for player in players]
            turn = host.state()["turn"]
            for move, square in enumerate(["0 0", "0 1", "1 0", "1 1", "2 0"]):
                players[(turn + move) % 2].do(f"mark {square}")
            ends = [player.wait("over", mark) for player, mark in zip(players, marks)]
            self.assertEqual(ends[0]["digest"], ends[1]["digest"])
            self.assertEqual(ends[1]["winner"], turn)
            self.assertFalse(self.ben.is_scanning())
            for player in players:
                player.do("again")
        players[1].type("quit")
        self.assertEqual(players[1].exit_status(), 0)
        until(lambda: not self.ben.is_connected(), "the connection to end")

    def test_two_bots_play_a_duel_of_dots_to_the_same_digest(self) -> None:
        bot = ("--autoplay", "hard")
        host = self.host("dots", *AT_ONCE, "--set", "target=60", *bot)
        guest = self.join("", *bot)
        self.assertEqual(host.wait("over")["digest"], guest.wait("over")["digest"])
        self.assertGreater(min(guest.wait("over")["scores"]), 0)
        self.assertEqual([host.exit_status(), guest.exit_status()], [0, 0])

    def test_a_duel_survives_each_adapter_being_switched_off_and_on(self) -> None:
        host, guest = self.host(*DUEL, "--set", "target=60"), self.join()
        guest.wait("started")
        for device, program in ((self.ben, guest), (self.ann, host)):
            guest.do(guest.next_move())
            mark, own = host.mark(), program.mark()
            device.switch(False)
            self.hear(program, "Bluetooth is switched off", own)
            mark = self.wait_until_paused(host, mark)
            device.switch(True)
            began = time.monotonic()
            self.wait_until_back(host, mark)
            note(f"back {time.monotonic() - began:.1f} s after {device.name} came on")
        self.finish_duel(host, guest)

    def test_a_guest_whose_wifi_drops_carries_on_by_bluetooth(self) -> None:
        set_wifi(True)
        host = self.host(*DUEL, "--set", "target=30")
        guest = self.join(f"127.0.0.1:{host.wait('hosting')['port']}", "--bluetooth")
        guest.wait("started")
        guest.do(guest.next_move())
        self.assertFalse(self.ben.is_connected() or self.ben.is_scanning())
        mark, began = host.mark(), time.monotonic()
        set_wifi(False)
        self.wait_until_back(host, self.wait_until_paused(host, mark))
        note(f"back {time.monotonic() - began:.1f} s after Wi-Fi went")
        self.finish_duel(host, guest)

    def test_a_room_on_both_is_listed_once(self) -> None:
        set_wifi(True)
        self.host("tictactoe")
        finder = self.start(self.ben, "find", "--seconds", "15")
        until(self.ben.is_connected, "the host to be asked")
        self.assertEqual(finder.exit_status(), 0)
        self.assertEqual([line["address"][:4] for line in finder.all("found")], ["127."])

    def test_a_guest_that_was_killed_gets_its_seat_back(self) -> None:
        host, guest = self.host(*DUEL, "--set", "target=30"), self.join()
        guest.wait("started")
        guest.do(guest.next_move())
        guest.kill_with_ticket()
        guest = self.start(self.ben, "rejoin", data=guest.data)
        guest.wait("started", seat=1)
        self.finish_duel(host, guest)

    def test_a_host_that_was_killed_is_not_listed_until_it_hosts_again(self) -> None:
        host = self.host("tictactoe")
        finder = self.start(self.ben, "find", "--seconds", "600")
        finder.wait("found")
        finder.kill()
        until(lambda: not self.ben.is_connected(), "the connection to end")
        host.kill()
        # It went on advertising, or does so now. Ben's BlueZ then learns that it has no game, and
        # must not go on believing so.
        run("hcitool", "-i", self.ann.name, "cmd", "0x08", "0x000a", "01")
        finder = self.start(self.ben, "find", "--seconds", "600")
        until(self.ben.is_connected, "the device to be asked")
        until(lambda: not self.ben.is_connected(), "the connection to end")
        self.assertEqual(finder.all("found"), [])
        self.host("dots")
        finder.wait("found", game="dots")

    def test_two_who_ask_for_a_quick_match_meet(self) -> None:
        words = ("match", "tictactoe", "--autoplay", "hard")
        one, other = self.start(self.ann, *words), self.start(self.ben, *words)
        self.assertEqual(one.wait("over")["digest"], other.wait("over")["digest"])

    def test_a_room_takes_another_guest_after_one_has_left(self) -> None:
        host = self.host("dots", *AT_ONCE, "--lobby")
        for _ in range(2):
            guest = self.join()
            self.assertEqual(len(guest.wait("lobby")["players"]), 2)
            mark = host.mark()
            guest.send_signal(signal.SIGINT)
            host.wait_for_lobby(lambda lobby: len(lobby["players"]) == 1, mark)
            guest.exit_status()

    def test_each_trouble_has_its_own_message(self) -> None:
        nobody = self.join()
        self.hear(nobody, "didn't answer over Bluetooth")
        self.assertEqual(nobody.exit_status(), 1)

        self.ann.prefix = ["setpriv", "--bounding-set=-net_admin,-net_raw"]
        self.hear(self.host("tictactoe"), "needs a permission")

        self.ben.switch(False)
        self.hear(self.join(), "Bluetooth is switched off")
        self.ben.address = "00:00:5E:00:53:01"
        self.hear(self.join(), "No Bluetooth adapter")


def note(text: str) -> None:
    print(f"[{text}] ", end="", file=sys.__stderr__, flush=True)


if __name__ == "__main__":
    if len(sys.argv) < 2 or not Path("/run/btvirt.log").exists():
        sys.exit("Start these tests with ./check --bluetooth, which keeps them off any real adapter.")
    os.environ["CONQUER_CLI"] = os.path.abspath(sys.argv[1])
    unittest.main(argv=[sys.argv[0], *(f"-k{word}" for word in sys.argv[2:])], verbosity=2,
                  buffer=True, warnings="ignore")
