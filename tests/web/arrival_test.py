"""From the link to the lobby, and all that can stand in the way."""

from network import PORT
from program import until
from support import names
from web_support import WebTest


class Arrival(WebTest):
    def before_the_page(self, phone, source: str) -> None:
        phone.driver.devtools("Page.addScriptToEvaluateOnNewDocument", source=source)

    def test_a_second_visit_knows_the_name_and_fetches_only_the_page(self):
        ann = self.room("dots")
        phone = self.chromium(ratio=2)
        phone.open(ann.wait("hosting")["link"])
        self.assertEqual(phone.text_of("join"), "Join")
        until(lambda: not phone.shows("progress"), "the app to start")
        phone.picture("arrival")
        self.assertEqual(phone.script("return document.activeElement.id"), "name")
        self.enter(phone, ann)
        phone.see("Ann's room")
        self.assertNotEqual(phone.script("return document.activeElement.tagName"), "INPUT")
        until(lambda: phone.script("return sound.buffers.size === bundle.soundBytes.length"), "the sounds")
        phone.tap("Leave")
        ann.wait_for_lobby(lambda lobby: names(lobby) == ["Ann"], ann.mark() - 1)
        self.assertEqual(phone.text_of("name"), "Pia")
        phone.open("about:blank")
        phone.open(f"http://{self.h1.address}:{PORT}")
        self.assertEqual(phone.text_of("name"), "Pia")
        phone.press("join")
        phone.see("Ann's room")
        fetched = "return performance.getEntriesByType('resource').filter(file => file.transferSize).map(f => f.name)"
        self.assertEqual(phone.script(fetched), [])

    def test_names_stay_text_in_any_script(self):
        ann = self.room("arena")
        for name in ("李小龍", "سلمى", "Zoë 🎈🦊"):
            self.join(self.h1, ann.invite, name=name)
        name = '<img src=x>"&'
        phone = self.enter(self.chromium(ratio=2), ann, name)
        phone.wait("App.game.lobby.seated === 5")
        phone.wait("collect(item => item.objectName === 'drawnText').length >= 3")
        phone.picture("names")
        phone.tap("Leave")
        self.assertEqual(phone.text_of("name"), name)

    def test_a_wrong_code_is_asked_for_again(self):
        ann = self.room("dots", "--code", "4711")
        phone = self.chromium()
        phone.join(ann.wait("hosting")["link"])
        phone.fill("answer", "1234")
        phone.picture("code")
        phone.press("done")
        phone.see(".*not .*code.*|.*[Ww]rong.*")
        phone.picture("wrong-code")
        phone.tap("The code for .*")
        phone.fill("answer", "4711")
        phone.press("done")
        phone.see("Ann's room")

    def test_a_full_room_can_be_watched(self):
        ann, ben = self.duel()
        phone = self.chromium()
        phone.join(ann.wait("hosting")["link"])
        phone.see("That game is full.")
        phone.picture("full")
        phone.tap("Watch")
        self.move(ben, ann)
        phone.wait("App.game.player(1)?.score === 2")
        phone.picture("watching")

    def test_a_link_to_an_earlier_room_says_so_and_the_new_one_works_in_the_same_tab(self):
        earlier = self.room("dots")
        earlier.kill()
        ann = self.room("dots")
        phone = self.chromium()
        phone.join(earlier.wait("hosting")["link"])
        phone.see(".*not the one that you were invited to.*")
        phone.open(ann.wait("hosting")["link"])
        phone.see("Ann's room")

    def test_a_browser_that_cannot_run_it_is_told_why(self):
        link = self.room("dots").wait("hosting")["link"]
        phone = self.chromium("--disable-3d-apis")
        for source, word in (("", "WebGL"), ("delete WebAssembly.Tag", "too old"),
                             ("delete window.WebAssembly", "WebAssembly is switched off")):
            self.before_the_page(phone, source)
            phone.open("about:blank")
            phone.open(link)
            self.assertIn(word, phone.text_of("trouble"))
            self.assertFalse(phone.shows("join"))
        phone.picture("unsupported")

    def test_a_german_phone_speaks_german_and_keeps_its_theme(self):
        ann = self.room("pyramid")
        phone = self.chromium(language="de")
        phone.open(ann.wait("hosting")["link"])
        self.assertEqual(phone.text_of("nameLabel"), "Dein Name")
        self.enter(phone, ann)
        phone.tap("Einstellungen")
        phone.tap(".*Hell")
        phone.picture("settings-light-german")
        phone.script("location.reload()")
        phone.wait("App.game.phase === GameModel.Gathering && !App.dark")
        self.assertEqual(phone.script("return document.documentElement.className"), "light")
        phone.picture("lobby-light-german")
