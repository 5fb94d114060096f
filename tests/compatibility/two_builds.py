"""Two builds of Conquer play each other. Each opens what the other has stored, unless that has a
newer schema, when it leaves it as it is.

    two_builds.py BIN-FOLDER BIN-FOLDER [TEST...]
"""

import contextlib
import functools
import json
import sqlite3
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

BUILDS = [Path(folder).resolve() for folder in sys.argv[1:3]]
BOTH_WAYS = [BUILDS, BUILDS[::-1]]
PATIENCE = 300
SHORT = {
    "dots": ["countdown=0", "target=12"],
    "bubbles": ["countdown=0", "level=First steps"],
    "arena": ["countdown=0", "target=5"],
    "pyramid": ["health=2"],
    "tictactoe": [],
}
FIRST_RULES = {
    "dots": ["scoring=classic", "loops=off"],
    "bubbles": ["scoring=classic", "ceiling=0"],
    "arena": ["contact=off"],
    "pyramid": ["opening=classic"],
    "tictactoe": [],
}
LEVEL = "name: Zoë's 🎈\nshots: 5\nqueue: RR\n. . . R R . . .\n"
DECK = "name: Mine\nChampion: Khef\n" + "".join(
    f"3 {name}\n" for name in ("Asp", "Gecko", "Locust", "Scarab", "Ibis", "Mason", "Lion", "Hippo")
)


@functools.cache
def has_setting(build, key):
    return f"  {key}=" in subprocess.check_output([build / "conquer-cli", "--help"], text=True)


def short(game, build):
    """A short match that this build sets up, by rules that both builds know."""
    first_rules = [setting for setting in FIRST_RULES[game] if has_setting(build, setting.split("=")[0])]
    return [game, *(word for setting in SHORT[game] + first_rules for word in ("--set", setting))]


def like(model, value):
    """The value without the keys that the model lacks."""
    if isinstance(model, dict) and isinstance(value, dict):
        return {key: like(model[key], value[key]) for key in model if key in value}
    if isinstance(model, list) and isinstance(value, list) and len(model) == len(value):
        return [like(*pair) for pair in zip(model, value)]
    return value


def only(kind, lines):
    return [line for line in lines if line["type"] == kind]


@functools.cache
def schema_of(build):
    with tempfile.TemporaryDirectory() as data:
        subprocess.run([build / "conquer-cli", "play", "tictactoe", "--players", "2", "--data-dir", data],
                       input=b"mark 1 1\n", stdout=subprocess.DEVNULL, check=True)
        with contextlib.closing(sqlite3.connect(f"{data}/history.sqlite")) as database:
            return database.execute("PRAGMA user_version").fetchone()[0]


def ways_forward():
    """Each pair of builds of which the second opens the first one's data folder."""
    return [(one, other) for one, other in BOTH_WAYS if schema_of(one) <= schema_of(other)]


class TwoBuilds(unittest.TestCase):
    maxDiff = None

    def folder(self):
        return self.enterContext(tempfile.TemporaryDirectory())

    def start(self, program, data, *words):
        process = subprocess.Popen([program, *words, "--json", "--data-dir", data], encoding="utf-8",
                                   stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.enterContext(process)
        self.addCleanup(process.kill)
        return process

    def invite_of(self, process):
        return next(line["invite"] for line in map(json.loads, process.stdout) if "invite" in line)

    def finish(self, process, typed=""):
        process.stdin.write(typed)
        process.stdin.close()
        lines = [json.loads(line) for line in process.stdout]
        self.assertEqual(process.wait(PATIENCE), 0, lines[-3:])
        return lines

    def cli(self, build, data, *words, typed=""):
        return self.finish(self.start(build / "conquer-cli", data, *words), typed)

    def player(self, build, data, *words):
        return self.start(build / "conquer-cli", data, *words, "--autoplay", "hard")

    def assert_one_ending(self, *players):
        endings = [only("over", self.finish(player)) for player in players]
        self.assertTrue(endings[0][0]["finished"])
        self.assertEqual(endings[1:], endings[:-1])
        return endings[0][0]

    def test_each_game_is_played_both_ways_round_and_replayed_by_the_other_build(self):
        for game in SHORT:
            for one, other in BOTH_WAYS:
                with self.subTest(game=game, host=one):
                    if game == "pyramid" and has_setting(one, "opening") != has_setting(other, "opening"):
                        self.skipTest("The two have different cards.")
                    hosts, guests = self.folder(), self.folder()
                    host = self.player(one, hosts, "host", *short(game, one), "--port", "0")
                    guest = self.player(other, guests, "join", self.invite_of(host))
                    ending = self.assert_one_ending(host, guest)

                    if (one, other) in ways_forward():
                        ours, theirs = (self.cli(build, hosts, "history") for build in (one, other))
                        for kind in ("match", "record", "best"):
                            self.assertEqual(only(kind, theirs), only(kind, ours))
                        self.assertEqual(only("over", self.cli(other, hosts, "replay", "1")), [ending])
                    file = f"{self.folder()}/match.conquer"
                    self.cli(other, guests, "replay", "1", "--export", file)
                    self.assertEqual(only("over", self.cli(one, self.folder(), "replay", file)), [ending])

    def test_players_of_both_builds_meet_on_the_server_of_either(self):
        for one, other in BOTH_WAYS:
            with self.subTest(server=one):
                server = self.start(one / "conquer-server", self.folder(), "--port", "0")
                invite = self.invite_of(server)
                folders = [self.folder(), self.folder()]
                words = ["match", "dots", "--set", "target=12", "--server", invite]
                self.assert_one_ending(*(self.player(build, data, *words)
                                         for build, data in zip(BUILDS, folders)))
                for writer, reader in ways_forward():
                    data = folders[BUILDS.index(writer)]
                    remembered = only("server", self.cli(writer, data, "servers", "list"))
                    self.assertEqual(len(remembered), 1)
                    self.assertEqual(remembered, only("server", self.cli(reader, data, "servers", "list")))

    def test_the_same_seed_and_lines_give_the_same_output(self):
        """The newer build may say more, and its bots may play otherwise, so there are none here."""
        typed = "state\nwait 3000\nstate\nnonsense\nresign\nagain\nstate\n"
        for game in SHORT:
            with self.subTest(game=game):
                newer, older = (self.cli(build, self.folder(), "play", *short(game, build), "--players", "2",
                                         "--manual-clock", "--seed", "7", typed=typed) for build in BUILDS)
                self.assertEqual(like(older, newer), older)

    def test_an_unfinished_match_is_continued_by_the_other_build(self):
        for one, other in ways_forward():
            with self.subTest(first=one):
                data = self.folder()
                before = self.cli(one, data, "play", "tictactoe", "--players", "2", typed="mark 1 1\nstate\n")
                after = self.cli(other, data, "continue", typed="state\n")
                self.assertEqual(only("state", before)[0]["board"], ["...", ".X.", "..."])
                self.assertEqual(only("state", after)[0]["board"], ["...", ".X.", "..."])

    def test_levels_decks_and_bests_are_read_by_the_other_build(self):
        for one, other in ways_forward():
            with self.subTest(first=one):
                data = self.folder()
                for shelf, text in (("levels", LEVEL), ("decks", DECK)):
                    file = Path(data, f"{shelf}.txt")
                    file.write_text(text, encoding="utf-8")
                    self.cli(one, data, shelf, "import", str(file))
                self.cli(one, data, "play", "bubbles", "--set", "countdown=0", "--set", "level=Zoë's 🎈",
                         typed="shoot 0\nwait 3000\n")
                written, read = ([self.cli(build, data, *words) for words in
                                  (["levels", "list"], ["decks", "list"], ["history"])] for build in (one, other))
                for now, before in zip(read[:2], written[:2]):
                    own, was = ([item for item in listed if not item["builtIn"]] for listed in (now, before))
                    self.assertEqual(len(own), 1)
                    self.assertEqual(like(was, own), was)
                self.assertEqual(len(only("best", read[2])), 1)
                # Only newer builds end a history with its size.
                kept = [[line for line in lines[2] if line["type"] != "storage"] for lines in (read, written)]
                self.assertEqual(*kept)

    def test_a_folder_with_a_newer_schema_is_left_untouched_with_a_message(self):
        older, newer = sorted(BUILDS, key=schema_of)
        if schema_of(older) == schema_of(newer):
            self.skipTest("Both builds have one schema.")
        data = self.folder()
        self.cli(newer, data, "play", "tictactoe", "--players", "2", typed="mark 1 1\n")
        before = {file.name: file.read_bytes() for file in Path(data).iterdir()}
        refused = self.start(older / "conquer-cli", data, "history")
        self.assertIn("is from a newer version of Conquer", json.loads(refused.stdout.readline())["message"])
        self.assertEqual(refused.wait(PATIENCE), 1)
        played = self.cli(older, data, "play", "tictactoe", "--players", "2", typed="mark 1 1\nstate\n")
        self.assertEqual(only("state", played)[0]["board"], ["...", ".X.", "..."])
        self.assertEqual({file.name: file.read_bytes() for file in Path(data).iterdir()}, before)


if __name__ == "__main__":
    unittest.main(argv=[sys.argv[0], *sys.argv[3:]], verbosity=2)
