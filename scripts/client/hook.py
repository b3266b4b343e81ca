"""Hatch runs this before it makes a wheel or an editable install."""

import sys
from typing import Any

from hatchling.builders.config import BuilderConfig
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class ClientHook(BuildHookInterface[BuilderConfig]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, self.root)
        from scripts.client.build import update
        from scripts.client.toolchain import BuildError

        try:
            update()
        except BuildError as error:
            sys.exit(str(error))
