"""Run the test suite on a Windows Python under Wine. The arguments are pytest's.

python3 packaging/wine_tests.py [ARGUMENT ...]
"""

import sys

import wine
from environment import DEVELOPMENT, Environment


def main(arguments: list[str]) -> int:
    environment = Environment()
    environment.prepare([])  # for its pip
    with wine.session():
        python = wine.prepare_python(environment, "test", DEVELOPMENT)
        wine.install_fonts()
        return wine.show_python(python, "-m", "pytest", *arguments)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
