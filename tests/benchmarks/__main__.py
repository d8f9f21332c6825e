"""Run all the benchmarks, or those named, and print a Markdown table for each."""

import pkgutil
import sys
from importlib import import_module
from pathlib import Path

VERDICTS = {True: "met", False: "**missed**", None: ""}


def main(names):
    modules = [module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)])]
    known = [name.removeprefix("bench_") for name in modules if name.startswith("bench_")]
    if unknown := set(names) - set(known):
        sys.exit(f"No benchmark is called {', '.join(sorted(unknown))}. Choose from: {', '.join(known)}.")
    missed = 0
    for name in names or known:
        print(f"\n## {name}\n\n| Work | Measured | Target | |\n| --- | --- | --- | --- |", flush=True)
        for result in import_module(f"{__package__}.bench_{name}").run():
            print(
                f"| {result.work} | {result.figure} | {result.target} | {VERDICTS[result.met]} |", flush=True
            )
            missed += result.met is False
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
