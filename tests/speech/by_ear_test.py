"""Plays the real window by keyboard alone, and decides each key only by what it has heard.

tests/rigs/desktop runs it. CONQUER_BIN is the folder of the programs. With CONQUER_ORCA it listens
to Orca, and otherwise to AT-SPI.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

from listeners import AtspiListener, OrcaListener, names_in_reading_order

BIN = Path(os.environ["CONQUER_BIN"])
PATIENCE = float(os.environ.get("CONQUER_PATIENCE", 120))
RESULT = r"You win!|Sprout wins|It's a draw"
SETTINGS = {
    "introduced": True,
    "tutorialOffered/dots": True,
    "tutorialOffered/pyramid": True,
    "setup/dots-solo": {"settings": {"countdown": 0, "target": 6}},
    "setup/pyramid-bot": {"settings": {"health": 1}},
}


def settings_file() -> str:
    lines = ["[General]", "reduceMotion=true", "musicVolume=0", "effectsVolume=0", "name=Robin"]
    lines += [key.replace("/", "\\") + "=" + json.dumps(json.dumps([value]))
              for key, value in SETTINGS.items()]
    return "\n".join(lines) + "\n"


class ByEar(unittest.TestCase):
    @classmethod
    def setUpClass(cls) -> None:
        cls.listener = OrcaListener() if os.environ.get("CONQUER_ORCA") else AtspiListener()
        cls.addClassCleanup(cls.listener.close)

    def setUp(self) -> None:
        self.data = self.enterContext(tempfile.TemporaryDirectory())
        Path(self.data, "settings.ini").write_text(settings_file())
        self.start = self.since = len(self.listener.heard())
        self.addCleanup(self.print_what_was_heard)
        self.run_program("conquer", "--seed", "1", "--data-dir", self.data)
        window = subprocess.check_output(["xdotool", "search", "--sync", "--onlyvisible", "--name", "^Conquer$"])
        subprocess.run(["xdotool", "windowfocus", "--sync", window.split()[0]], check=True)
        self.hear(r"^Dots")

    def print_what_was_heard(self) -> None:
        print(f"\n{self.id()} heard:", *self.listener.heard()[self.start:], sep="\n  ", file=sys.stderr)

    def run_program(self, name: str, *words: str) -> subprocess.Popen:
        program = subprocess.Popen([BIN / name, *words], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL)
        self.enterContext(program)
        self.addCleanup(program.kill)
        return program

    def press(self, key: str) -> None:
        self.since = len(self.listener.heard())
        subprocess.run(["xdotool", "key", key], check=True)

    def hear(self, pattern: str) -> re.Match:
        """The first such sentence since the last key."""
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            for sentence in self.listener.heard()[self.since:]:
                if found := re.search(pattern, sentence):
                    return found
            time.sleep(0.01)
        self.fail(f"Nothing like {pattern!r} was heard.")

    def tab_to(self, wanted: str, *passed: str) -> None:
        for name in (*passed, wanted):
            self.press("Tab")
            self.hear(name)

    def play_sprout(self, *tiles: str) -> None:
        self.tab_to(tiles[-1], *tiles[:-1])
        self.press("Return")
        self.hear("Play Sprout")
        self.hear("Never played")
        self.press("Return")

    def test_tictactoe_and_then_history(self) -> None:
        self.play_sprout("Bubbles", "Arena", "Pyramid", "Tic-tac-toe")
        self.hear("Empty, column 2, row 2")
        x, y, free = 2, 2, {(x, y) for x in (1, 2, 3) for y in (1, 2, 3)}
        while True:
            free.remove((x, y))
            self.press("space")
            answer = self.hear(rf"Sprout marks column (\d), row (\d)|{RESULT}")
            if not answer[1] or self.hear(f"Your turn|{RESULT}")[0] != "Your turn":
                break
            free.remove((int(answer[1]), int(answer[2])))
            if len(free) == 7:
                self.press("space")
                self.hear("taken")
                self.press("r")
                self.hear(r", X, .*\. ")
            while (x, y) != min(free):
                right, down = min(free)[0] - x, min(free)[1] - y
                self.press(("Right" if right > 0 else "Left") if right else "Down" if down > 0 else "Up")
                x, y = map(int, self.hear(r"^(?:X|O|Empty), column (\d), row (\d)").groups())
        self.hear("Play again")
        self.press("Escape")
        self.hear("^Tic-tac-toe")
        self.tab_to("History", "Join a room")
        self.press("Return")
        self.hear("Game: All")
        self.tab_to(r"vs Sprout, Tic-tac-toe, (Won|Lost|Draw)")
        self.tab_to("Records", "Delete", "Clear")
        self.hear(r"Sprout: \d won")

    def test_dots_alone(self) -> None:
        self.press("Return")
        self.hear("Play Sprout")
        self.tab_to("One player", "Play Volt", "Play Baron", "Play Nova", "Play Sprout", "With a friend", "Journey")
        self.press("Return")
        self.hear("Arrow keys move")
        dot = r"dot, column \d, row \d\. (?:Links (\w+)|No link)"
        keys = {"up": "Up", "right": "Right", "down": "Down", "left": "Left"}
        for search in ["Left", "Up", "Right", "Right", "Down", "Down", "Left"] * 9:
            self.press(search)
            if not (way := self.hear(dot + "|Edge of the board")[1]):
                continue
            self.press("space")
            self.hear("Chain of 1")
            length = 1
            while way:
                self.press(keys[way])
                length += 1
                way = self.hear(f"Chain of {length}.*{dot}")[1]
            self.press("space")
            if int(self.hear(rf"Cleared {length}\. Your score is (\d+)")[1]) >= 6:
                break
            places = [found.groups() for name in names_in_reading_order()
                      if (found := re.fullmatch(r"\w+ dot, column (\d), row (\d)", name))]
            self.assertEqual(places, [(str(x), str(y)) for y in range(1, 9) for x in range(1, 9)])
        self.hear("New best!|Finished!")

    def test_pyramid(self) -> None:
        self.play_sprout("Bubbles", "Arena", "Pyramid")
        self.hear("Grind a card")
        self.press("Up")
        self.hear(r"attack \d+, health \d+")
        for _ in range(40):
            self.press("h")
            hint = self.hear(r"Try (ending|grinding|another shape|a shuffle|.* in the marked lane)?")[1]
            if hint in ("ending", "another shape", "a shuffle"):
                self.press("e")
                if self.hear(f"Your turn|{RESULT}")[0] != "Your turn":
                    break
                self.hear("Sprout")
                continue
            self.press("g" if hint == "grinding" else "space")
            if hint and hint.endswith("lane"):
                self.hear("Suggested: Near lane")
                self.press("space")
            self.hear("You |Suggested")
        self.hear(RESULT)

    def test_the_lobby(self) -> None:
        self.press("shift+Tab")
        self.hear("Party")
        self.press("Return")
        self.hear("^Start")
        self.press("Return")
        self.hear("too few players")
        kit = self.run_program("conquer-cli", "join", "127.0.0.1", "--name", "Kit", "--data-dir", self.data + "/kit")
        self.hear("Kit (has )?joined")
        kit.stdin.write(b"react hello\n")
        kit.stdin.flush()
        self.hear("Kit: Hello")
        self.tab_to("2 in the room", "Close the room", "Copy the invite", "Add a code for the Wi-Fi")
        self.hear("Robin You . Host, Kit")
        self.tab_to("Add a bot", "Change your character", "Remove Kit")
        self.press("Return")
        self.hear("Done")
        self.tab_to("Add a bot: Nova", *(f"Add a bot: {bot}" for bot in ("Dozy", "Sprout", "Volt", "Baron")))
        self.press("Escape")
        self.hear("Add a bot")
        self.press("shift+Tab")
        self.hear("Remove Kit")
        self.press("Return")
        self.hear("Keep Kit")
        self.hear("Kit has left")


if __name__ == "__main__":
    unittest.main()
