"""Build the installers for this system into `dist/`. It sets up all that it needs."""

import sys

from bootstrap import require_python

if __name__ == "__main__":
    require_python()
    from installers import main

    sys.exit(main(sys.argv[1:]))
