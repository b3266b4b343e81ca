"""`quickbones backup` and `quickbones restore`."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from quickbones.cli.terminal import DataFolder, data_folder


def backup(
    file: Annotated[Path, Argument(metavar="FILE", help="The file to make. It must be new.")], data: DataFolder = None
) -> None:
    """Copy a server's saved games into a file. It is safe while people play."""
    from quickbones.store.backup import back_up

    folder = data_folder(data)
    back_up(folder, file)
    print(f"The games in {folder} are backed up in {file}.")


def restore(
    file: Annotated[Path, Argument(metavar="FILE", help="A file that `backup` made.")], data: DataFolder = None
) -> None:
    """Put a backup in place of a stopped server's games, which are kept aside."""
    from quickbones.store import backup

    folder = data_folder(data)
    aside = backup.restore(folder, file)
    print(f"{file} is restored to {folder}.")
    if aside:
        print(f"The games that were there are now in {aside}.")
