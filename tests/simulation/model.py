"""An account of each table, kept from what one screen there is told. Each message is checked against it."""

from dataclasses import dataclass, field

from tests.simulation import scoring
from tests.simulation.faults import expect, expect_same
from tests.simulation.scoring import Bracket, Chair, Game, Knockout

NIGHT_LAPSES_SECONDS = 8 * 3600
LOCK_LAPSES_SECONDS = 14 * 86_400
CHANGED_BY = {
    "game": {"configure"},
    "settings": {"configure"},
    "locked": {"set_lock", "leave", "remove"},
    "rota": {"set_rota"},
    "catch_up": {"set_catch_up"},
    "number": {"new_night", "start"},
    "is_finished": {"finish_night", "new_night", "start"},
    "name": {"edit_seat"},
    "look": set(),
    "level": {"edit_seat"},
    "member": {"knock", "answer_knock", "answer_reclaim"},
    "barred": {"remove", "let_back", "remove_seat", "leave"},
    "is_watching": {
        "set_role",
        "add_seat",
        "remove_seat",
        "remove",
        "let_back",
        "leave",
        "knock",
        "answer_knock",
        "answer_reclaim",
    },
}
"""The requests that may change each lasting fact of a table or a person. Nothing else may, whatever befalls it."""
BOARDS = {
    "loop": ("flips", "taken", "spots", "stock", "piles", "scores"),
    "shove": ("round", "wins", "box", "chains", "floor"),
    "real_shove": ("step", "rounds", "wins"),
}
"""The parts of a view that only a move changes. The first never falls."""


def facts(room: dict) -> dict:
    return {key: value for key, value in (room | room["night"]).items() if key in CHANGED_BY}


def personal_facts(person: dict) -> dict:
    return {key: person[key] for key in CHANGED_BY if key in person} | {"is_watching": person["place"] == "watching"}


def live_match(room: dict) -> dict | None:
    return room["match"] if room["match"] and not room["match"]["outcome"] else None


@dataclass
class Table:
    code: str
    witness: str
    """The token of a TV that is the first to come and the last to go, so that it sees every change."""
    members: dict[str, int] = field(default_factory=dict)
    """By token."""
    names: list[str] = field(default_factory=list)
    """All that were ever typed here."""
    room: dict | None = None
    board: dict | None = None
    moves: dict[str, list] = field(default_factory=dict)
    """By match, the events of each frame."""
    games: dict[str, Game] = field(default_factory=dict)
    deleted_games_ended: list[int] = field(default_factory=list)
    knockouts: list[Knockout] = field(default_factory=list)
    knockout: Knockout | None = None
    """The one whose bracket is on show."""
    is_closed: bool = False
    hosted_at: float = 0
    entered_at: float = 0
    request: dict | None = None
    """What has been asked for, and may be the cause of the next changes."""
    is_returning: bool = False
    """The next frame is the first since the witness was away."""
    has_lost_a_game: bool = False
    """Since the last room that was seen."""
    may_be_ahead: bool = False
    """Moves may have been saved that nobody was shown."""

    @property
    def live(self) -> dict | None:
        return live_match(self.room)

    @property
    def people(self) -> dict[int, dict]:
        return {person["id"]: person for person in self.room["people"]}

    @property
    def results(self) -> list[Game]:
        return [game for game in self.games.values() if not game.is_void]

    @property
    def tonight(self) -> list[Game]:
        return [game for game in self.results if game.night == self.room["night"]["number"]]

    def refusal_of(self, token: str) -> str | None:
        """The error that a return with this token must get."""
        bars = [person["barred"] for person in self.room["people"] if person["member"] == self.members[token]]
        return "closed" if self.is_closed else "unknown_token" if not bars else "removed" if "table" in bars else None

    def lock_may_lapse(self, date: float) -> bool:
        return date - self.hosted_at >= LOCK_LAPSES_SECONDS

    def void(self, match: str) -> None:
        """With the later ties that its winner had reached."""
        bracket = self.knockout.bracket if self.knockout else {}
        left = {tie.match for tie in scoring.without(bracket, match).values()}
        for each in {match, *(tie.match for tie in bracket.values() if tie.match and tie.match not in left)}:
            self.strike_out(each)

    def strike_out(self, match: str) -> None:
        self.games[match].is_void = self.has_lost_a_game = True
        for knockout in self.knockouts:
            knockout.brackets = {night: scoring.without(each, match) for night, each in knockout.brackets.items()}

    def check_standings(self, told: list[dict], night: int, where: str) -> None:
        games = [game for game in self.results if game.night == night]
        bracket = next((each.brackets[night] for each in self.knockouts[::-1] if each.decides(games, night)), {})
        rows, wanted = {row["who"]["id"]: row for row in told}, scoring.standings(games, bracket)
        expect_same(set(rows), set(wanted), f"{where} has the wrong people", bracket)
        for fault, keys in {"points": ("points", "latest", "games", "wins"), "places": ("rank",)}.items():
            got, right = ({who: [row[key] for key in keys] for who, row in each.items()} for each in (rows, wanted))
            expect_same(got, right, f"{where} has the wrong {fault}", keys, f"night {night}", bracket)
        ranks = [row["rank"] for row in told]
        expect_same(ranks, sorted(ranks), f"{where} is out of order")

    def see_frame(self, frame: dict) -> None:
        match = self.room["match"]
        board = {key: frame["view"].get(key) for key in BOARDS[match["game"]]}
        if self.is_returning and self.board and self.may_be_ahead:
            progress = BOARDS[match["game"]][0]
            expect((board[progress] or 0) >= (self.board[progress] or 0), "a match has lost moves", board, self.board)
        elif self.is_returning and self.board:
            expect_same(board, self.board, "a match has lost moves")
        self.board, self.is_returning = board, False
        if frame["events"]:
            self.moves[match["id"]].append(frame["events"])

    def see_room(self, room: dict, date: float) -> None:
        before = self.room or room
        self._check_kept(before, room, date)
        self.room, match, self.has_lost_a_game = room, room["match"], False
        self.hosted_at = date if room["host"] else self.hosted_at
        is_new = bool(match) and match["id"] not in self.moves
        has_ended = bool(match and match["outcome"]) and match["id"] not in self.games
        self._follow_knockout(before, is_new, match["id"] if has_ended else None)
        if is_new:
            expect(self._asked("start"), "a match that was gone is on show", match["id"])
            self.moves[match["id"]], self.board = [], None
            self._check_line_up()
        if has_ended:
            self._take_result()
        if room["night"]["number"] != before["night"]["number"] and not (
            self.knockout or self.live or self.may_be_ahead
        ):
            away = [each["name"] for each in room["seats"] if not each["connected"]]
            expect(not away, "a new night seats someone who is away", away)
        self._check_results()

    def _asked(self, *kinds: str) -> bool:
        return bool(self.request) and self.request["type"] in kinds

    def _check_kept(self, before: dict, room: dict, date: float) -> None:
        old, new = facts(before), facts(room)
        ended = [game.finished_at for game in self.games.values() if game.night == old["number"] and not game.is_void]
        # A night may have lapsed unseen, before its only game was deleted.
        ended = ended or self.deleted_games_ended
        if ended and date - ended[-1] >= NIGHT_LAPSES_SECONDS and new["number"] == old["number"] + 1:
            old |= {"number": new["number"], "is_finished": False}
        if self.lock_may_lapse(date):
            old["locked"] &= new["locked"]
        if self.has_lost_a_game:
            old["is_finished"] &= new["is_finished"]
        pairs, people = [(old, new)], {person["id"]: person for person in room["people"]}
        for person in before["people"]:
            if person["id"] in people:
                pairs.append((personal_facts(person), personal_facts(people[person["id"]])))
            elif person["member"]:  # A bot gives way to anyone.
                has_left = self._asked("leave") and self.request["by"] == person["member"]
                is_unseated = self._asked("remove_seat") and self.request["id"] == person["id"]
                is_merged = self._asked("answer_reclaim") and self.request["member"] == person["member"]
                expect(has_left or is_unseated or is_merged, "someone has vanished", person)
        for old, new in pairs:
            for key in old:
                expect(old[key] == new[key] or self._asked(*CHANGED_BY[key]), f"`{key}` changed unasked", old, new)
        if (match := live_match(before)) and not self._asked("to_lobby"):
            expect_same(room["match"] and room["match"]["id"], match["id"], "a live match has vanished")

    def _check_line_up(self) -> None:
        match = self.room["match"]
        here = [player for player in match["players"] if player["connected"] and player["person"]]
        away = [player["name"] for player in match["players"] if not player["connected"]]
        enough = len(here) in (4, 6, 8) if self.room["values"].get("teams") else len(here) >= 2
        if not self.is_returning and (enough or self.knockout or match["game"].startswith("real_")):
            expect(not away, "a match began with someone who is away", away)

    def _follow_knockout(self, before: dict, has_started: bool, ended: str | None) -> None:
        night = self.room["night"]
        bracket = scoring.read_bracket(night["bracket"])
        if self.knockout:
            is_won = scoring.champion(self.knockout.bracket)
            is_redrawn = self._asked("set_rota") and before["night"]["rota"] == self.request["rota"]
            if (
                night["rota"] != "knockout"
                or is_redrawn
                or (night["number"] != before["night"]["number"] and (is_won or before["night"]["is_finished"]))
            ):
                self.knockout = None
            elif is_won and self._asked("new_night") and not scoring.champion(bracket):  # The night had no game.
                del self.knockout.brackets[night["number"]]
                self.knockout = None
        decided = [tie for tie in bracket.values() if tie.is_decided]
        if not self.knockout and night["rota"] == "knockout" and (has_started or decided):
            self.knockouts.append(knockout := Knockout())
            self.knockout = knockout
        if self.knockout:
            self._check_bracket(self.knockout.bracket, bracket, ended)
            self.knockout.brackets[night["number"]] = bracket

    def _check_bracket(self, old: Bracket, new: Bracket, ended: str | None) -> None:
        for (number, place), tie in old.items():
            now = new.get((number, place))
            if tie.is_decided:
                expect_same(now, tie, "a tie that was decided has changed")
            elif not number:
                kept = now and all(side in now.sides for side in tie.sides if self._is_entrant(side))
                expect(kept, "the draw has changed", old, new)
        for (number, place), tie in new.items():
            if number:
                through = tuple(new[number - 1, 2 * place + side].winner for side in (0, 1))
                expect_same(tie.sides, through, "a tie is not between the last round's winners")
            if tie.is_decided and tie != old.get((number, place)):
                (loser,) = set(tie.sides) - {tie.winner}
                gave_way = not self._is_entrant(loser) or (self._asked("walk_over") and self.request["id"] == loser)
                expect(tie.match == ended if tie.match else gave_way, "a tie is decided with no cause", tie)

    def _is_entrant(self, person: int | None) -> bool:
        return person in self.people and self.people[person]["place"] != "watching"

    def _take_result(self) -> None:
        match, outcome = self.room["match"], self.room["match"]["outcome"]
        teams = match["options"].get("sides") or range(len(outcome["scores"]))
        chairs = [
            Chair(player["person"], team, seat in outcome["winners"], score, _is_scored(player))
            for seat, (player, team, score) in enumerate(zip(match["players"], teams, outcome["scores"], strict=False))
        ]
        listed = next(iter(self.room["results"]), {})
        expect_same(listed.get("match"), match["id"], "a match has ended with no result")
        if self.knockout:
            through = next((tie.winner for tie in self.knockout.bracket.values() if tie.match == match["id"]), None)
            claims = {chair.person: (self._is_entrant(chair.person), chair.is_scored, chair.won) for chair in chairs}
            best = [person for person, claim in claims.items() if claim == max(claims.values())]
            # The deletion of an earlier tie can leave this match with none to decide.
            is_a_tie = any(set(tie.sides) == set(claims) for tie in self.knockout.bracket.values())
            if is_a_tie and self._is_entrant(best[0]):
                expect_same(through, best[0] if len(best) == 1 else None, "the wrong one goes through", chairs)
            if through:
                chairs = [chair._replace(won=chair.person == through) for chair in chairs]
                name = next(player["name"] for player in match["players"] if player["person"] == through)
                agrees = [name in winner for winner in listed["winners"]] == [True]
                expect(agrees, "a result disagrees with the bracket", name, listed)
        night, when = self.room["night"]["number"], listed["finished_at"]
        self.games[match["id"]] = Game(match, night, when, chairs, self.knockout, not self.is_returning)

    def _check_results(self) -> None:
        room, results = self.room, self.results
        latest = [(game.match["id"], game.finished_at) for game in results[:-6:-1]]
        expect_same([(each["match"], each["finished_at"]) for each in room["results"]], latest, "the results differ")
        if room["match"] and room["match"]["id"] in self.games:
            expect_same(
                room["match"]["outcome"], self.games[room["match"]["id"]].match["outcome"], "an outcome changed"
            )
        expect_same(room["night"]["games"], sum(game.counts for game in self.tonight), "tonight's games are miscounted")
        self.check_standings(room["night"]["standings"], room["night"]["number"], "tonight's table")
        tallies = {person: [0, 0] for person in self.people}
        for game in results:
            for chair in game.chairs:
                if chair.is_scored and (tally := tallies.get(chair.person)):
                    tally[:] = tally[0] + 1, tally[1] + game.is_win(chair)
        told = {each["id"]: [each["games"], each["wins"]] for each in room["people"]}
        expect_same(told, tallies, "someone's games or wins are miscounted")


def _is_scored(player: dict) -> bool:
    return player["bot_share"] < 0.5 and not player.get("absent")


@dataclass
class Model:
    tables: dict[str, Table] = field(default_factory=dict)
    deleted_tables: list[Table] = field(default_factory=list)
    deleted_matches: list[str] = field(default_factory=list)

    def delete_table(self, table: Table) -> None:
        self.deleted_tables.append(self.tables.pop(table.code))
        self.deleted_matches += table.games

    def delete_match(self, table: Table, match: str) -> None:
        table.strike_out(match)
        table.deleted_games_ended.append(table.games[match].finished_at)
        del table.games[match], table.moves[match]
        self.deleted_matches.append(match)

    def undo(self, later: "Model") -> None:
        """This is a backup's model, and all that `later` has beyond it is gone."""
        self.deleted_tables += [table for code, table in later.tables.items() if code not in self.tables]
        kept = {match for table in self.tables.values() for match in table.moves}
        self.deleted_matches += [match for table in later.tables.values() for match in table.games if match not in kept]
