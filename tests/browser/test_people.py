"""People at a table: the host's controls, coming and going, and who is credited with what."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.loop.player import LoopPlayer
from tests.browser.players import play_out
from tests.browser.tables import begin, gather, ranking
from tests.browser.wire import Wire

pytestmark = pytest.mark.sweep

WATCH_FOR_PEEKS = """() => {
    window.peeks = 0;
    const curtain = document.querySelector(".curtain");
    new MutationObserver(() => {
        const isOpaque = !curtain.hidden && !getComputedStyle(curtain).backgroundColor.startsWith("rgba");
        window.counted ||= Boolean(curtain.querySelector(".count"));
        peeks += curtain.hidden ? !window.counted : !isOpaque;
    }).observe(curtain, { attributes: true, childList: true });
}"""


def watch(link):
    return link.replace("/t/", "/watch/")


def test_the_host_pauses_for_everyone_and_the_tiles_stay_covered_through_the_count_in(url, device):
    ann, bo = device("phone"), device("phone")
    wire = Wire(ann)
    gather(url, "Loop", ann, bo, top=12)
    begin(ann, bo)
    bo.press("Menu")
    expect(bo.control("Pause")).to_have_count(0)
    bo.press("Back to the game")
    ann.press("Menu")
    expect(ann.control("Pause for everyone")).to_be_visible()
    assert "set_pause" not in [message["type"] for message in wire.sent]
    ann.press("Pause for everyone")
    expect(bo.page.locator(".curtain")).to_contain_text("The host has paused")
    expect(bo.control("Play on")).to_have_count(0)
    bo.page.evaluate(WATCH_FOR_PEEKS)
    ann.press("Play on")
    bo.await_play()
    assert bo.page.evaluate("[peeks, counted]") == [0, True]


def test_someone_removed_is_told_and_stays_out_until_let_back(url, device):
    ann, bo = device(), device("phone")
    gather(url, "Loop", ann, bo)
    ann.press("More for Bo")
    ann.press("Remove")
    expect(bo.page.locator(".standing")).to_contain_text("The host has taken your seat")
    expect(bo.control("Take a seat")).to_have_count(0)
    ann.press("Let back Bo")
    bo.press("Take a seat")
    expect(ann.page.locator(".seats li")).to_have_count(2)

    ann.press("More for Bo")
    ann.press("Remove from the table")
    ann.confirm("Remove")
    expect(bo.page.locator(".trouble")).to_contain_text("removed")
    bo.page.reload()
    expect(bo.page.locator(".trouble")).to_contain_text("removed")
    ann.press("Let back Bo")
    expect(ann.control("Let back")).to_have_count(0)
    bo.press("Try again")
    expect(bo.page.get_by_label("Your name")).to_have_value("Bo")


def test_a_strangers_tv_can_be_removed_too(url, device):
    ann, tv = device("phone"), device("tv")
    tv.join(gather(url, "Loop", ann).replace("/t/", "/tv/"))
    ann.press("Remove the TV")
    ann.confirm("Remove")
    expect(tv.page.locator(".trouble")).to_contain_text("removed")
    expect(ann.control("Let back")).to_be_visible()


def test_the_host_locks_renames_and_hands_on(url, device):
    ann, bo, cy = device(), device("phone"), device("phone")
    link = gather(url, "Loop", ann, bo)
    ann.press("Lock the table")
    expect(bo.page.get_by_text("The table is locked")).to_be_visible()
    cy.page.goto(link)
    expect(cy.page.locator(".trouble")).to_contain_text("locked")
    ann.press("More for Bo")
    ann.page.get_by_role("dialog").get_by_label("Name").fill("Bob")
    ann.press("Make host")
    ann.confirm("Make host")
    expect(bo.page.get_by_label("Your name")).to_have_value("Bob")
    expect(ann.page.get_by_text("Waiting for Bob to start")).to_be_visible()
    bo.press("Unlock the table")
    expect(bo.control("Lock the table")).to_be_visible()
    cy.press("I’m new")
    expect(cy.page.locator(".seats li")).to_have_count(3)


def test_someone_who_said_that_they_were_new_can_still_take_up_their_old_chair(url, device):
    ann, old, new = device(), device("phone"), device("phone")
    link = gather(url, "Shove", ann, old)
    begin(ann, old)
    old.page.close()
    expect(ann.control("Let a bot play for Bo")).to_be_visible()
    new.page.goto(link)
    new.press("I’m new")
    for answer in ("Refuse", "Agree"):
        new.press("I was here before")
        new.press("I am Bo")
        expect(ann.control("Is this Bo?")).to_be_visible()
        expect(ann.page.get_by_role("dialog")).to_have_count(0)
        ann.press("Is this Bo?")
        ann.press(answer)
        expect(new.page.locator(".toast")).to_be_visible()
        ann.press("Close")
    new.press("Draw")
    expect(new.page.locator(".held .half")).to_have_count(2)
    ann.press("Menu")
    ann.press("People")
    expect(ann.page.locator(".people li")).to_have_count(2)


def test_a_watcher_only_watches_when_the_players_are_away(url, device, clients):
    ann = clients.create("shove", "Ann")
    bo = clients.join(ann.welcome["code"], "Bo")
    watcher = device("phone")
    watcher.join(f"{url}#/watch/{ann.welcome['code']}")
    ann.send("start")
    watcher.await_play()
    ann.close()
    bo.close()
    expect(watcher.page.locator(".curtain")).to_contain_text("Nobody who is in this game is here")
    watcher.press("Menu")
    expect(watcher.control("Leave the table")).to_be_visible()
    for name in ("Stop", "Pause", "Play on", "Let a bot play"):
        assert watcher.control(name).count() == 0, name
    watcher.press("People")
    assert watcher.page.get_by_role("button", name="More for").count() == 1


@pytest.mark.parametrize("way_in", ["watch", "tv"])
def test_whoever_takes_a_seat_finds_it_again_by_the_players_link(url, device, clients, way_in):
    ann, bo = clients.create("shove", "Ann"), device("phone")
    bo.join(f"{url}#/{way_in}/{ann.welcome['code']}")
    if way_in == "tv":
        bo.press("Set up")
    bo.press("Take a seat")
    expect(bo.page.locator(".seats li")).to_have_count(2)
    ann.send("start")
    bo.await_play()
    bo.page.close()
    bo.page = bo.new_tab()
    bo.join(f"{url}#/t/{ann.welcome['code']}")
    assert len(ann.seated) == 2
    expect(bo.control("Draw")).to_be_visible()


def test_back_after_leaving_asks_before_it_seats(url, device, clients):
    ann, bo = clients.create("shove", "Ann"), device("phone")
    bo.join(f"{url}#/t/{ann.welcome['code']}", "Bo")
    bo.press("Leave the table")
    bo.confirm("Leave for good")
    expect(bo.control("Play Loop")).to_be_visible()
    for come_back in (bo.page.go_back, bo.page.reload):
        come_back()
        expect(bo.control("Join again")).to_be_visible()
        assert ann.seated == ["Ann"]
    bo.press("Join again")
    ann.until("room.seats[1]?.name === 'Bo'")


def test_with_the_link_down_a_name_waits_and_leaving_is_refused(url, device, clients):
    ann, bo = clients.create("shove", "Ann"), device("phone")
    wire = Wire(bo)
    bo.join(f"{url}#/t/{ann.welcome['code']}", "Bo")
    wire.cut()
    expect(bo.page.locator(".offline")).to_be_visible()
    bo.page.get_by_label("Your name").fill("Bobby")
    bo.page.keyboard.press("Enter")
    wire.mend()
    ann.until("room.seats[1].name === 'Bobby'")
    wire.cut()
    bo.press("Leave the table")
    bo.confirm("Leave for good")
    expect(bo.page.locator(".toast")).to_contain_text("you have not left")
    wire.mend()
    ann.until("room.seats[1].connected")
    assert ann.seated == ["Ann", "Bobby"]


def test_a_reload_in_mid_join_takes_no_second_seat(url, device, clients):
    ann, bo = clients.create("shove", "Ann"), device("phone")
    wire = Wire(bo)
    wire.hold()
    bo.page.goto(f"{url}#/t/{ann.welcome['code']}")
    ann.until("room.seats.length === 2")
    wire.cut()
    bo.page.reload()
    wire.mend()
    expect(bo.page.locator(".lobby")).to_be_visible()
    assert len(ann.seated) == 2


def test_the_lobbys_way_out_keeps_the_seat_and_the_hosts_role(url, device, clients):
    ann = device("phone")
    bo = clients.join(ann.host(url, "Loop", "Ann"), "Bo")
    ann.press(ann.page.locator(".top-bar .button").first)
    expect(ann.control("Play Shove")).to_be_visible()
    assert bo.seated == ["Ann", "Bo"]
    ann.press("Back to your table")
    expect(ann.control("Start Loop")).to_be_visible()


def test_a_field_shows_the_name_that_the_table_made_of_it(url, device, clients):
    ann, bo = clients.create("loop", "Ann"), device("phone")
    bo.join(f"{url}#/t/{ann.welcome['code']}")
    field = bo.page.get_by_label("Your name")
    for typed, shown in (("Ann", "Ann 2"), ("\u200b", "Player 2")):
        field.fill(typed)
        field.press("Enter")
        expect(field).to_have_value(shown)
        ann.until(f"room.seats[1].name === '{shown}'")


def test_one_too_many_is_named_waits_in_line_and_is_seated_in_turn(url, device, clients):
    ann, ed = clients.create("shove", "Ann", preset="teams"), device("small")
    code = ann.welcome["code"]
    bo, *_ = (clients.join(code, name) for name in ("Bo", "Cy", "Di"))
    ann.send("start")
    ed.join(f"{url}#/t/{code}")
    assert ann.room["problem"] is None
    expect(ed.page.locator(".standing")).to_contain_text("You are next in line")
    ed.press("Set your name")
    ed.page.keyboard.type("Ed\n")
    ann.until("room.people.some(({ name, place }) => name === 'Ed' && place === 'waiting')")
    bo.send("leave")
    expect(ed.page.locator(".standing")).to_contain_text("You play in the next game")


def test_the_host_is_told_who_will_sit_out_and_can_read_whom_a_bot_would_play_for(url, device, clients):
    ann = device("small")
    code = gather(url, "Shove", ann, preset="teams").rpartition("/")[2]
    bo, *_ = [clients.join(code, name) for name in ("Sammy", "Cy", "Di", "Ed")]
    expect(ann.page.locator(".verdict")).to_contain_text("This game has no seat for Ed.")
    ann.start()
    bo.close()
    words = ann.control("Let a bot play for Sammy").locator("span")
    assert words.evaluate("(node) => node.scrollHeight <= node.clientHeight + 1")


def test_a_name_and_a_seat_can_be_had_in_mid_match(url, device, clients):
    ann, bo = device(), device("phone")
    link = gather(url, "Shove", ann)
    program = clients.join(link, "Robo", bot="clever")
    ann.start()
    bo.join(watch(link))
    bo.press("Take a seat")
    for each, name in ((ann, "Annie"), (bo, "Bo")):
        each.press("Settings")
        each.page.get_by_label("Your name").fill(name)
        each.press("Close")
    expect(bo.page.locator(".tag", has_text="Annie")).to_be_visible()
    expect(bo.page.locator(".tag", has_text="Robo")).to_contain_text("clever bot")
    program.until("room.seats.map(({ name }) => name).join() === 'Annie,Robo,Bo'")


def test_the_result_and_the_review_say_what_a_stand_in_did(url, device, clients):
    ann = device("phone")
    bo = clients.join(gather(url, "Shove", ann, top=3, sets=4), "Bo")
    ann.press("Start Shove")
    bo.until("room.match")
    bo.send("leave")
    expect(ann.result.get_by_role("heading")).to_have_text("A bot wins for Bo", timeout=60_000)
    assert "A bot made every move" in ranking(ann)[0]
    ann.press("Review")
    expect(ann.page.locator(".review h2")).to_have_text("A bot wins for Bo")
    expect(ann.page.locator(".figures")).to_contain_text("A bot made every move")


def test_a_handicap_follows_its_person_and_its_offer_moves_nothing(url, device, clients):
    ann, cy = device("small"), device()
    link = gather(url, "Loop", ann)
    bo = clients.join(link, "Bo")
    cy.join(link, "Cy")
    di = clients.join(link, "Di")
    summaries = []
    ann.page.route("**/api/matches/**", lambda route: summaries.append(route))
    begin(ann, cy)
    play_out(LoopPlayer(cy))
    ann.control("Rematch").click(trial=True)
    before = ann.control("Rematch").bounding_box()
    summaries[0].continue_()
    expect(ann.control("Even it out")).to_be_visible()
    moved = ann.control("Rematch").bounding_box() != before
    bo.send("leave")
    di.until("room.seats.length === 3")
    ann.press("Even it out")
    di.until("!room.match.outcome")
    assert [seat["name"] for seat in di.room["seats"] if seat["handicaps"]] == ["Cy"]
    assert not moved


def test_what_the_first_release_stored_still_works(url, device, clients):
    ann, bo = clients.create("shove", "Ann"), device("phone")
    code = ann.welcome["code"]
    old = clients.join(code, "Bo")
    old.close()
    stored = {
        "tokens": {f"play.{code}": None, f"watch.{code}": old.welcome["token"]},
        "prefs": {"name": "Bo", "sound": False, "music": False, "faces": "numerals", "calm": False},
        "last": {"code": code, "at": bo.page.evaluate("Date.now()")},
        "loop.levels": {"any": 7},
    }
    bo.page.goto(f"{url}healthz")
    for key, value in stored.items():
        bo.page.evaluate("(entry) => localStorage.setItem(...entry)", [f"quickbones.{key}", json.dumps(value)])
    bo.page.goto(f"{url}#/practice/loop")
    expect(bo.control("Find a loop")).to_contain_text("level 7")
    expect(bo.control("Sound")).to_have_attribute("aria-pressed", "false")
    bo.press("Home")
    bo.press("Back to your table")
    expect(bo.page.get_by_label("Your name")).to_have_value("Bo")
    assert ann.seated == ["Ann", "Bo"]
