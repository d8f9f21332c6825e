"""Bring the Qt Linguist files in `resources/translations/` up to date with the source, and compile them.

    python packaging/translations.py [CATALOGUE ...]

It lists the strings that still need a translation, and fails if there are any. The English files hold
only plurals.
"""

import subprocess
import sys
import sysconfig
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[1]
FOLDER = ROOT / "resources" / "translations"
LANGUAGES = "en", "zh_CN"

# A source file belongs to the first catalogue that has a start of its path.
CATALOGUES = {
    "coach": ("solver/", "features/coach/", "features/dealing/", "ui/proofs/"),
    "knowledge": ("knowledge/", "features/lessons/", "formats/deck/"),
    "training": ("training/", "features/train/", "features/statistics/insight"),
    "game": ("formats/save.py",),
    "replay": (
        "formats/",
        "records/mouse_",
        "records/dispute",
        "storage/imported_game",
        "features/career/",
        "features/replay/",
        "features/import_export/",
    ),
}


def sources(catalogue: str) -> list[Path]:
    package = ROOT / "minesweeper_qt"

    def owner(path: Path) -> str:
        name = path.relative_to(package).as_posix()
        return next((owner for owner, starts in CATALOGUES.items() if name.startswith(starts)), "game")

    return [path for path in sorted(package.rglob("*.py")) if owner(path) == catalogue]


def update(catalogue: str, language: str, folder: Path) -> list[str]:
    """Update and compile one file in a folder, and return the strings that it leaves untranslated."""
    file = folder / f"{catalogue}_{language}.ts"
    options = ["-tr-function-alias", "QT_TRANSLATE_NOOP+=phrase", "-locations", "none", "-no-obsolete"]
    options += ["-pluralonly"] if language == "en" else []
    _run("pyside6-lupdate", *options, *sources(catalogue), "-ts", file)
    draft = file.with_suffix(".tmp")  # a running game has the old file mapped, and would crash if it changed
    _run("pyside6-lrelease", file, "-qm", draft)
    draft.replace(file.with_suffix(".qm"))
    return [
        message.findtext("source", "")
        for message in ElementTree.parse(file).iter("message")
        if message.find("translation[@type]") is not None or not all(translations_of(message))
    ]


def translations_of(message: ElementTree.Element) -> list[str]:
    return [form.text or "" for form in message.findall(".//numerusform") or message.findall("translation")]


def _run(tool: str, *arguments: str | Path) -> None:
    subprocess.run([Path(sysconfig.get_path("scripts"), tool), "-silent", *arguments], check=True)


def main(catalogues: list[str]) -> int:
    if not set(catalogues) <= set(CATALOGUES):
        sys.exit(f"{__doc__}\nThe catalogues are: {', '.join(CATALOGUES)}.")
    missing = [
        f"{catalogue}_{language}: {source}"
        for catalogue in catalogues or CATALOGUES
        for language in LANGUAGES
        for source in update(catalogue, language, FOLDER)
    ]
    print("\n".join(missing) or "Every string is translated.")
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
