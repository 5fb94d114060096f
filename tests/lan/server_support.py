"""What the tests of conquer-server build on: starting one, queueing on it, and asking for its metrics."""

import http.client
import socket
import tempfile

from network import PORT, Device
from program import PATIENCE, Program
from support import PLAIN, LanTest

METRICS = 9100


class ServerTest(LanTest):
    """The server is on h1."""

    def serve(self, *options: str, data: str = "", json: bool = True) -> Program:
        words = [*options, *(["--json"] if json else [])]
        data = data or tempfile.mkdtemp(dir=self.folder)
        self.programs.append(Program(self.h1, words, data, "conquer-server"))
        return self.programs[-1]

    def ready(self, *options: str, data: str = "") -> Program:
        server = self.serve("--metrics-port", str(METRICS), *options, data=data)
        server.wait("listening")
        return server

    def queue(self, name: str, *options: str, game: str = "dots", data: str = "") -> Program:
        plain = PLAIN if game == "dots" else ()
        where = ("--server", self.h1.address)
        return self.start(self.h2, "match", game, *where, "--name", name, *plain, *options, data=data)

    def pair(self) -> tuple[Program, Program]:
        ann = self.queue("Ann")
        ann.wait("lobby", quick=True)
        ben = self.queue("Ben")
        self.wait_for_play(ann, ben)
        return ann, ben

    def fetch(self, path: str, method: str = "GET") -> tuple[int, str]:
        with self.h1.entered():
            connection = http.client.HTTPConnection("127.0.0.1", METRICS, timeout=PATIENCE)
            connection.request(method, path)
        response = connection.getresponse()
        return response.status, response.read().decode()

    def metric(self, name: str) -> float:
        lines = self.fetch("/metrics")[1].splitlines()
        return next(float(line.split()[1]) for line in lines if line.startswith(name + " "))

    def knock(self, device: Device, port: int = PORT) -> socket.socket:
        with device.entered():
            return self.enterContext(socket.create_connection((self.h1.address, port)))
