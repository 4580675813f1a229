"""Put the cases, the data and the docs into the package, so that it works without a checkout."""

from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CarrySuite(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        root = Path(self.root)
        # A source archive keeps them in suite/; a checkout has them one folder up.
        source = root / "suite" if (root / "suite").is_dir() else root.parent
        target = "conform_cosmos/suite" if self.target_name == "wheel" else "suite"
        for name in ("conform.toml", "golden", "data", "docs"):
            build_data["force_include"][str(source / name)] = f"{target}/{name}"
