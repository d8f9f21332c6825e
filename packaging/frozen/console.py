"""Where the frozen `minesweeper-qt-cli` starts."""

import sys

from minesweeper_qt.cli import main

sys.exit(main())
