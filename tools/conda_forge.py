"""python tools/conda_forge.py PREFIX PIN...

Installs packages of conda-forge into PREFIX, for a machine that has no conda client.
"""

import asyncio
import os
import sys

import rattler


async def install(prefix: str, pins: list[str]) -> None:
    machine = rattler.VirtualPackage.detect()
    packages = await rattler.solve(["conda-forge"], pins, virtual_packages=machine)
    await rattler.install(packages, prefix, show_progress=False)


if __name__ == "__main__":
    asyncio.run(install(sys.argv[1], sys.argv[2:]))
    # The library's threads can crash Python while it shuts down, after the work is done.
    os._exit(0)
