"""The `minesweeper-qt` command. Its imports are absolute, since a frozen build runs this file as a script."""

import gc
import sys


def main() -> int:
    if getattr(sys, "frozen", False) and len(sys.argv) > 1:  # a frozen build is its own worker program
        from multiprocessing import freeze_support

        freeze_support()
    gc.disable()  # until the window is up: starting makes many objects and hardly any garbage
    from minesweeper_qt.options import parse

    options = parse(sys.argv[1:])  # first, so that --version and --help work without Qt's system libraries
    if options.self_check:
        from minesweeper_qt.self_check import supervisor

        return supervisor.run(options.report)
    if options.self_check_launch:
        from minesweeper_qt.self_check import launch

        return launch.run(options.self_check_launch)
    from minesweeper_qt.app import run

    return run(options)


if __name__ == "__main__":
    sys.exit(main())
