"""What a game is worth. Playing scores from 1 to 10, by the share of your rivals that you beat. Missing scores 0."""

from quickbones.rooms.ids import PersonId
from quickbones.rooms.night.results import Placing, Result

LEAST, MOST = 1, 10


def points_of(result: Result) -> dict[PersonId, int]:
    """For the people who played it. A game with no rival is worth nothing."""
    players = result.players if result.is_contest else []
    return {
        own.person: _points(own, [other for other in players if other.team != own.team])
        for own in players
        if own.person is not None and own.counts
    }


def _points(own: Placing, rivals: list[Placing]) -> int:
    """Drawing with a rival is worth half of beating them, unless neither of you took anything."""
    beaten = sum(_merit(own) > _merit(rival) for rival in rivals)
    drawn = sum(_merit(own) == _merit(rival) for rival in rivals) if own.score else 0
    halves, whole = 2 * beaten + drawn, 2 * len(rivals)
    if halves in (0, whole):
        return MOST if halves else LEAST
    nearest = LEAST + (2 * (MOST - LEAST) * halves + whole) // (2 * whole)
    # In a crowd, rounding alone would make second place as good as first, and last but one as bad as last.
    return min(max(nearest, LEAST + 1), MOST - 1)


def _merit(placing: Placing) -> tuple[bool, int | None]:
    """The rules may break a tie of scores."""
    return placing.share > 0, placing.score
