"""python tools/conda_forge.py PREFIX PIN...

Installs packages of conda-forge into PREFIX, for a machine that has no conda client.
"""

import asyncio
import sys

import rattler


async def install(prefix: str, pins: list[str]) -> None:
    machine = rattler.VirtualPackage.detect()
    packages = await rattler.solve(["conda-forge"], pins, virtual_packages=machine)
    await rattler.install(packages, prefix, show_progress=False)


if __name__ == "__main__":
    asyncio.run(install(sys.argv[1], sys.argv[2:]))
