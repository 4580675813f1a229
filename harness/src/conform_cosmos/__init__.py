"""What the harness knows about Epic Cosmos; the engine, `conform`, knows nothing of it."""

from pathlib import Path

# Building the wheel copies conform.toml, the golden files, the data and the docs here.
INSTALLED_SUITE = Path(__file__).with_name("suite")

conform_plugins = ["conform_cosmos.extension", "conform_cosmos.editions"]
