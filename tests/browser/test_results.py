"""Results that are voided, deleted or undone, and who may read them, on a real server."""

import pytest
from playwright.sync_api import expect

from quickbones.store import backup
from tests.browser.scenes import Studio
from tests.browser.serving import Server


class Evening:
    """Ann and Bo at Shove with real dominoes, where a press says who won."""

    def __init__(self, folder, device, **options):
        self.folder, self.server = folder, Server(folder)
        self.owners_link = self.server.process.stdout.readline().split()[-1]
        self.ann, self.bo = device("small"), device("small", **options)
        self.ann.page.goto(f"{self.server.url}#/new/real_shove/friends")
        self.ann.rename("Ann")
        self.link = self.ann.page.locator(".invite .url").inner_text()
        self.bo.join(self.link)
        self.ann.press("Start Real Shove")

    def win(self, side):
        self.ann.press(self.ann.page.locator(".pad button").nth(side))
        self.ann.press("Finish…")
        self.ann.press("Yes, finish")
        expect(self.ann.result).to_be_visible()

    def home(self, device):
        device.page.goto(f"{self.server.url}#/")
        return device.page.locator(".played")


@pytest.fixture
def evening(tmp_path, device):
    begun = []
    yield lambda **options: begun.append(Evening(tmp_path, device, **options)) or begun[0]
    begun[0].server.stop()


def forgive(*devices):
    """A browser logs each request and socket that fails."""
    for device in devices:
        device.errors[:] = [each for each in device.errors if "Failed to load" not in each and "WebSocket" not in each]


def test_the_host_voids_a_game_and_it_leaves_the_standings_and_every_home_page(evening):
    night = evening()
    ann, bo = night.ann, night.bo
    night.win(1)
    ann.press("Rematch")
    night.win(0)
    ann.press("Change game")
    review = bo.page.get_by_role("link", name="Player 2 won").get_attribute("href")
    expect(bo.control("Wrong result?")).to_be_hidden()
    ann.double_tap("Wrong result?")
    ann.double_tap(ann.page.get_by_role("button", name="Player 2 won"))
    expect(bo.page.locator(".standings .points")).to_have_text(["11", "11"])
    ann.confirm("Don’t count it")
    expect(bo.page.locator(".standings .points")).to_have_text(["10", "1"])
    expect(night.home(bo)).to_contain_text("Ann won")
    expect(bo.page.get_by_text("Player 2 won")).to_be_hidden()
    bo.page.goto(f"{night.server.url}{review}")
    expect(bo.page.get_by_text("The host voided this game")).to_be_visible()


def test_review_and_home_agree_with_a_restored_server(evening, tmp_path):
    night = evening()
    ann = night.ann
    expect(ann.control("Finish…")).to_be_visible()
    backup.back_up(tmp_path / "data", tmp_path / "backup.db")
    night.win(1)
    ann.press("Review")
    expect(ann.page.locator(".review h2")).to_have_text("Player 2 wins!")
    night.server.stop()
    backup.restore(tmp_path / "data", tmp_path / "backup.db")
    night.server = Server(tmp_path, port=night.server.port)
    expect(night.home(ann)).to_contain_text("Your tables")
    expect(ann.page.get_by_text("Your games")).to_be_hidden()
    ann.page.goto(night.link)
    night.win(0)
    ann.press("Review")
    expect(ann.page.locator(".review h2")).to_have_text("You win!")
    expect(night.home(ann)).to_contain_text("Ann won")
    forgive(ann, night.bo)


def test_deleting_names_the_copies_that_remain_and_clears_home(evening, tmp_path, device):
    night, owner = evening(), device("laptop")
    night.win(0)
    expect(night.home(night.ann)).to_contain_text("Ann won")
    backup.back_up(tmp_path / "data", tmp_path / "data" / "monday.db")
    owner.page.goto(night.owners_link)
    owner.press("Delete")
    expect(owner.page.get_by_role("dialog")).to_contain_text("in the data folder: monday.db")
    owner.confirm("Delete for good")
    expect(owner.page.get_by_text("Deleted.")).to_be_visible()
    with night.ann.page.expect_response("**/api/played") as answer:
        night.ann.page.reload()
    answer.value.finished()
    night.ann.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    expect(night.ann.page.locator(".played")).to_be_empty()


@pytest.mark.parametrize(("locale", "separator"), [("en-GB", ","), ("nl-NL", ";")])
def test_only_its_people_read_a_locked_table_and_the_spreadsheet_suits_their_computer(
    evening, device, locale, separator
):
    night, stranger = evening(locale=locale), device("small")
    night.win(0)
    night.ann.press("Change game")
    night.ann.press("Lock the table")
    expect(night.ann.control("Unlock the table")).to_be_visible()
    for each in (night.bo, stranger):
        each.page.goto(night.link.replace("#/t/", "#/club/"))
    expect(stranger.page.get_by_text("Only the people at this table")).to_be_visible()
    with night.bo.page.expect_download() as download:
        night.bo.press("Results for a spreadsheet")
    assert download.value.path().read_text(encoding="utf-8-sig").startswith(f"night{separator}match{separator}")
    forgive(stranger)


@pytest.mark.parametrize(
    ("people", "headline"), [("Ben Cara", "You won the knockout!"), ("Ben Di Ed Cara", "You go through")]
)
def test_a_knockouts_result_agrees_with_its_bracket(url, device, people, headline):
    stage = Studio(url).stage("loop", people, top=4, beat_ms=300)
    stage.creator.ask("set_rota", rota="knockout")
    ben = stage.start().show(device("small"))
    stage.screens["Cara"].drop()
    stage.creator.ask("stand_in", seat=1)
    stage.skip(lambda _: stage.match.outcome)
    assert stage.match.outcome.winners == (1,)
    expect(ben.result.get_by_role("heading", name=headline)).to_be_visible()


def test_the_host_is_told_who_will_miss_the_next_game(url, device):
    stage = Studio(url).stage("loop", "Ann Bo Cy")
    ann = stage.show(device("small"))
    stage.screens["Cy"].drop()
    expect(ann.page.get_by_text("Away, and missing this game: Cy.")).to_be_visible()
