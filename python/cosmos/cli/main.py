"""Reads the options and runs the mode that they choose.

Modes are imported on demand: importing all of them takes longer than most runs.
"""

import os
import signal
import sys


def _run(arguments: list[str]) -> int:
    from cosmos import __version__
    from cosmos.cli.console import Console, reserve_streams
    from cosmos.cli.options import UsageError, parse_options

    reserve_streams()
    console = Console()
    try:
        options = parse_options(arguments, console)
    except UsageError as error:
        console.refuse_usage(console.translate(*error.args))
        return console.status
    if options.edition and not options.help:
        console.edition = int(options.edition)
    if options.help:
        console.print_line(console.translate("usage.help"))
    elif options.version:
        console.print_line(f"cosmos {__version__}")
    elif options.simulate is not None:
        from cosmos.cli.simulate import simulate

        simulate(console, options, options.simulate)
    elif options.arena:
        from cosmos.cli.arena import run_arena

        run_arena(console, options)
    elif options.has_mode:
        from cosmos.cli.probes import probe

        probe(console, options)
    else:
        from cosmos.cli.play import play

        play(console, options)
    console.flush_screen()
    return console.status


def main() -> int:
    # Ctrl-C ends the program by its signal and with no traceback, unless it was being ignored.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    # Python decoded the arguments by the locale; the game reads their bytes as UTF-8 everywhere.
    return _run([os.fsencode(word).decode("utf-8", "surrogateescape") for word in sys.argv[1:]])
