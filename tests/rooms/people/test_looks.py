"""Each person's colour and emblem."""

from tests.rooms.memory import lobby, playing


def looks(people):
    return {each["name"]: (each["look"]["colour"], each["look"]["emblem"]) for each in people}


def test_twelve_people_share_no_colour_and_no_emblem_and_a_crowd_shares_no_pair():
    _, ann, *_ = lobby("loop", " ".join(f"M{number}" for number in range(144)))
    pairs = list(looks(ann.room["people"]).values())
    assert [len(set(part)) for part in zip(*pairs[:12], strict=True)] == [12, 12]
    assert len(set(pairs)) == 144


def test_a_look_stays_with_its_person_through_swaps_and_a_change_of_game():
    _, ann, bob, _ = lobby("loop", "Ann Bob Cy")
    before = looks(ann.room["people"])
    bob.ask("leave")
    ann.ask("edit_seat", id=ann.id("Cy"), place=0)
    ann.ask("configure", game="shove")
    ann.ask("start")
    assert list(looks(ann.match["players"]).items()) == [("Cy", before["Cy"]), ("Ann", before["Ann"])]


def test_nobody_gets_a_look_that_is_still_on_the_board_nor_does_a_filler():
    table, _, bob, _ = playing("shove", "Ann Bob Cy", across=True)
    bob.ask("leave")
    late = table.join("Di")
    on_board = set(looks(late.match["players"]).values())
    assert len(on_board) == 4
    assert looks(late.room["people"])["Di"] not in on_board
