"""The numbers by which a table knows its people and its screens."""

from typing import NewType

PersonId = NewType("PersonId", int)
ScreenId = NewType("ScreenId", int)
