"""Tonight, as the protocol tells it."""

from quickbones.protocol.night import NightInfo, TieInfo
from quickbones.rooms.context import RoomContext
from quickbones.rooms.night import progress
from quickbones.rooms.night.rotas import knockout


def night_info(room: RoomContext) -> NightInfo:
    state = room.state
    return NightInfo(
        number=state.night.number,
        games=room.standings.games,
        is_finished=state.night.is_finished,
        standings=room.standings.table(state),
        catch_up=state.catches_up,
        rota=state.lineup.rota,
        line_ups=[list(people) for people in room.line_ups],
        bracket=_rounds(room) if state.lineup.rota == "knockout" else [],
        learning=None if state.ready is None else list(progress.learners(room)),
    )


def _rounds(room: RoomContext) -> list[list[TieInfo]]:
    rounds: dict[int, list[TieInfo]] = {}
    for tie in knockout.ties(room.bracket):
        first, second = (room.state.knockout_faces[side] if side else None for side in tie.sides)
        decision = room.bracket.decided.get(tie.number)
        told = TieInfo(sides=(first, second), winner=tie.winner, match=decision.match if decision else None)
        rounds.setdefault(tie.number.bit_length(), []).append(told)
    return list(rounds.values())
