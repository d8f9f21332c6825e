"""What the larger features are given, so that each can bring its own actions, delegates and panel."""

from typing import NamedTuple

from ..session.games import Games
from ..session.preferences import Preferences
from ..session.session import Session
from ..storage.library import Library
from .actions import Actions
from .announcer import Announcer
from .appearance import Appearance
from .banner import Banner
from .board.controls import Controls
from .board.frame import BoardFrame
from .board.presenter import BoardPresenter
from .file_menu import FileMenu
from .game_menu import GameMenu
from .language import Language
from .side_panel import SidePanel
from .sound import Sound
from .statistics.menu import StatisticsMenu
from .status import Status
from .window import MainWindow


class Parts(NamedTuple):
    session: Session
    games: Games
    library: Library
    preferences: Preferences
    window: MainWindow
    actions: Actions
    appearance: Appearance
    language: Language
    board: BoardFrame
    controls: Controls
    presenter: BoardPresenter
    banner: Banner
    status: Status
    side_panel: SidePanel
    announcer: Announcer
    sound: Sound
    game_menu: GameMenu
    files: FileMenu
    statistics: StatisticsMenu
