"""How a check fails."""


class Fault(Exception):
    def __init__(self, kind: str, *details: object) -> None:
        """Failures are counted by `kind`, so it names no table or person."""
        super().__init__("\n".join([kind, *(f"    {each}" for each in details)]))
        self.kind = kind


def expect(holds: object, otherwise: str, *details: object) -> None:
    if not holds:
        raise Fault(otherwise, *details)


def expect_same(got: object, wanted: object, otherwise: str, *details: object) -> None:
    if got == wanted:
        return
    if isinstance(got, dict) and isinstance(wanted, dict):
        keys = [key for key in got | wanted if got.get(key) != wanted.get(key)]
        got, wanted = ({key: each.get(key) for key in keys} for each in (got, wanted))
    expect(False, otherwise, f"got    {got}", f"wanted {wanted}", *details)
