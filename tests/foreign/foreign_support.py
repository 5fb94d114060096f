"""What the tests of a package for another system build on. Its programs are on h1.

CONQUER_FOREIGN is a folder of scripts, one for each program, that start it under its emulator.
Screenshots go beside it.
"""

import os
import subprocess
import tempfile
import time
from pathlib import Path

from program import Program, until
from web_support import WebTest

PROGRAMS = Path(os.environ.get("CONQUER_FOREIGN", "."))
SCREENSHOTS = PROGRAMS.parent / "screenshots"


def xdotool(*words: str) -> str:
    return subprocess.run(["xdotool", *words], capture_output=True, text=True).stdout.strip()


class Window:
    def __init__(self, program: Program) -> None:
        self.program = program
        search = ("search", "--onlyvisible", "--name", "^Conquer$")
        self._handle = program.until(lambda: xdotool(*search), "a window").split()[0]

    def press(self, *keys: str) -> None:
        xdotool("windowfocus", self._handle, "key", "--delay", "150", *keys)

    def picture(self, name: str) -> None:
        """Waits until the window has more than a flat colour, and has had the same screen for a second."""
        def has_settled() -> bool:
            before = looks[-1]
            subprocess.run(["import", "-window", self._handle, file], check=True)
            looks.append(subprocess.check_output(["convert", file, "-resize", "32x32!", "-depth", "8", "gray:-"]))
            time.sleep(1)
            change = sum(abs(one - other) > 16 for one, other in zip(before, looks[-1]))
            return len(set(before)) > 20 and change < 150

        SCREENSHOTS.mkdir(exist_ok=True)
        file, looks = SCREENSHOTS / f"{name}.png", [b""]
        until(has_settled, "the window to draw")


class ForeignTest(WebTest):
    def setUp(self) -> None:
        super().setUp()
        # The display ends with the LAN, whose mounts are its own, and so takes no other's socket.
        subprocess.run(["mount", "--mkdir", "-t", "tmpfs", "tmpfs", "/tmp/.X11-unix"], check=True)
        xvfb = self.h1.command("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x1024x24")
        display = subprocess.Popen(xvfb, stdout=subprocess.PIPE, text=True)
        os.environ["DISPLAY"] = ":" + display.stdout.readline().strip()

    def foreign(self, *words: str, name: str = "conquer-cli", data: str | None = None) -> Program:
        data = tempfile.mkdtemp(dir=self.folder) if data is None else data
        json = [] if name == "conquer" else ["--json"]
        self.programs.append(Program(self.h1, [*words, *json], data, str(PROGRAMS / name)))
        return self.programs[-1]

    def window(self, *words: str) -> Window:
        return Window(self.foreign(*words, "--name", "Zoë", name="conquer"))
