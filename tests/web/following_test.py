"""A browser's guest follows the room to its next host."""

import moves
from program import until
from support import Lan, names
from web_support import WebTest


class NewHosts(WebTest):
    def follow_and_reload(self, end_host):
        ann = self.room("dots")
        ben = self.join(self.h3, self.h1.address)
        ben.who()
        phone = self.enter(self.chromium(), ann)
        self.wait_for_heir(ann, "Ben")
        self.begin(ann, phone)
        phone.script("window.isFirstPage = true")
        end_host(ann)
        link = ben.wait("moved", here=True)["link"]
        phone.wait("App.game.lobby.host.includes('Ben') && App.game.reconnecting === 0 && !App.game.paused")
        moves.dots(phone)
        ben.wait("event", name="cleared", seat=2)
        self.assertTrue(phone.script("return window.isFirstPage"))
        phone.picture("followed")

        ben.do("resign")
        if not ann.all("notice"):
            ben.do("remove Ann")
        until(lambda: phone.script("return location.href") == link, "the page to move")
        for _ in range(2):
            phone.wait("App.game.lobby.host.includes('Ben')")
            self.assertEqual(names(ben.who()), ["Ben", "Pia"])
            phone.driver.send("refresh", {})

    @Lan(hosts=3)
    def test_after_a_hand_over(self):
        self.follow_and_reload(lambda host: host.type("quit"))

    @Lan(hosts=3)
    def test_after_a_kill(self):
        self.follow_and_reload(lambda host: host.kill())

    def test_a_host_who_is_started_again_has_the_browser_back(self):
        ann = self.room("dots")
        phone = self.enter(self.chromium(), ann)
        self.begin(ann, phone)
        ann.kill_with_ticket()
        phone.wait("App.game.reconnecting > 0")
        again = self.start(self.h1, "rejoin", data=ann.data)
        phone.wait("App.game.reconnecting === 0 && !App.game.paused")
        moves.dots(phone)
        again.wait("event", name="cleared", seat=1)
