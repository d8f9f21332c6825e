"""Where things are kept."""

from pathlib import Path
from typing import NamedTuple, Self

_APP = "minesweeper-qt"


class Folders(NamedTuple):
    data: Path
    config: Path
    logs: Path

    @classmethod
    def find(cls, root: Path | None = None) -> Self:
        """Return the platform's usual folders, or with `root` ones that are all under it."""
        if root is not None:
            root = root.absolute()
            return cls(root, root, root / "logs")
        import platformdirs  # late, since a start with a folder of its own is quicker without it

        usual = platformdirs.PlatformDirs(_APP, appauthor=False)
        return cls(usual.user_data_path, usual.user_config_path, usual.user_log_path)

    @property
    def library(self) -> Path:
        return self.data / "library.sqlite3"

    @property
    def settings(self) -> Path:
        return self.config / "settings.json"

    @property
    def claims(self) -> Path:
        return self.data / "in-use"

    @property
    def opening(self) -> Path:
        return self.data / "opening"

    @property
    def shown(self) -> Path:
        return self.data / "shown"

    @property
    def saves(self) -> Path:
        return self.data / "saves"
