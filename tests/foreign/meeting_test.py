"""The installed package for another system meets this build."""

import moves
from foreign_support import ForeignTest
from program import until
from support import PLAIN, SHORT, Lan, names


def flags(*settings):
    return [word for setting in settings for word in ("--set", setting)]


class Terminal(ForeignTest):
    def test_it_finds_a_room_and_is_found(self):
        self.host(self.h2)
        self.foreign("host", "dots", "--name", "Zoë").wait("hosting")
        self.foreign("find", "--seconds", "86400").wait("found", name="Ann")
        self.find(self.h2).wait("found", name="Zoë")

    def test_each_game_ends_on_one_digest_whichever_hosts(self):
        def native(*words):
            return self.start(self.h2, *words)

        for game, settings in SHORT.items():
            for hosting, joining in ((self.foreign, native), (native, self.foreign)):
                with self.subTest(game=game, host=hosting.__name__):
                    host = hosting("host", game, "--port", "0", "--seed", "1", "--autoplay", "hard", *flags(*settings))
                    guest = joining("join", host.invite, "--autoplay", "hard")
                    self.assertTrue(self.assert_one_ending(host, guest)["digest"])

    @Lan(hosts=3)
    def test_it_takes_over_from_a_host_who_is_killed(self):
        ann = self.host(self.h2, "--players", "3")
        zoe = self.foreign("join", ann.invite, "--name", "Zoë")
        zoe.who()
        cat = self.join(self.h3, ann.invite, name="Cat")
        self.wait_for_play(ann, zoe, cat)
        self.wait_for_heir(ann, "Zoë")
        ann.kill()
        self.assertEqual(cat.wait("moved", here=False)["invite"], zoe.wait("moved", here=True)["invite"])
        self.move(cat, zoe)
        self.assertEqual(zoe.state()["scores"], [0, 0, 2])

    def test_it_keeps_a_match_in_the_users_own_folder(self):
        def history():
            listing = self.foreign("history", data="")
            self.assertEqual(listing.exit_status(), 0)
            return listing.all("match")

        before = len(history())
        match = self.foreign("play", "tictactoe", "--bot", "easy", "--autoplay", "hard", "--name", "Zoë", data="")
        match.wait("over")
        match.type("quit")
        self.assertEqual((match.exit_status(), match.errors()), (0, ""))
        self.assertEqual(len(history()), before + 1)


class Server(ForeignTest):
    def test_it_carries_a_duel(self):
        self.foreign(name="conquer-server").wait("listening")
        self.assert_duel_goes_on(*self.pair())


class Window(ForeignTest):
    def test_it_wins_a_duel_by_keys(self):
        # Any two neighbours on this board make a chain.
        ann = self.host(self.h2, *flags("board=RRR/RRR/RRR", "target=2"))
        window = self.window(ann.invite)
        self.wait_for_play(ann)
        self.assertEqual(names(ann.who()), ["Ann", "Zoë"])
        window.picture("duel")

        def has_won():
            window.press("BackSpace", "Left", "space", "Right", "space")
            return ann.all("over", winner=1)

        until(has_won, "the window to win")
        window.picture("result")
        self.assertNotIn("qrc:", window.program.errors())

    @Lan(hosts=3)
    def test_it_hosts_a_party_for_a_browser(self):
        party = flags("rounds=1", "games=dots", "tryout=off", "break=3", "seconds=30")
        window = self.window("--host", "party", "--players", "3", *party)
        self.find(self.h3).wait("found", name="Zoë")
        phone = self.chromium()
        phone.join(f"http://{self.h1.address}:27460/")
        phone.wait("App.game.lobby.host.includes('Zoë')")
        window.picture("party-lobby")
        cat = self.join(self.h3, self.h1.address, "--autoplay", "hard", name="Cat")
        phone.wait_for_phase("Playing")
        until(lambda: moves.dots(phone) or phone.ask("App.game.me.score"), "the browser's move")
        window.picture("party-round")
        cat.wait("standings", final=True)
        window.picture("party-podium")
        self.assertNotIn("qrc:", window.program.errors())

    @Lan(hosts=3)
    def test_it_takes_over_from_a_host_who_leaves(self):
        ann = self.start(self.h2, "host", "dots", "--name", "Ann", "--players", "3", *PLAIN)
        window = self.window(ann.invite)
        ann.wait_for_lobby(lambda lobby: "Zoë" in names(lobby))
        cat = self.join(self.h3, ann.invite, name="Cat")
        self.wait_for_play(ann, cat)
        self.wait_for_heir(ann, "Zoë")
        ann.type("quit")
        self.assertIn(self.h1.address, cat.wait("moved", here=False)["invite"])
        self.move(cat)
        window.picture("taken-over")
