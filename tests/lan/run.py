#!/usr/bin/python3
"""Runs the suites in this folder, several tests at a time, each in a private LAN of its own.

    run.py CONQUER-CLI [WORD...]

With words, only the tests whose full names hold one of them are run.
"""

import os
import subprocess
import sys
import time
import unittest
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import avahi

HERE = Path(__file__).resolve().parent
RIG = str(HERE.parent / "rigs" / "lan")
SKIPPED = 77
BUSY_AT_ONCE = 4
# Tests that are mostly idle all run together, but start this many seconds apart.
STAGGER = 0.5


def each_test(suite: unittest.TestSuite) -> Iterator[unittest.TestCase]:
    for item in suite:
        yield from each_test(item) if isinstance(item, unittest.TestSuite) else [item]


def obstacle() -> str:
    """Why no private LAN can be made here, if that is so."""
    try:
        import cbor2  # noqa: F401
        import dissononce  # noqa: F401

        trial = subprocess.run([RIG, "--loss", "1", "true"], capture_output=True, text=True)
    except (ImportError, OSError) as error:
        return str(error)
    return (trial.stderr.strip() or "the rig failed") if trial.returncode else ""


def skip(what: str, why: str) -> str:
    outcome = "FAILED" if os.environ.get("CI") else "skipped"
    print(f"{outcome:7} {what} cannot run here: {why}", flush=True)
    return outcome


def run(test: unittest.TestCase) -> str:
    if (test.lan.delay or test.lan.needs_tun) and not os.access("/dev/net/tun", os.R_OK | os.W_OK):
        return skip(test.id(), "this user may not open /dev/net/tun")
    if test.lan.needs_avahi and not avahi.DAEMON.exists():
        return skip(test.id(), "`packaging/dependencies test` has not unpacked Avahi")
    began = time.monotonic()
    result = subprocess.run(
        [RIG, *test.lan.options(), sys.executable, "-Wignore", "-m", "unittest", test.id()],
        cwd=HERE,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    outcome, details = ("FAILED", result.stdout) if result.returncode else ("ok", "")
    took = time.monotonic() - began
    print(f"{outcome:7} {took:4.0f} s {test.id()}\n{details}", end="", flush=True)
    return outcome


def main() -> int:
    if len(sys.argv) < 2:
        print(__doc__, file=sys.stderr)
        return 2
    if why := obstacle():
        return SKIPPED if skip("The tests on private LANs", why) == "skipped" else 1
    os.environ |= {"CONQUER_CLI": os.path.abspath(sys.argv[1]), "LANG": "C.UTF-8"}
    os.environ.pop("CONQUER_INTERFACE", None)

    loader = unittest.TestLoader()
    tests = list(each_test(loader.discover(str(HERE), "*_test.py")))
    tests = [test for test in tests if any(word in test.id() for word in sys.argv[2:] or [""])]
    if loader.errors or not tests:
        print(*loader.errors or ["No test has such a name."], file=sys.stderr)
        return 1

    runs = []
    with ThreadPoolExecutor(len(tests)) as idle, ThreadPoolExecutor(BUSY_AT_ONCE) as busy:
        for test in sorted(tests, key=lambda test: -test.lan.idle):
            runs.append((idle if test.lan.idle else busy).submit(run, test))
            time.sleep(STAGGER if test.lan.idle else 0)
    outcomes = [each.result() for each in runs]
    print(", ".join(f"{outcomes.count(each)} {each}" for each in sorted(set(outcomes))))
    return int("FAILED" in outcomes)


if __name__ == "__main__":
    sys.exit(main())
