"""conquer-server as a real process, with real terminals on other hosts."""

import os
import resource
import signal
import socket
import subprocess
import tempfile
import threading
from pathlib import Path

from network import PORT
from other_client import REQUEST, SYNC, Guest, Invite
from program import Program, until
from server_support import METRICS, ServerTest
from support import Lan, names


class Playing(ServerTest):
    @Lan(delay=10, loss=2)
    def test_two_are_paired_and_the_log_and_the_metrics_say_so(self):
        server = self.ready()
        ann = self.queue("Ann")
        ann.wait("lobby", quick=True)
        self.assertEqual(self.metric('conquer_queued{game="dots"}'), 1)
        ben = self.queue("Ben")
        self.wait_for_play(ann, ben)
        ending = self.assert_duel_goes_on(ann, ben)
        self.assertEqual(server.wait("started")["players"], ["Ann", "Ben"])
        self.assertEqual(server.wait("over")["scores"], ending["scores"])
        self.assertEqual(server.wait("connected", name="Ben")["from"], self.h2.address)
        self.assertEqual(self.metric("conquer_matches_finished_total"), 1)

    def test_someone_who_is_killed_or_interrupted_in_the_queue_is_not_paired(self):
        server = self.ready()
        for ending in (signal.SIGINT, signal.SIGKILL):
            gone = self.queue("Gone")
            gone.wait("lobby", quick=True)
            gone.send_signal(ending)
            gone.exit_status()
        self.pair()
        self.assertEqual([match["players"] for match in server.all("started")], [["Ann", "Ben"]])

    def test_a_killed_player_takes_their_seat_back(self):
        self.ready()
        ann, ben = self.pair()
        ben.kill_with_ticket()
        ben = self.start(self.h2, "rejoin", data=ben.data)
        self.assertEqual(ben.wait("started")["seat"], 1)
        self.assert_duel_goes_on(ann, ben)

    @Lan(hosts=3)
    def test_an_announced_servers_room_is_found_beside_a_nearby_one_and_joined(self):
        server = self.ready("--announce", "--name", "Club")
        room = ("--server", self.h1.address, "--room", "Ann's den?", "--code", "sesame")
        ann = self.host(self.h2, *room)
        self.host(self.h3, name="Kit")
        found = {each["name"]: each for each in self.look(self.h3, expecting=["Ann", "Kit"])}
        self.assertEqual((found["Ann"]["server"], found["Ann"]["room"]), ("Club", "Ann's den?"))
        self.assert_fails(self.join(self.h3, found["Ann"]["address"]), "has a code")
        ben = self.join(self.h3, found["Ann"]["address"], "--code", "sesame")
        cat = self.join(self.h3, ann.invite, "--code", "sesame", "--watch", name="Cat")
        self.wait_for_play(ann, ben, cat)
        self.assertEqual(names(cat.who(), "watchers"), ["Cat"])
        self.assertEqual(self.assert_duel_goes_on(ann, ben), cat.wait("over"))
        self.assertNotIn("sesame", "".join(server.text))

    def test_a_server_that_is_not_announced_is_found_once_it_has_been_added(self):
        self.ready("--name", "Club")
        self.host(self.h2, "--server", self.h1.address)
        self.host(self.h1, "--port", "0", name="Kit")
        self.look_for_only(self.h2, expecting=["Kit"])
        adder = self.start(self.h2, "servers", "add", self.h1.address)
        self.assertEqual(adder.exit_status(), 0)
        finder = self.find(self.h2, data=adder.data)
        self.assertEqual(finder.wait("found", name="Ann")["address"], f"{self.h1.address}:{PORT}/Ann")
        self.assertEqual(self.start(self.h2, "servers", data=adder.data).wait("server")["name"], "Club")

    def test_a_key_outlasts_a_restart_and_a_changed_one_is_reported(self):
        first = self.ready()
        key = Path(first.data, "server.key")
        self.assertEqual(key.stat().st_mode & 0o777, 0o600)
        self.assertNotIn(key.read_text().strip(), "".join(first.text))
        data = tempfile.mkdtemp(dir=self.folder)

        def visit_and_stop(server: Program) -> None:
            ann = self.queue("Ann", data=data)
            ann.wait("lobby", quick=True)
            server.send_signal(signal.SIGTERM)
            self.assert_fails(ann, "shutting down")
            self.assertEqual(server.exit_status(), 0)

        visit_and_stop(first)
        key.write_text(key.read_text().replace("\n", "\r\n"), encoding="utf-16")
        visit_and_stop(self.ready(data=first.data))
        other = self.ready()
        self.assert_fails(self.queue("Ann", data=data), "has changed")
        invite = other.wait("listening")["invite"]
        self.assert_fails(self.start(self.h2, "servers", "add", invite, data=data), "has changed")
        self.assertEqual(other.all("connected"), [])
        forget = self.start(self.h2, "servers", "remove", self.h1.address, data=data)
        self.assertEqual(forget.exit_status(), 0)
        visit_and_stop(other)

    def test_looking_on_a_server_remembers_its_key_and_checks_it(self):
        first = self.ready()
        finder = self.find(self.h2, "--server", self.h1.address)

        def is_remembered():
            lister = self.start(self.h2, "servers", data=finder.data)
            return lister.exit_status() == 0 and lister.all("server")

        until(is_remembered, "the key to be written")
        finder.kill()
        first.kill()
        other = self.ready()
        for where in (f"::ffff:{self.h1.address}", other.wait("listening")["invite"]):
            self.assert_fails(self.find(self.h2, "--server", where, data=finder.data), "has changed")
        self.assertEqual(other.all("connected"), [])


class Running(ServerTest):
    def test_sigterm_lets_a_match_end_and_starts_no_other(self):
        server = self.ready()
        ann, ben = self.pair()
        self.assertEqual(self.fetch("/healthz"), (200, "ok\n"))
        server.send_signal(signal.SIGTERM)
        server.wait("draining", matches=1)
        self.assertEqual(self.fetch("/healthz")[0], 503)
        self.assert_fails(self.queue("Cat"), "shutting down")
        self.assert_duel_goes_on(ann, ben)
        self.assertEqual(server.exit_status(), 0)

    def test_a_match_that_outlasts_the_deadline_is_ended(self):
        server = self.ready("--drain-seconds", "0")
        ann, _ = self.pair()
        server.send_signal(signal.SIGTERM)
        self.assert_fails(ann, "shutting down")
        self.assertEqual(server.exit_status(), 0)
        self.assertFalse(server.wait("over")["finished"])

    def test_a_second_signal_ends_the_matches_and_tells_their_players(self):
        server = self.ready()
        ann, _ = self.pair()
        server.send_signal(signal.SIGTERM)
        server.wait("draining")
        server.send_signal(signal.SIGTERM)
        self.assert_fails(ann, "shutting down")
        self.assertEqual(server.exit_status(), 0)

    def test_the_metrics_are_on_loopback_and_put_up_with_anything(self):
        self.ready()
        self.assertRaises(ConnectionRefusedError, self.knock, self.h2, METRICS)
        with self.h1.entered():
            for nonsense in (b"", b"\0\xff\n\n", b"GET /" + b"a" * 20_000) * 5:
                caller = self.enterContext(socket.create_connection(("127.0.0.1", METRICS)))
                caller.sendall(nonsense)
        self.assertEqual(self.fetch("/nothing")[0], 404)
        self.assertEqual(self.fetch("/metrics", "POST")[0], 405)
        self.assertEqual(self.fetch("/healthz?x=1", "HEAD"), (200, ""))
        for line in self.fetch("/metrics")[1].splitlines():
            self.assertRegex(line, r'^(# (HELP|TYPE) \w+ .+|\w+(\{game="\w+"\})? [\d.e+-]+)$')

    def test_a_name_cannot_forge_a_line_of_the_text_log(self):
        server = self.serve(json=False)
        server.wait_for_text(" listening ")
        self.queue('x" guest=7\n\x1b[2Jover')
        server.wait_for_text(" connected ")
        (line,) = (line for line in server.text if "guest=7" in line or "2Jover" in line)
        self.assertIn(r'name="x\" guest=7 [2Jover"', line)

    def test_what_stops_it_from_starting_is_named(self):
        first = self.ready()
        self.assert_fails(self.serve(), f"Port {PORT} is already in use")
        self.assert_fails(self.serve("--port", "0", "--metrics-port", str(METRICS)), "metrics port")
        self.assert_fails(self.serve("--listen", "192.0.2.99"), "cannot be opened")
        Path(first.data, "server.key").write_text("oops")
        self.assert_fails(self.serve("--port", "0", data=first.data), "is not a server's key")
        self.assertEqual(Path(first.data, "server.key").read_text(), "oops")
        self.assert_fails(self.serve(data=f"{first.data}/server.key/x"), "cannot be written")
        for wrong in (["--port", "65536"], ["--listen", "1"], ["--max-rooms", "0"], ["go"], ["-x"]):
            self.assertEqual(self.serve(*wrong).exit_status(), 2)


class Overload(ServerTest):
    def test_a_full_server_says_so(self):
        self.ready("--max-connections", "2")
        ann, ben = self.pair()
        self.assert_fails(self.queue("Cat"), "Server full")
        self.assert_duel_goes_on(ann, ben)

    def test_running_out_of_file_descriptors_is_survived(self):
        server = self.ready()
        ann, ben = self.pair()

        def open_files() -> int:
            return len(os.listdir(f"/proc/{server.pid}/fd"))

        # UBSan needs a pipe to check a type that it has not seen yet, and reports a fault without.
        self.knock(self.h2).close()
        server.wait("shed")
        self.move(ann, ben)
        most = open_files() + 10
        resource.prlimit(server.pid, resource.RLIMIT_NOFILE, (most, most))
        crowd = [self.knock(self.h2) for _ in range(40)]
        until(lambda: open_files() == most, "the descriptors to run out")
        self.move(ben, ann)
        for caller in crowd:
            caller.close()
        until(lambda: len(server.all("shed")) >= 41, "every caller to be accepted")
        self.pair()
        self.assert_duel_goes_on(ann, ben)

    @Lan(hosts=3)
    def test_unreadable_and_flooding_connections_are_shed_while_a_match_goes_on(self):
        server = self.ready()
        ann, ben = self.pair()
        self.knock(self.h3).sendall(b"\x16\x03\x01\x02 TLS")
        with self.h3.entered():
            invite = Invite.read(server.wait("listening")["invite"])
            flooder = Guest(invite, {2: ["Flood"], 11: {1: "tictactoe", 2: True}})
        flooder.wait(lambda: flooder.lobby)

        def flood() -> None:
            wish = {REQUEST: {1: [0, 1], 2: {SYNC: {}}, 99: "x" * 4000}}
            while not flooder.closed:
                flooder.send(wish)

        threading.Thread(target=flood, daemon=True).start()
        self.move(ben, ann)
        self.assertIn("too many messages", server.wait("left")["reason"])
        server.wait("shed", reason="unreadable")
        self.assert_duel_goes_on(ann, ben)

    def test_a_log_that_nobody_reads_holds_nothing_up(self):
        program = Path(os.environ["CONQUER_CLI"]).with_name("conquer-server")
        command = self.h1.command(str(program), "--data-dir", self.folder)
        with subprocess.Popen(command, stdout=subprocess.PIPE, pipesize=4096) as server:
            try:
                self.assertIn(b"listening", server.stdout.readline())
                for _ in range(100):
                    self.knock(self.h2).close()
                ann, ben = self.pair()
                self.assert_duel_goes_on(ann, ben)
                server.terminate()
                self.assertEqual(server.wait(120), 0)
            finally:
                server.kill()
