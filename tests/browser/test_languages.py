"""Each device has its own language, fetches no other, and can change it at any time."""

import pytest
from playwright.sync_api import expect

from scripts.client.languages import PSEUDO, TEMPLATE, language_names, read
from tests.browser.languages import english_seen, found_by_english, said_in
from tests.browser.loop.player import LoopPlayer
from tests.browser.stage import Stage
from tests.browser.tables import open_lesson
from tests.browser.test_loading import OLD_BROWSERS, lose

TRANSLATED = [tag for tag in language_names() if tag != "en"]
LABEL = "Translated by a model, and not checked by a native speaker."
FETCHED = "performance.getEntries().map(({ name, transferSize }) => [name, transferSize ?? 0])"


def choose(device, now, wanted):
    with found_by_english(now):
        if not device.page.get_by_role("dialog").is_visible():
            device.press("Settings")
    device.page.locator("select[name=language]").select_option(wanted)


def expect_language(device, tag):
    expect(device.page.locator("html")).to_have_attribute("lang", tag)


@pytest.mark.sweep
@pytest.mark.parametrize("tag", TRANSLATED)
def test_a_device_fetches_only_its_own_language_and_under_180_kb_up_to_the_first_move(url, device, tag):
    phone = device("phone", locale=tag)
    phone.page.goto(url)
    phone.press(said_in(tag, "Play {game}", game="Shove"))
    phone.await_play()
    sizes = dict(phone.page.evaluate(FETCHED))
    assert [name.rpartition("/")[2] for name in sizes if "/languages/" in name] == [f"{tag}.js"]
    assert 30_000 < sum(sizes.values()) < 180_000


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("wanted", "tag"), [(["pt-PT"], "pt-BR"), (["nl", "de-AT", "en"], "de"), (["en-GB", "fr"], "en"), (["ja"], "en")]
)
def test_the_first_of_the_browsers_languages_that_is_here_is_used(url, device, wanted, tag):
    phone = device("small")
    phone.page.add_init_script(f"Object.defineProperty(navigator, 'languages', {{ value: {wanted} }})")
    phone.page.goto(url)
    phone.control("Shove").wait_for()
    expect_language(phone, tag)
    assert any("/languages/" in name for name, _ in phone.page.evaluate(FETCHED)) == (tag != "en")


def test_one_table_mixes_languages(url, device):
    host, guest = device("small", locale="es-MX"), device("small", locale="fr-CA")
    with found_by_english("es"):
        guest.join(host.host(url, "Shove"))
    for each, tag, other in (host, "es", "Cat"), (guest, "fr", "Star"):
        expect(each.page.locator(".faces")).to_contain_text(said_in(tag, other))
    with found_by_english("es"):
        host.choose("teams")
    expect(guest.page.locator(".game-card")).to_contain_text(said_in("fr", "Team {number}", number=2))
    with found_by_english("es"):
        host.choose("classic")
        host.start()
        host.press("Menu")
        host.press("Pause for everyone")
    expect(guest.page.locator(".curtain")).to_contain_text(said_in("fr", "The host has paused the game."))
    expect(host.page.locator(".curtain")).to_contain_text(said_in("es", "Everyone is waiting for you."))


@pytest.mark.real_time
@pytest.mark.sweep
def test_the_language_changes_in_mid_match_and_is_remembered(url, device):
    stage = Stage(url, "loop", "Ann Bo", top=3).start()
    phone = stage.show(device("small"))
    phone.page.evaluate("window.isSamePage = true")
    choose(phone, "en", "fr")
    expect(phone.page.get_by_role("dialog")).to_contain_text(said_in("fr", LABEL))
    phone.page.keyboard.press("Escape")
    stage.drawn().play(LoopPlayer(phone))
    expect(phone.page.locator(".result")).to_contain_text(said_in("fr", "You win!"))
    assert phone.page.evaluate("isSamePage")
    phone.page.goto("about:blank")
    phone.page.goto(url)
    expect(phone.control(said_in("fr", "Play {game}", game="Loop"))).to_be_visible()
    choose(phone, "fr", "")
    expect_language(phone, "en")


@pytest.mark.real_time
@pytest.mark.sweep
def test_a_lone_players_match_goes_on_after_a_change_of_language(url, device):
    phone = device("small")
    phone.page.goto(f"{url}#/new/loop/bot")
    phone.await_play()
    choose(phone, "en", "de")
    expect(phone.page.get_by_role("dialog")).to_contain_text(said_in("de", LABEL))
    expect(phone.page.locator(".curtain.paused")).to_be_visible()
    phone.page.keyboard.press("Escape")
    expect(phone.page.locator(".curtain")).to_be_hidden()


@pytest.mark.sweep
def test_what_the_server_said_before_a_change_of_language_follows_it(url, device):
    phone = device("small", locale="de")
    with found_by_english("de"):
        tip = open_lesson(url, phone, "Shove")
    expect(tip).not_to_be_empty()
    german = tip.text_content()
    choose(phone, "de", "en")
    expect(phone.page.get_by_role("dialog")).to_contain_text("Language")
    expect(tip).to_contain_text("tile")
    choose(phone, "en", "de")
    expect(tip).to_have_text(german)


@pytest.mark.sweep
def test_a_language_that_does_not_arrive_leaves_the_game_playable(url, device):
    phone = device("small", locale="es")
    lose(phone.page, "**/languages/*")
    phone.page.goto(url)
    choose(phone, "en", "de")
    expect(phone.page.get_by_role("alert")).to_contain_text("That language could not be loaded.")
    expect(phone.page.get_by_label("Language")).to_have_value("")
    phone.page.unroute("**/languages/*")
    choose(phone, "en", "de")
    expect_language(phone, "de")
    phone.errors.clear()


@pytest.mark.sweep
def test_an_old_browser_is_told_in_its_own_language(url, device):
    page = device("small", locale="pt-BR").page
    page.add_init_script(OLD_BROWSERS["Safari 15"])
    page.goto(url)
    expect(page.get_by_role("heading")).to_have_text(said_in("pt-BR", "This browser is too old for Quickbones."))


@pytest.mark.real_time
@pytest.mark.sweep
@pytest.mark.parametrize("game", ["loop", "shove"])
def test_a_whole_match_says_nothing_in_english_even_to_a_screen_reader(url, device, game):
    quick = {"top": 4, "beat_ms": 500} if game == "loop" else {"goal": 3, "wins": 2}
    stage = Stage(url, game, "Ann", "easy", **quick).start()
    phone = stage.show(device("small", locale=PSEUDO))
    stage.let_bots_play().play(ms_a_frame=300)
    phone.page.locator(".result").wait_for()
    assert (english_seen(phone), len(phone.heard()) > 5) == ([], True)
    phone.page.evaluate("document.querySelector('.result').title = 'Left over'")
    assert english_seen(phone) == ["English: “Left over”"]


@pytest.mark.sweep
@pytest.mark.parametrize("tag", ["de", PSEUDO])
def test_the_longest_tip_of_the_lessons_fits_its_box(url, device, tag):
    tips = [each.id for each in read(TEMPLATE) if "lesson.py" in str(each.locations) and "{" not in str(each.id)]
    longest = max(tips, key=lambda tip: len(said_in(tag, tip)))
    stage = Stage(url, "shove", mode="lesson").start()
    page = stage.show(device("small", locale=tag)).page
    stage.creator.tell_page(stage.creator.latest["tip"] | {"text": longest, "wording": {"id": longest}})
    expect(page.locator(".coach p")).to_have_text(said_in(tag, longest))
    assert page.locator(".coach p").evaluate("(tip) => tip.offsetHeight <= tip.parentElement.clientHeight")
