"""What the tests in real browsers build on. The host is on h1, and the browser on h2."""

from drivers import Chromium
from phone import Phone
from program import Program
from server_support import ServerTest
from support import PLAIN, names


class WebTest(ServerTest):
    def setUp(self) -> None:
        super().setUp()
        self.phones: list[Phone] = []

    def tearDown(self) -> None:
        complaints = [line for phone in self.phones for line in phone.driver.complaints()]
        for phone in self.phones:
            phone.picture("last")
            phone.driver.quit()
        super().tearDown()
        self.assertEqual(complaints, [])

    def chromium(self, *flags: str, **options) -> Phone:
        self.phones.append(Phone(Chromium(self.h2, self.folder, *flags, **options)))
        return self.phones[-1]

    def room(self, game: str, *options: str) -> Program:
        """Ann's lobby."""
        plain = PLAIN if game == "dots" else ("--seed", "1")
        ann = self.start(self.h1, "host", game, "--name", "Ann", "--lobby", *plain, *options)
        ann.wait("hosting")
        return ann

    def enter(self, phone: Phone, host: Program, name: str = "Pia") -> Phone:
        phone.join(host.wait("hosting")["link"], name)
        host.wait_for_lobby(lambda lobby: name in names(lobby))
        return phone

    def begin(self, host: Program, phone: Phone) -> None:
        host.do("start")
        phone.wait_for_phase("Playing")
