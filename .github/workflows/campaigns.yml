# The checks that take too long for every push.
name: campaigns

on:
  schedule:
    - cron: "17 3 * * 0"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  campaign:
    name: ${{ matrix.target }}
    runs-on: ubuntu-24.04
    timeout-minutes: 330
    strategy:
      fail-fast: false
      matrix:
        target: [fuzz, differential, portability, mutants, faults, shake, dependences, exercises]
    env:
      TARGET: ${{ matrix.target }}
      # The cross compilers and emulators of `portability` come from apt.
      INSTALL_SYSTEM_PACKAGES: "yes"
      DIFFERENTIAL_FLAGS: --seconds 3600 --junit build/reports/fuzz.xml --html build/reports/fuzz.html
      SHAKE_FLAGS: --rounds 10 --junit build/reports/shake.xml --html build/reports/shake.html
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Allow the namespace in which shake pins process ids
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: make "$TARGET" JOBS="$(nproc)"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: ${{ matrix.target }}
          if-no-files-found: ignore
          path: |
            build/reports/
            build/fuzz/
            build/differential/
