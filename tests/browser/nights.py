"""A real server with a TV that nobody touches, two phones, and protocol clients in the other places."""

from playwright.sync_api import expect

from tests.browser.players import script
from tests.browser.serving import Server
from tests.browser.tables import QUICK
from tests.rooms.evenings import count_by_hand


class Night:
    def __init__(self, folder, browser, device):
        self.folder, self.server = folder, Server(folder)
        self.tv, self.ann, self.bo = self.screens = (
            device("laptop", reduced_motion="reduce"),
            *(device("small", reduced_motion="reduce") for _ in "AB"),
        )
        self.tv.page.goto(self.server.url)
        self.tv.press("Game night on this screen")
        self.code = self.tv.page.locator(".how-to-join .code").inner_text()
        self.tv.page.evaluate(
            "for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => touches++); touches = 0"
        )
        self.guests = browser.new_page()
        self.guests.goto(f"{self.server.url}healthz")
        self.guests.evaluate(script("guests.js"), self.code)

    room = property(lambda self: self.guests.evaluate("guests.named.Cy.room"))

    def until(self, condition):
        self.guests.wait_for_function(
            f"() => ((room) => room && ({condition}))(guests.named.Cy.room)", polling=30, timeout=90_000
        )

    def arrive(self, *names):
        for name in names:
            self.guests.evaluate("(name) => guests.join(name)", name)
            self.until(f"room.people.some(({{ name }}) => name === '{name}')")

    def choose(self, game, **options):
        self.ann.press(self.ann.page.locator(".game-card", has_text=game))
        expect(self.ann.control(f"Start {game}")).to_be_visible()
        self.ann.set_options(**QUICK[game] | options)

    def switch_dominoes(self):
        game = self.room["game"]
        self.ann.open_set_up()
        self.ann.press(self.ann.page.get_by_role("switch", name="With real dominoes"))
        self.until(f"room.game !== '{game}'")
        self.ann.close_dialogs()

    def be_taught(self, game, *phones):
        expect(self.tv.page.get_by_role("heading", name=f"How to play {game}")).to_be_visible()
        expect(self.tv.page.locator(".example")).to_be_visible()
        for phone in phones:
            phone.press("I’m ready")
        self.until("room.match")

    def standings(self):
        self.ann.press("Standings")
        expect(self.tv.page.locator(".between-games")).to_be_visible()

    def summary(self, match):
        return self.guests.request.get(f"{self.server.url}api/matches/{match}/summary").json()

    def kill_and_restart(self):
        self.server.kill()
        self.server = Server(self.folder, port=self.server.port)

    def check_standings(self, since=0):
        """Against a count from the outcomes that the guests saw."""
        games = [
            {each["name"]: (seat, match["outcome"]["scores"][seat]) for seat, each in enumerate(match["players"])}
            for match in self.guests.evaluate("guests.results()")[since:]
        ]
        expected = count_by_hand(games)
        told = {row["who"]["name"]: row["points"] for row in self.room["night"]["standings"]}
        assert told == expected, (told, expected)
        return expected

    def finish(self, expected):
        self.ann.press("Finish the night")
        podium = self.tv.page.get_by_role("region", name="Podium")
        best = max(expected.values())
        champions = sorted(name for name, points in expected.items() if points == best)
        expect(podium).to_contain_text(f"{best} points")
        assert sorted(podium.locator(".winner .name").all_text_contents()) == champions
        expect(podium.locator(".award").nth(3)).to_be_visible()
        assert self.tv.page.evaluate("touches") == 0
