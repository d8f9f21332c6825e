"""Bring the Qt Linguist files in `resources/translations/` up to date with the source, and compile them.

    python packaging/translations.py [LANGUAGE ...]

There is one catalogue a language, and naming a new language, such as `de`, begins its catalogue. The script
lists the strings that need a translation, and fails if there are any. The English one has only plurals.
"""

import subprocess
import sys
import sysconfig
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[1]
FOLDER = ROOT / "resources" / "translations"


def languages() -> list[str]:
    return sorted(file.stem for file in FOLDER.glob("*.ts"))


def update(language: str, folder: Path) -> list[str]:
    """Update and compile one file in a folder, and return the strings that it leaves untranslated."""
    file = folder / f"{language}.ts"
    options = ["-tr-function-alias", "QT_TRANSLATE_NOOP+=phrase", "-locations", "none", "-no-obsolete"]
    options += ["-pluralonly"] if language == "en" else []
    listing = file.with_suffix(".tmp")  # so many names are too long for a command line on Windows
    listing.write_text("\n".join(map(str, sorted((ROOT / "minesweeper_qt").rglob("*.py")))), "utf-8")
    _run("pyside6-lupdate", *options, f"@{listing}", "-target-language", language, "-ts", file)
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


def main(chosen: list[str]) -> int:
    missing = [f"{code}: {source}" for code in chosen or languages() for source in update(code, FOLDER)]
    print("\n".join(missing) or "Every string is translated.")
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
