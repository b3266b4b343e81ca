"""Who plays next. A new rota is one file here, one entry below, and its name in `protocol/night.py`."""

from typing import get_args

from quickbones.rooms.night.rotas.arena import Arena
from quickbones.rooms.night.rotas.knockout import Knockout
from quickbones.rooms.night.rotas.rota import Together
from quickbones.rooms.night.rotas.winner_stays import WinnerStays

AnyRota = Together | WinnerStays | Knockout | Arena
ROTAS: dict[str, type[AnyRota]] = {kind.__struct_config__.tag: kind for kind in get_args(AnyRota)}
