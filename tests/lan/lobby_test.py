"""A group gathers, plays, and plays again without reconnecting."""

from concurrent.futures import ThreadPoolExecutor

from program import until
from support import Lan, LanTest, away, names


class Lobby(LanTest):
    def gather(self):
        ann = self.host(self.h1, "--lobby")
        ben = self.join(self.h2, ann.invite)
        ben.wait("lobby")
        return ann, ben

    def test_the_host_arranges_the_match_and_starts_it(self):
        ann, ben = self.gather()
        self.assertEqual(names(ben.who()), ["Ann", "Ben"])
        ann.do("bot easy")
        ann.do("set target=7 colours=5")
        lobby = ben.wait_for_lobby(lambda lobby: lobby["settings"]["target"] == "7")
        self.assertEqual(lobby["phase"], "gathering")
        self.assertEqual([player["bot"] for player in lobby["players"]], [False, False, True])
        ann.do(f"remove #{lobby['players'][2]['id']}")
        ann.do("start")
        self.assertEqual(ben.wait("started")["players"], ["Ann", "Ben"])

    def test_only_the_host_arranges(self):
        ann, ben = self.gather()

        def lobby():
            return until(lambda: not away(now := ann.who()) and now, "both to be there")

        before = lobby()
        for line in ("bot easy", "set target=7", "remove Ann", "code 1234", "start"):
            self.assertEqual(ben.ask(line).get("reason"), "Only the host can do that.", line)
        self.assertEqual(lobby(), before)

    def test_a_removed_player_is_told_and_a_code_keeps_them_out(self):
        ann, ben = self.gather()
        ann.do("code plum")
        ann.do("remove Ben")
        self.assert_fails(ben, "removed you")
        self.assertEqual(names(ann.who()), ["Ann"])
        self.assert_fails(self.join(self.h2, ann.invite, data=ben.data), "has a code")
        ann.do("code")
        self.join(self.h2, ann.invite).wait("waiting")

    def test_after_a_removal_the_host_decides_on_each_newcomer(self):
        ann, ben = self.gather()
        ann.do("remove Ben")
        self.assert_fails(ben, "removed you")
        ben = self.join(self.h2, ann.invite, data=ben.data)
        cat = self.join(self.h2, ann.invite, "--watch", name="Cat")
        for guest in (ben, cat):
            guest.wait("waiting")
        ann.until(lambda: len(ann.who()["newcomers"]) == 2, "both to be waiting")
        ann.do("deny ben")
        ann.do("admit Cat")
        self.assert_fails(ben, "has not let you in")
        self.assertEqual(ben.all("lobby"), [])
        self.assertEqual(names(cat.wait("lobby"), "watchers"), ["Cat"])

    def test_a_group_plays_again_and_goes_back_to_the_lobby(self):
        ann, ben = self.gather()
        ann.do("start")
        self.wait_for_play(ann, ben)
        self.assert_duel_goes_on(ann, ben)

        since = ben.mark()
        ann.do("again")
        ben.do("again")
        ben.wait("started", since)
        self.assertEqual(ben.state()["scores"], [0, 0])
        ann.do("resign")
        ann.do("lobby")
        ben.wait("lobby", since, phase="gathering")

        since = ben.mark()
        ann.do("game dots")
        ann.do("start")
        self.assertEqual(ben.wait("started", since)["players"], ["Ann", "Ben"])

    def test_everyone_sees_a_reaction(self):
        ann, ben = self.gather()
        ben.do("react gg")
        for player in (ann, ben):
            player.wait("reaction", name="Ben", word="gg")
        self.assertEqual(ben.ask("react rude")["type"], "refused")

    def test_a_spectator_may_sit_down(self):
        ann = self.host(self.h1, "--lobby")
        cat = self.join(self.h2, ann.invite, "--watch", name="Cat")
        self.assertEqual(names(cat.wait("lobby"), "watchers"), ["Cat"])
        cat.do("sit")
        ann.do("start")
        self.assertEqual(cat.wait("started")["seat"], 1)
        self.assert_duel_goes_on(ann, cat)


class Crowds(LanTest):
    @Lan(hosts=3)
    def test_a_spectator_joins_mid_match_and_ends_on_the_same_digest(self):
        ann, ben = self.duel()
        self.move(ben, ann)
        cat = self.join(self.h3, ann.invite, "--watch", name="Cat")
        self.assertIsNone(cat.wait("started")["seat"])
        self.assertEqual(cat.state()["scores"], [0, 2])
        self.assertEqual(cat.ask(cat.next_move())["type"], "refused")
        self.assert_duel_goes_on(ann, ben)
        self.assert_one_ending(ann, ben, cat)

    def test_64_guests_behind_one_address_all_get_in(self):
        ann = self.host(self.h1, "--lobby")
        players = [self.join(self.h2, ann.invite, name=f"Player {n}") for n in range(3)]

        def watch(name):
            return self.other_client(self.h2, ann, {5: name})

        with ThreadPoolExecutor(61) as crowd:
            watchers = list(crowd.map(lambda n: watch(f"W{n}"), range(61)))
        ann.wait_for_lobby(lambda lobby: (len(lobby["players"]), len(lobby["watchers"])) == (4, 61))
        ann.do("start")
        self.wait_for_play(ann, *players)
        for player in players:
            self.move(player, ann, *players[players.index(player) + 1 :])
        for watcher in watchers:
            watcher.wait(lambda: sum(watcher.dots.scores.values()) == 6)
