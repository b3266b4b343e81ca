"""Loop's board in play."""

from playwright.sync_api import expect

from tests.browser.access import small_targets
from tests.browser.loop.player import LoopPlayer
from tests.browser.players import look, play_out
from tests.browser.tables import begin, gather, ranking


def test_a_second_tap_on_the_buzzer_does_not_give_up(url, device):
    ann, bo = device("phone"), device()
    gather(url, "Loop", ann, bo, build_ms=60_000)
    begin(ann, bo)
    box = ann.control("Loop!").bounding_box()
    ann.page.locator(".tools").evaluate("""(tools) => new MutationObserver(() => tools.lastChild.click())
        .observe(tools, { attributes: true })""")
    ann.press_at({"x": box["x"] + box["width"] - 30, "y": box["y"] + 30})
    expect(ann.control("Give up")).to_be_visible()
    ann.press_at(look(ann)["tiles"][0]["at"])
    expect(bo.page.locator(".status")).to_have_text("Ann took a double!")


def test_a_refusal_appears_beside_what_was_pressed(url, device):
    ann, bo = device("phone"), device()
    gather(url, "Loop", ann, bo, top=12, build_ms=20_000)
    begin(ann, bo)
    expect(ann.page.locator(".spot").nth(5)).to_be_visible()
    first = ann.page.locator(".spot").first
    ann.press(first)
    bubble = ann.page.locator(".bubble")
    expect(bubble).to_contain_text("Call “Loop!” first")
    assert abs(bubble.bounding_box()["y"] - first.bounding_box()["y"]) < 90

    ann.press("Loop!")
    expect(ann.page.locator(".building")).to_be_visible()
    tiles = [tile for tile in look(ann)["tiles"] if len(set(tile["pair"])) == 2]
    ann.press_at(tiles[0]["at"])
    ann.press_at(next(tile for tile in tiles if not set(tile["pair"]) & set(tiles[0]["pair"]))["at"])
    expect(bubble).to_contain_text("fits neither end")
    ann.page.keyboard.press("Backspace")
    expect(ann.page.locator(".spot.linked")).to_have_count(0)


def test_twenty_tiles_fit_the_smallest_phone_in_large_numerals_and_keep_their_places(url, device):
    phone = device("small")
    gather(url, "Loop", phone, top=12)
    assert small_targets(phone) == []
    phone.start()
    expect(phone.page.locator(".spot").nth(19)).to_be_attached()
    twenty = look(phone)["tiles"][:20]
    assert all(tile["at"]["reachable"] for tile in twenty)
    assert small_targets(phone) == []
    size = "node => parseFloat(getComputedStyle(node, '::after').fontSize)"
    assert phone.page.locator(".spot .half").first.evaluate(size) >= 24
    expect(phone.page.locator(".spot").nth(30)).to_be_attached()
    assert look(phone)["tiles"][:20] == twenty


def test_all_91_tiles_can_be_played_on_a_phone(url, device):
    phone = device("small")
    gather(url, "Loop", phone, top=12, flipper="player", build_ms=60_000)
    phone.start()
    while (sight := look(phone))["flip"]:
        phone.press_at(sight["flip"])
    assert len(sight["tiles"]) == 91
    play_out(LoopPlayer(phone), until=lambda sight: len(sight["tiles"]) < 91)
    expect(phone.page.locator(".score")).to_have_text("13")


def test_the_judge_sees_the_times_and_rules_on_a_close_call(url, device):
    judge, shared = device("phone"), device("laptop")
    gather(url, "Loop", judge, shared, preset="judge")
    shared.add("Add a player here")
    shared.rename("Cy", nth=1)
    begin(judge, shared)
    shared.page.keyboard.type("al")
    expect(judge.page.locator(".ruling button")).to_have_count(2)
    expect(judge.page.locator(".ruling")).to_contain_text("ms later")
    overruled = judge.page.locator(".ruling button").last
    name = overruled.inner_text().split()[0]
    judge.press(overruled)
    expect(shared.page.locator(".status")).to_have_text(f"{name} called Loop!")
    shared.page.keyboard.press("Escape")

    expect(judge.page.locator("#announcer")).to_contain_text(f"{name} gave up")
    expect(judge.control("Flip")).to_be_visible()
    judge.page.get_by_label("Beat").select_option("300")
    expect(judge.page.locator(".spot").first).to_be_visible()
    play_out(LoopPlayer(shared, keyboard=True), LoopPlayer(judge))
    assert len(ranking(judge)) == 2


def test_a_crowd_of_200_still_shows_the_leaders_and_you(url, device):
    phone, tv = device("small"), device("tv")
    tv.join(gather(url, "Loop", phone).replace("/t/", "/watch/"))
    for count in range(2, 201):
        phone.control("Add a bot").dispatch_event("click")
        if count % 20 == 0:
            expect(phone.page.get_by_role("heading", name=f"Players ({count})")).to_be_visible()
    begin(phone, tv)
    expect(phone.page.locator(".scores li")).to_have_count(4)
    expect(phone.page.locator(".scores .mine")).to_contain_text("Ann")
    assert tv.page.locator(".scores li").count() >= 10
    play_out(LoopPlayer(phone))
    assert look(phone)["over"]
    assert any("Ann" in row for row in ranking(phone))
    assert len(ranking(tv)) == 6
