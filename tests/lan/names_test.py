"""A name is plain text, whatever it holds and whoever sent it."""

import unicodedata

from mocks import advertise
from support import LanTest, names

KEPT = ["Анастасия", "王小明", "🦊👩‍🚀🇳🇴", "<b>Bold</b>"]
ESCAPES = ["A\x1b[31mRed\x1b[0m", "B\x1b]0;title\x07", "C\x9b2J\r\nD\u202eE"]


class Names(LanTest):
    def assert_plain(self, texts):
        for character in "".join(texts):
            self.assertNotEqual(unicodedata.category(character), "Cc", texts)
            self.assertNotEqual(character, "\u202e", texts)

    def assert_shown_plainly(self, as_json, as_text):
        self.assertLessEqual(set(KEPT), set(as_json))
        self.assert_plain(as_json)
        for name in as_json:
            as_text.wait_for_text(name)
        self.assert_plain([line.removesuffix("\n") for line in as_text.text])

    def test_names_are_plain_in_find(self):
        for name in [*KEPT, ESCAPES[0]]:
            self.host(self.h1, name=name)
        for name in ESCAPES:
            advertise(self.h1, name)
        finder = self.find(self.h2)
        as_text = self.find(self.h2, json=False)
        finder.until(lambda: len(finder.all("found")) == len(KEPT) + 1 + len(ESCAPES), "rooms")
        self.assert_shown_plainly([room["name"] for room in finder.all("found")], as_text)

    def test_names_are_plain_in_the_lobby(self):
        host = self.host(self.h1, "--lobby", name=KEPT[0])
        as_text = self.start(self.h2, "join", host.invite, "--name", KEPT[1], json=False)
        self.join(self.h2, host.invite, name=KEPT[2])
        self.join(self.h2, host.invite, "--watch", name=KEPT[3])
        self.other_client(self.h2, host, {2: [ESCAPES[0]]})
        for name in ESCAPES[1:]:
            self.other_client(self.h2, host, {5: name})
        lobby = host.wait_for_lobby(lambda lobby: len(lobby["players"] + lobby["watchers"]) == 7)
        host.do("react hello")
        as_text.wait_for_text("hello")
        as_text.type("who")
        self.assert_shown_plainly(names(lobby) + names(lobby, "watchers"), as_text)

    def test_a_long_name_is_cut_between_characters(self):
        host = self.host(self.h1, "--lobby")
        for count, character in enumerate(("Я", "e\u0301", "🇳🇴", "👩‍🚀"), 1):
            self.other_client(self.h2, host, {5: character * 30})
            lobby = host.wait_for_lobby(lambda lobby, count=count: len(lobby["watchers"]) == count)
            fitting = min(20, 128 // len(character.encode()))
            shown = unicodedata.normalize("NFD", names(lobby, "watchers")[-1])
            self.assertEqual(shown, character * fitting)
