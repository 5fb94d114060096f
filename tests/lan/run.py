#!/usr/bin/python3
"""Runs the suites in this folder, several tests at a time, each in a private LAN of its own.

    run.py [--slow | --web | --foreign] CONQUER-CLI [WORD...]

--slow runs outages.py, whose tests sit through real timeouts, in place of the files named *_test.py.
--web runs those of ../web instead, one at a time, which need browsers and CONQUER_WEB_DIR.
--foreign runs those of ../foreign in the same way. The scripts there say what they need.
With words, only the tests whose full names hold one of them are run.
"""

import os
import signal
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
AT_ONCE = 2 * len(os.sched_getaffinity(0))
# The slow tests are mostly idle, so they all run together, but start this many seconds apart.
STAGGER = 1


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
    mode = sys.argv[1] if sys.argv[1:2] in (["--slow"], ["--web"], ["--foreign"]) else ""
    is_slow = mode == "--slow"
    is_elsewhere = mode in ("--web", "--foreign")
    arguments = sys.argv[1 + bool(mode) :]
    if not arguments:
        print(__doc__, file=sys.stderr)
        return 2
    if why := obstacle():
        return SKIPPED if skip("The tests on private LANs", why) == "skipped" else 1
    os.environ |= {"CONQUER_CLI": os.path.abspath(arguments[0]), "LANG": "C.UTF-8"}
    os.environ.pop("CONQUER_INTERFACE", None)
    os.environ["CONQUER_TIMEOUT_FACTOR"] = "1" if mode else "100"
    folder = HERE.parent / mode[2:] if is_elsewhere else HERE
    sys.path.append(str(HERE.parent / "web"))
    os.environ["PYTHONPATH"] = f"{folder}:{sys.path[-1]}"
    # A shell's background job ignores Ctrl-C, and the programs would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)

    loader = unittest.TestLoader()
    tests = list(each_test(loader.discover(str(folder), "outages.py" if is_slow else "*_test.py")))
    tests = [test for test in tests if any(word in test.id() for word in arguments[1:] or [""])]
    if loader.errors or not tests:
        print(*loader.errors or ["No test has such a name."], file=sys.stderr)
        return 1

    runs = []
    with ThreadPoolExecutor(len(tests) if is_slow else 1 if is_elsewhere else AT_ONCE) as pool:
        # Those with the most hosts take longest, and so start first.
        for test in sorted(tests, key=lambda test: -test.lan.hosts):
            runs.append(pool.submit(run, test))
            time.sleep(STAGGER if is_slow else 0)
    outcomes = [each.result() for each in runs]
    print(", ".join(f"{outcomes.count(each)} {each}" for each in sorted(set(outcomes))))
    return int("FAILED" in outcomes)


if __name__ == "__main__":
    sys.exit(main())
