"""Limits that take real time or real sockets, just under and just over."""

import socket
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from program import PATIENCE, Program
from support import Lan, LanTest


class Limits(LanTest):
    def test_a_request_for_metrics_may_be_8192_bytes(self):
        data = tempfile.mkdtemp(dir=self.folder)
        server = Program(self.h1, ["--json", "--metrics-port", "0"], data, "conquer-server")
        self.programs.append(server)
        address = ("127.0.0.1", server.wait("listening")["metricsPort"])
        for size, status in ((8192, b"200"), (8193, b"431")):
            with self.h1.entered(), socket.create_connection(address, PATIENCE) as caller:
                caller.sendall(b"GET /healthz HTTP/1.1\r\nPadding: ".ljust(size - 4) + b"\r\n\r\n")
                self.assertEqual(caller.recv(1024).split()[1], status)

    @Lan(idle=5)
    def test_a_database_that_another_copy_holds_is_given_up_and_the_next_match_is_kept(self):
        first = self.start(self.h1, "play", "tictactoe", "--players", "2")
        for line in ("mark 0 0", "resign", "quit"):
            first.do(line)
        self.assertEqual(first.exit_status(), 0)

        with closing(sqlite3.connect(Path(first.data, "history.sqlite"))) as other:
            other.execute("BEGIN IMMEDIATE")
            ann = self.start(self.h1, "play", "tictactoe", "--players", "2", data=first.data)
            ann.do("mark 0 0")
            self.assertIn("not being recorded", ann.wait("notice")["message"])
            ann.do("resign")
        for line in ("again", "resign", "quit"):
            ann.do(line)
        self.assertEqual(ann.exit_status(), 0)
        history = self.start(self.h1, "history", data=first.data)
        self.assertEqual(history.exit_status(), 0)
        self.assertEqual(len(history.all("match", finished=True)), 2)
