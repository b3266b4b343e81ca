"""What can be set, and the words in which the rest is refused."""

import pytest

from quickbones.core.errors import OptionError
from quickbones.games import GAMES, find_game


@pytest.mark.parametrize(
    ("game", "settings", "seats", "words"),
    [
        ("loop", {"top": 2}, 2, "top must be a whole number from 3 to 15, not '2'"),
        ("loop", {"top": 16}, 2, "from 3 to 15"),
        ("loop", {"top": 6.5}, 2, "not '6.5'"),
        ("loop", {"top": True}, 2, "not 'True'"),
        ("loop", {"sets": 5}, 2, "from 1 to 4"),
        ("loop", {"flipper": "me"}, 2, "one of auto, judge, player"),
        ("loop", {"last_loop_cap": "maybe"}, 2, "true or false"),
        ("loop", {"beat": 100}, 2, "Did you mean beat_ms"),
        ("loop", {"seats": 3}, 2, "no option 'seats'"),
        ("loop", {"top@1": 6}, 2, "same for every seat"),
        ("loop", {"build_ms@0": 5000}, 2, "from 1 up"),
        ("loop", {"build_ms@3": 5000}, 2, "the last is seat 2"),
        ("loop", {}, 201, "1 to 200 players"),
        ("shove", {}, 1, "2 to 8 players"),
        ("shove", {}, 9, "2 to 8 players"),
        ("shove", {"goal": 2}, 2, "from 3 to 9"),
        ("shove", {"hand": 8}, 2, "from 1 to 7"),
        ("shove", {"teams": True}, 2, "teams needs 4, 6 or 8"),
        ("shove", {"relay": True}, 5, "relay needs 4, 6 or 8"),
        ("shove", {"across": True}, 6, "across needs exactly 4"),
        ("shove", {"roles": "heckler"}, 6, "roles needs exactly 4"),
        ("shove", {"roles": "grabber", "relay": True}, 4, "roles does not go with relay"),
        ("shove", {"roles": "grabber", "across": True}, 4, "roles does not go with across"),
        ("shove", {"roles": "heckler", "turns": True}, 4, "roles does not go with turns"),
        ("shove", {"roles": "heckler", "hand": 3}, 4, "roles does not go with hand"),
        ("shove", {"relay": True, "teams": False}, 4, "teams=false"),
        ("shove", {"top": 6, "hand": 7}, 5, "need 35 tiles, and the box has only 28"),
        ("shove", {"teams": True, "goal@1": 4, "goal@3": 6}, 4, "a team has one goal"),
    ],
)
def test_refusals_name_their_cause(game, settings, seats, words):
    with pytest.raises(OptionError, match=words):
        GAMES[game].configure(settings, seats)


@pytest.mark.parametrize("settings", [{"relay": True}, {"across": True}, {"roles": "grabber"}])
def test_some_variants_imply_teams(settings):
    options = GAMES["shove"].configure(settings, 4)
    assert (options.teams, options.sides) == (True, (0, 1, 0, 1))


def test_values_may_be_text():
    options = GAMES["shove"].configure({" goal": " 4 ", "turns": "Yes", "dry": "LONGEST", "reach_ms@2": "900"}, 2)
    assert (options.goal, options.turns, options.dry, options.reaches) == (4, True, "longest", (600, 900))


def test_hands_may_take_the_whole_box():
    assert GAMES["shove"].configure({"top": 6, "hand": 7}, 4).hand == 7


@pytest.mark.parametrize(
    ("spec", "words"),
    [("expert", "no bot 'expert'"), ("easy:3", "takes no number"), ("guard:0", "from 1 to 9"), ("guard:x", "not 'x'")],
)
def test_unknown_bots(spec, words):
    with pytest.raises(OptionError, match=words):
        GAMES["shove"].bot(spec)


def test_an_unknown_game_lists_the_known():
    with pytest.raises(OptionError, match="loop, shove"):
        find_game("chess")
