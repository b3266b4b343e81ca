"""A whole night, on a real server: a TV that nobody touches, two phones, and protocol clients in the other places."""

import csv
import io

import pytest
from playwright.sync_api import expect

from tests.browser.players import play_out, script
from tests.browser.serving import Server
from tests.browser.tables import PLAYERS, QUICK
from tests.rooms.evenings import count_by_hand

pytestmark = [pytest.mark.sweep, pytest.mark.real_time]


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
        assert {row["who"]["name"]: row["points"] for row in self.room["night"]["standings"]} == expected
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


@pytest.fixture
def night(tmp_path, browser, device):
    night = Night(tmp_path, browser, device)
    yield night
    night.guests.close()
    for screen in night.screens:
        screen.page.close()
        screen.errors[:] = [error for error in screen.errors if "net::ERR_" not in error]  # While the server was dead.
    night.server.stop()


def mixed_night_of_eight(night):
    tv, ann, bo = night.screens
    for phone, name, emblem in ((ann, "Ann", "Owl"), (bo, "Bo", "Rocket")):
        phone.page.goto(f"{night.server.url}#/t/{night.code}")
        phone.rename(name)
        phone.press("Pick an emblem")
        phone.confirm(emblem)
        expect(tv.page.locator(".arrivals")).to_contain_text(name)
    night.arrive("Cy", "Di", "Ed", "Flo", "Gus")
    night.until("room.people[0].look.emblem === 8 && room.people[1].look.emblem === 6")

    night.choose("Loop", quiet_ms=2000)
    ann.press("Start Loop")
    night.be_taught("Loop", ann, bo)
    night.arrive("Hana")
    play_out(PLAYERS["Loop"](bo))
    night.standings()
    expect(tv.page.locator(".arrivals")).to_have_text("Hana")
    bo.press("Well played!")
    expect(tv.page.locator("#announcer")).to_contain_text("Bo says: Well played!")

    night.guests.evaluate("guests.areIdle = true")
    night.choose("Shove", sets=3)
    ann.press("Start Shove")
    night.be_taught("Shove", ann, bo)
    ann.press("Menu")
    ann.press("Pause for everyone")
    expect(tv.page.locator(".curtain")).to_contain_text("The host has paused")
    night.kill_and_restart()
    expect(ann.page.locator(".offline")).to_be_hidden()
    night.until("room.people.every(({ connected }) => connected) && room.members.length === 9")
    ann.press("Play on")
    night.guests.evaluate("guests.areIdle = false")
    night.standings()

    night.guests.evaluate("guests.leave('Di')")
    night.until("!room.people.some(({ name }) => name === 'Di')")
    night.switch_dominoes()
    ann.press("Start Real Shove")
    night.be_taught("Real Shove", ann, bo)
    for name in ("Hana won it", "Finish…", "Yes, finish"):
        press_when_ready(bo, name)
    night.standings()
    expected = night.check_standings()
    shown = tv.page.locator(".standings li").evaluate_all(
        "(rows) => rows.map((row) => [row.querySelector('bdi').textContent, +row.querySelector('.points').textContent])"
    )
    assert dict(shown) == expected and len(expected) == 8
    night.finish(expected)


def press_when_ready(phone, name):
    expect(phone.page.locator(".curtain")).to_be_hidden()
    expect(phone.control(name)).to_be_enabled()
    phone.press(name)


def knockout_of_sixteen(night):
    tv, ann, bo = night.screens
    ann.press("New night")
    ann.confirm("New night")
    night.arrive(*["Ivo", "Jo", "Kit", "Lena", "Mo", "Nia", "Otto", "Pia", "Quinn"])
    night.switch_dominoes()
    night.choose("Shove", top=4)
    ann.press("Who plays")
    ann.press("Knockout")
    expect(tv.page.locator(".bracket .side .avatar")).to_have_count(16)
    expect(bo.page.locator(".standing")).to_contain_text("Your turn comes after 4 games")
    ann.press("Start Shove")
    for number in range(1, 40):
        night.until(f"guests.results().length === {3 + number}")
        if number == 2:
            night.guests.evaluate(
                "guests.leave('Quinn'), guests.named.Jo.hasLeft = true, guests.named.Jo.socket.close()"
            )
        if number == 3:
            night.kill_and_restart()
            night.until("room.members.length === 15")
            expect(ann.page.locator(".offline")).to_be_hidden()
        room = night.room
        if room["problem"] == "The knockout is over.":
            break
        if not all(seat["connected"] for seat in room["seats"]):
            night.standings()
            ann.press("Go on without Jo")
            ann.confirm("Go on")
            ann.press("Start Shove")
        else:
            ann.press("Next match")
    night.standings()
    expect(tv.page.locator(".up-next")).to_contain_text("wins the knockout!")
    expect(bo.page.locator(".standing")).to_contain_text("You are out of the knockout")
    night.finish(night.check_standings(since=3))


def next_week(night):
    bo = night.bo
    bo.page.goto(night.server.url)
    expect(bo.page.get_by_role("region", name="Your games")).to_contain_text("Real Shove: Hana won")
    bo.press(bo.page.get_by_role("region", name="Your tables").get_by_role("link"))
    bo.press("All nights")
    expect(bo.page.locator(".past-night")).to_have_count(2)
    with bo.page.expect_download() as download:
        bo.press("Results for a spreadsheet")
    rows = list(csv.DictReader(io.StringIO(download.value.path().read_text(encoding="utf-8-sig"))))
    assert len(rows) == sum(len(match["players"]) for match in night.guests.evaluate("guests.results()"))
    bo.press(bo.page.locator(".past-night .results a").first)
    expect(bo.page.locator(".review")).to_be_visible()
    bo.page.go_back()
    bo.page.go_back()
    expect(bo.page.get_by_role("region", name="Podium")).to_be_visible()


@pytest.mark.timeout(600)
def test_a_mixed_night_and_a_knockout_reach_their_podiums(night):
    mixed_night_of_eight(night)
    knockout_of_sixteen(night)
    next_week(night)


def test_one_phone_keeps_a_real_game_of_loop_through_slips(url, device):
    phone = device("small")
    phone.page.goto(url)
    phone.press("With real dominoes")
    phone.rename("Ann")
    phone.press("Add a player on this screen")
    phone.rename("Bo", nth=1)
    phone.press("Start Real Loop")
    prompt, scores = phone.page.locator(".prompt"), phone.page.locator(".tallies .score")

    def press(*names):
        for name in names:
            press_when_ready(phone, name)

    press("Faster", "Start the beat")
    expect(prompt.locator(".beat-count")).to_contain_text("Beat")
    press("Bo: Loop!")
    expect(phone.control("4 tiles")).to_be_enabled()
    phone.double_tap("4 tiles")
    expect(scores).to_have_text(["0", "4"])
    press("Bo: Loop!", "Someone else called", "Ann", "Check the tiles", *"1445")
    expect(prompt).to_contain_text("1 and 5 are open ends")
    press(*"51", "Score it")
    expect(scores).to_have_text(["3", "4"])
    press("Bo: Loop!", "No loop")
    expect(prompt).to_contain_text("Bo puts back a pile of 4")
    phone.page.reload()
    phone.turn()
    press("Undo")
    expect(scores).to_have_text(["3", "4"])
    press("1 tile", "Finish…", "Play on", "Finish…", "Yes, finish")
    expect(phone.result).to_contain_text("Bo wins!")
    phone.press("Review")
    expect(phone.page.locator(".review")).to_contain_text("Longest ring")
