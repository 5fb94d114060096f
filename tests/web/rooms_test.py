"""What a browser's guest does between matches, in a friend's room and on a server."""

import subprocess
from pathlib import Path

import moves
from drivers import connect
from network import PORT
from program import until
from support import Lan, names
from web_support import WebTest

PROXY = """
daemon off; user root; pid {folder}/nginx.pid; error_log stderr; events {{}}
http {{
    access_log off;
    client_body_temp_path {folder}; proxy_temp_path {folder}; fastcgi_temp_path {folder};
    uwsgi_temp_path {folder}; scgi_temp_path {folder};
    server {{
        listen 443 ssl;
        ssl_certificate {folder}/certificate.pem;
        ssl_certificate_key {folder}/key.pem;
        location / {{
            proxy_pass http://{server};
            proxy_http_version 1.1;
            proxy_set_header Upgrade $http_upgrade;
            proxy_set_header Connection $http_connection;
            proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
        }}
    }}
}}
"""


class InAFriendsRoom(WebTest):
    def test_a_guest_reads_the_rules_reacts_and_chooses_a_deck(self):
        ann = self.room("pyramid")
        phone = self.enter(self.chromium(), ann)
        phone.tap("Change your character")
        phone.tap("Cyan")
        phone.tap("Halo")
        phone.wait("App.game.lobby.character === 119")
        phone.picture("character")
        phone.tap("Done")
        phone.tap("React")
        phone.tap("Say “GG”")
        ann.wait("reaction", name="Pia")
        phone.tap("River [Ff]olk.*")
        phone.wait("/river/i.test(App.game.belongings.values.deck)")
        self.assertIsNone(phone.ask("middle(named('Build a deck'))"))
        phone.tap("How to play")
        phone.see("Back to the room")
        phone.picture("rules")
        phone.script("history.back()")
        phone.tap("Settings")
        phone.see("Reduce motion")
        self.assertIsNone(phone.ask("middle(named('.*(Bluetooth|replays|Full screen).*'))"))
        phone.picture("settings")
        for depth in (4, 3, 2):
            phone.script("history.back()")
            until(lambda: phone.script("return history.state") == depth, "the step back")
        phone.see("Ann's room")

    def test_a_guest_has_the_hosts_skin(self):
        skin = Path(__file__).parents[2] / "resources/skins/neon"
        self.start_window(self.h1, "--host", "dots", "--players", "3", "--qml-dir", str(skin))
        connect(self.h1, PORT).close()
        phone = self.chromium()
        phone.join(f"http://{self.h1.address}:{PORT}/", "Pia")
        phone.see("Change your character")
        phone.wait("Theme.tokens.scenery === 'scenery/grid-dark.svg'")
        phone.picture("skin")

    def test_a_guest_plays_a_bot_until_the_match_starts_and_then_asks_for_another(self):
        ann = self.room("tictactoe")
        phone = self.enter(self.chromium(), ann)
        phone.tap("Play a bot while you wait")
        phone.see("Play Sprout")
        phone.picture("practice-setup")
        phone.tap("Play Sprout")
        phone.see("Your turn")
        phone.tap("Empty, column 1, row 1")
        phone.see("O, column .*")
        phone.picture("practice")
        self.assertEqual(names(ann.who()), ["Ann", "Pia"])
        self.begin(ann, phone)
        phone.wait("App.route.length === 2")
        ann.do("resign")
        phone.tap("Play again|Rematch")
        ann.do("again")
        ann.until(lambda: len(ann.all("started")) == 2, "a rematch")


class OnAServer(WebTest):
    def lead_a_room(self, phone, link: str):
        phone.join(link)
        phone.see("Open a room")
        phone.picture("server")
        phone.tap("Tic-tac-toe")
        phone.tap("Open a room")
        phone.tap("The room's name")
        phone.fill("answer", "Our den")
        phone.press("done")
        phone.tap("Open the room")
        phone.see("Scan to join")
        phone.picture("leading")
        phone.script("addEventListener('copy', event => window.copied = event.target.value, true)")
        phone.tap("Copy the invite")
        self.assertEqual(phone.script("return window.copied"), phone.ask("App.game.links[0].link"))
        ben = self.join(self.h3, f"{self.h1.address}/Our den", "--autoplay", "hard")
        phone.wait("App.game.lobby.guests === 1")
        phone.script("location.reload()")
        phone.tap("Start")
        moves.play_out(phone, moves.tictactoe)
        ben.wait("over")

    @Lan(hosts=3)
    def test_a_guest_opens_a_room_and_leads_it(self):
        self.lead_a_room(self.chromium(), self.ready().wait("listening")["link"])

    def test_a_link_with_another_key_says_so(self):
        earlier = self.ready()
        earlier.kill()
        self.ready()
        phone = self.chromium()
        phone.join(earlier.wait("listening")["link"])
        phone.see(".*not the one that you were invited to.*")
        phone.tap("Back")
        self.assertEqual(phone.text_of("join"), "Join")

    @Lan(hosts=3)
    def test_a_guest_finds_an_opponent_and_keeps_the_seat_over_a_reload(self):
        self.ready()
        phone = self.chromium()
        phone.join(f"http://{self.h1.address}:{PORT}")
        phone.tap("Tic-tac-toe")
        phone.tap("Find an opponent")
        phone.see("Finding a player…")
        phone.picture("queue")
        ben = self.start(self.h3, "match", "tictactoe", "--server", self.h1.address, "--autoplay", "hard")
        phone.wait_for_phase("Playing")
        phone.script("location.reload()")
        phone.see("Your turn")
        moves.play_out(phone, moves.tictactoe)
        self.assertTrue(ben.wait("over")["finished"])

    @Lan(hosts=3)
    def test_it_works_behind_nginx_with_https(self):
        server = self.ready("--public-url", "https://club.example", "--trusted-proxy", self.h3.address)
        subprocess.run(["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=club.example",
                        "-keyout", "key.pem", "-out", "certificate.pem"], cwd=self.folder, check=True,
                       capture_output=True)
        settings = Path(self.folder, "nginx.conf")
        settings.write_text(PROXY.format(folder=self.folder, server=f"{self.h1.address}:{PORT}"))
        subprocess.Popen(self.h3.command("nginx", "-e", "stderr", "-c", str(settings)))
        connect(self.h3, 443).close()
        phone = self.chromium(f"--host-resolver-rules=MAP club.example {self.h3.address}")
        self.lead_a_room(phone, server.wait("listening")["link"])
        self.assertRegex(phone.ask("App.game.links[0].link"), r"^https://club\.example/Our%20den#key=")
        self.assertEqual(server.wait("connected", name="Pia")["from"], self.h2.address)
