#!/usr/bin/env python3
"""Plays a duel between the terminal and the window that are installed in a folder.

    duel.py ROOT

It is for `run`, which gives it a display, a private network, and processes that end with it.
"""

import json
import os
import subprocess
import sys
import threading
import time
import urllib.request

ROOT = sys.argv[1]
ENVIRONMENT = {"DISPLAY": os.environ["DISPLAY"], "HOME": "/root", "LANG": "C.UTF-8", "PATH": "/usr/bin:/usr/sbin"}
lines: list[dict] = []


def start(*words: str, **options) -> subprocess.Popen:
    return subprocess.Popen(["chroot", ROOT, *words], env=ENVIRONMENT, text=True, **options)


def until(condition, what: str):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        if time.monotonic() > deadline:
            sys.exit(f"Gave up waiting for {what}. The terminal last said: {lines[-3:]}")
        time.sleep(0.1)
    return result


def said(**keys) -> list[dict]:
    return [line for line in lines if keys.items() <= line.items()]


def listen() -> None:
    for line in host.stdout:
        lines.append(json.loads(line))


def xdotool(*words: str) -> str:
    return subprocess.run(["xdotool", *words], capture_output=True, text=True).stdout.strip()


subprocess.run(["mount", "-t", "proc", "proc", f"{ROOT}/proc"], check=True)
# Any two neighbours on this board make a chain.
settings = ("board=RRR/RRR/RRR", "target=2", "powerups=off", "countdown=0")
flags = [word for setting in settings for word in ("--set", setting)]
host = start("conquer-cli", "host", "dots", "--json", *flags, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
threading.Thread(target=listen, daemon=True).start()
invite = until(lambda: said(type="hosting"), "the room")[0]["invite"]
with urllib.request.urlopen(said(type="hosting")[0]["link"]) as page:
    if b"<title>Conquer</title>" not in page.read():
        sys.exit("The installed terminal does not serve the page for browsers.")

# As the desktop entry starts it for a link.
window = start("conquer", invite, stderr=subprocess.PIPE)
until(lambda: said(type="lobby", phase="playing"), "the window to join")
handle = until(lambda: xdotool("search", "--onlyvisible", "--name", "^Conquer$"), "the window")


def has_won() -> list[dict]:
    xdotool("windowfocus", handle, "key", "--delay", "150", "BackSpace", "Left", "space", "Right", "space")
    return said(type="over", winner=1)


until(has_won, "the window to win")
window.terminate()
complaints = [line for line in window.stderr if "qrc:" in line or "not installed" in line]
if complaints:
    sys.exit("".join(complaints))
print("The window has won a duel.")
