"""What an import found and left out, in words."""

from pathlib import Path

from minesweeper_qt.storage.imports.reading import Failure, Survey
from minesweeper_qt.ui.text import say, translate


def known_games(count: int) -> str:
    return translate("Import", "%Ln game(s) already in your history.", "", count)


def summary(survey: Survey) -> str:
    known, repeats, bad, others = survey.known, survey.repeats, len(survey.failures), survey.other_files
    sentences = {
        known_games(known): known,
        translate("Import", "%Ln second copies skipped.", "", repeats): repeats,
        translate("Import", "%Ln file(s) could not be read.", "", bad): bad,
        translate("Import", "%Ln file(s) of other kinds passed over.", "", others): others,
    }
    return " ".join([*(text for text, count in sentences.items() if count), *map(say, survey.notices)])


def details(survey: Survey, names: set[str], paths: list[Path]) -> str:
    """List each bad file with its cause, and each file of some players that contradicts itself."""
    folder = paths[0] if len(paths) == 1 else paths[0].parent
    warnings = [warning for name in sorted(names) for warning in survey.warnings.get(name, [])]
    parts = {
        translate("Import", "Not read:"): survey.failures,
        translate("Import", "Imported, but left out of the plots:"): warnings,
    }
    return "\n\n".join(
        "\n".join([heading, *(_line(failure, folder) for failure in failures)])
        for heading, failures in parts.items()
        if failures
    )


def _line(failure: Failure, folder: Path) -> str:
    source, problem = failure
    path = Path(source.name)
    name = path.relative_to(folder) if folder in path.parents else path.name
    return translate("Import", "• {file}: {cause}").format(
        file=source._replace(name=str(name)), cause=say(problem)
    )
