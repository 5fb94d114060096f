"""A running conquer-cli or conquer-server: what it has printed, and lines to type into it."""

import contextlib
import io
import json
import os
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from network import Device

Line = dict[str, Any]
T = TypeVar("T")

# In seconds. Only a failing test waits this long.
PATIENCE = float(os.environ.get("CONQUER_PATIENCE", 120))
PAUSED = "The match is paused."


def until(condition: Callable[[], T], what: str, patience: float = PATIENCE) -> T:
    deadline = time.monotonic() + patience
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Gave up waiting for {what}.")
        time.sleep(0.02)
    return result


class Program:
    def __init__(
        self, device: Device, words: list[str], data: str, name: str = "conquer-cli"
    ) -> None:
        """`name` is one of this build's programs, or the whole path of another's. With no `data`, it
        keeps to its system's own folder."""
        self.title = f"{device.name}: {name} {words!r}"
        path = os.path.join(os.path.dirname(os.environ["CONQUER_CLI"]), name)
        self.data = data
        self.text: list[str] = []
        self.lines: list[Line] = []
        self._is_json = "--json" in words
        self._errors = tempfile.TemporaryFile()
        self._process = subprocess.Popen(
            device.command(path, *words, *(["--data-dir", data] if data else [])),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            bufsize=0,
            # A stopped process would be hung up on if the shell that began the tests ended.
            start_new_session=True,
        )
        self.pid = self._process.pid
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self) -> None:
        for line in map(bytes.decode, io.BufferedReader(self._process.stdout)):
            self.text.append(line)
            self.lines += [json.loads(line)] if self._is_json else []
        self._process.wait()

    def all(self, kind: str, since: int = 0, **keys: Any) -> list[Line]:
        wanted = {"type": kind, **keys}.items()
        return [line for line in self.lines[since:] if wanted <= line.items()]

    def mark(self) -> int:
        """A value for `since` that leaves out all that has been printed so far."""
        return len(self.lines)

    def until(self, condition: Callable[[], T], what: str, patience: float = PATIENCE) -> T:
        """Waits, but not for a program that has ended."""
        what = f"{what} from {self.title}"
        until(lambda: condition() or not self._reader.is_alive(), what, patience)
        if not (result := condition()):
            raise AssertionError(f"The program ended, with no {what}.")
        return result

    def wait(self, kind: str, since: int = 0, patience: float = PATIENCE, **keys: Any) -> Line:
        return self.until(lambda: self.all(kind, since, **keys), f"{kind} {keys}", patience)[0]

    def wait_for_text(self, text: str) -> None:
        self.until(lambda: any(text in line for line in self.text), repr(text))

    def wait_for_lobby(self, fits: Callable[[Line], Any], since: int = 0) -> Line:
        return self.until(lambda: list(filter(fits, self.all("lobby", since))), "such lobby")[0]

    @property
    def invite(self) -> str:
        return self.wait("hosting")["invite"]

    def type(self, line: str) -> None:
        with contextlib.suppress(BrokenPipeError):
            self._process.stdin.write(line.encode() + b"\n")

    def ask(self, line: str) -> Line:
        """Types a line, and returns its `done` or `refused`."""
        since = self.mark()
        self.type(line)
        return self.until(
            lambda: self.all("done", since, line=line) + self.all("refused", since, line=line),
            f"answer to {line!r}",
        )[0]

    def do(self, line: str) -> None:
        """Types a line that must be taken. A duel is paused until the host has heard that a
        player is back, so a line that is refused for that is typed again."""
        answer = until(lambda: (got := self.ask(line)).get("reason") != PAUSED and got, "play")
        if answer["type"] != "done":
            raise AssertionError(f"{self.title} refused: {answer}")

    def state(self) -> Line:
        self.do("state")
        return self.all("state")[-1]

    def who(self) -> Line:
        self.do("who")
        return self.all("lobby")[-1]

    def next_move(self) -> str:
        """A line that links two dots, on a board without power-ups."""
        rows = self.state()["board"]
        return next(
            f"link {x} {y} {x + 1} {y}"
            for y, row in enumerate(rows)
            for x in range(len(row) - 1)
            if row[x] == row[x + 1]
        )

    def send_signal(self, number: signal.Signals) -> None:
        self._process.send_signal(number)

    def is_running(self) -> bool:
        return self._reader.is_alive()

    def exit_status(self, patience: float = PATIENCE) -> int:
        until(lambda: not self.is_running(), f"the end of {self.title}", patience)
        return self._process.returncode

    def kill(self) -> None:
        self._process.kill()
        self.exit_status()

    def kill_with_ticket(self) -> None:
        """The ticket is written aside, and so may come after the match has begun."""
        self.until(lambda: list(Path(self.data).glob("tickets/*.json")), "ticket")
        self.kill()

    def errors(self) -> str:
        return os.pread(self._errors.fileno(), 1 << 20, 0).decode(errors="replace")

    def transcript(self) -> str:
        last = "".join(f"  {line[:420].rstrip()}\n" for line in self.text[-12:])
        return f"{self.title}, status {self._process.returncode}\n{last}{self.errors()}"
