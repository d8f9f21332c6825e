"""Every command of the main window, declared once: its name, text, keys, place, and what it does."""

import sys

from PySide6.QtGui import QAction

from .core import Phase
from .core.limits import MAX_SIDE
from .core.problem import phrase
from .modes.base import Aid
from .parts import Parts, has_review
from .session.session import Session
from .ui.actions.command import BoardCommand, Command, CommandTable, Entry, KeyGroup, Submenu
from .ui.board.widget import BoardWidget

_Command = Command[Parts]
_OnBoard = BoardCommand[BoardWidget]

# macOS keeps F11 for showing the desktop. Its own key is Control+Command+F, which Qt spells like this.
_FULL_SCREEN_KEYS = "Ctrl+Meta+F F11" if sys.platform == "darwin" else "F11"


def _has_odds(session: Session) -> bool:
    return Aid.HINTS in session.mode.aids


def _has_hints(session: Session) -> bool:
    return _has_odds(session) and session.state.phase in (Phase.IDLE, Phase.PLAYING)


def _has_ended(session: Session) -> bool:
    return Aid.REVIEW in session.mode.aids and session.state.phase.is_over


def _can_challenge(session: Session) -> bool:
    return _has_ended(session) or session.mode.puzzle_code(session.game.setup) is not None


# Two lines a command: what the player sees, and then what it does.
# fmt: off
_BOARD_KEYS: list[_Command | _OnBoard] = [
    _OnBoard("up", phrase("Actions", "Cursor up"), "Up W",
             KeyGroup.CURSOR, lambda board: board.keyboard.step(-1, 0), repeats=True),
    _OnBoard("left", phrase("Actions", "Cursor left"), "Left A",
             KeyGroup.CURSOR, lambda board: board.keyboard.step(0, -1), repeats=True),
    _OnBoard("down", phrase("Actions", "Cursor down"), "Down S",
             KeyGroup.CURSOR, lambda board: board.keyboard.step(1, 0), repeats=True),
    _OnBoard("right", phrase("Actions", "Cursor right"), "Right D",
             KeyGroup.CURSOR, lambda board: board.keyboard.step(0, 1), repeats=True),
    _OnBoard("open_cell", phrase("Actions", "Open a cell, or chord on a number"), "Return Enter",
             KeyGroup.PLAYING, lambda board: board.keyboard.open()),
    _OnBoard("open_or_pause", phrase("Actions", "Open while the cursor shows; otherwise pause"), "Space",
             KeyGroup.PLAYING, lambda board: board.keyboard.open_or_pause()),
    _OnBoard("mark", phrase("Actions", "Flag or unflag"), "F Shift+Space Ins",
             KeyGroup.PLAYING, lambda board: board.keyboard.mark()),
    _Command("pencil_mine", phrase("Actions", "Pencil in a mine"), "X F5",
             KeyGroup.PLAYING, lambda app: app.context.board.keyboard.pencil(as_mine=True)),
    _Command("pencil_safe", phrase("Actions", "Pencil in a safe cell"), "C Shift+F5",
             KeyGroup.PLAYING, lambda app: app.context.board.keyboard.pencil(as_mine=False)),
    _OnBoard("next_edge", phrase("Actions", "Next covered cell beside a number"), "Tab",
             KeyGroup.CURSOR, lambda board: board.keyboard.jump(True), repeats=True),
    _OnBoard("previous_edge", phrase("Actions", "Previous covered cell beside a number"), "Shift+Tab",
             KeyGroup.CURSOR, lambda board: board.keyboard.jump(False), repeats=True),
    _OnBoard("row_start", phrase("Actions", "Start of the row"), "Home",
             KeyGroup.CURSOR, lambda board: board.keyboard.step(0, -MAX_SIDE)),
    _OnBoard("row_end", phrase("Actions", "End of the row"), "End",
             KeyGroup.CURSOR, lambda board: board.keyboard.step(0, MAX_SIDE)),
    _OnBoard("page_up", phrase("Actions", "A page up"), "PgUp",
             KeyGroup.CURSOR, lambda board: board.keyboard.page(-1), repeats=True),
    _OnBoard("page_down", phrase("Actions", "A page down"), "PgDown",
             KeyGroup.CURSOR, lambda board: board.keyboard.page(1), repeats=True),
    _OnBoard("board_start", phrase("Actions", "First cell"), "Ctrl+Home",
             KeyGroup.CURSOR, lambda board: board.keyboard.step(-MAX_SIDE, -MAX_SIDE)),
    _OnBoard("board_end", phrase("Actions", "Last cell"), "Ctrl+End",
             KeyGroup.CURSOR, lambda board: board.keyboard.step(MAX_SIDE, MAX_SIDE)),
    _Command("say_neighbours", phrase("Actions", "Say what is around the cursor"), "N F12",
             KeyGroup.SPEECH, lambda app: app.speech.on_read("say_neighbours")),
    _Command("say_row", phrase("Actions", "Read the cursor’s row"), "L Shift+Home",
             KeyGroup.SPEECH, lambda app: app.speech.on_read("say_row")),
    _Command("say_board", phrase("Actions", "Sum up the board"), "B Shift+End",
             KeyGroup.SPEECH, lambda app: app.speech.on_read("say_board")),
    _Command("say_status", phrase("Actions", "Say the mines left and the time"), "T Shift+F12",
             KeyGroup.SPEECH, lambda app: app.speech.on_say_status()),
    _Command("next_pane", phrase("Actions", "Leave the board, or come back to it"), "F6",
             KeyGroup.CURSOR, lambda app: app.context.window.focus_next_pane()),
]
_GAME: list[Entry] = [
    _Command("new", phrase("Actions", "&New"), "F2 Ctrl+N R",
             KeyGroup.STARTING, lambda app: app.game.new()),
    _Command("restart", phrase("Actions", "Res&tart This Board"), "Shift+F2",
             KeyGroup.STARTING, lambda app: app.game.restart()),
    Submenu("resume", phrase("Actions", "&Resume")),
    None,
    _Command("beginner", phrase("Actions", "&Beginner"), "Ctrl+1",
             KeyGroup.STARTING, lambda app: app.game.start_level("beginner"), checkable=True),
    _Command("beginner9", phrase("Actions", "Beginner &9×9"), "Ctrl+2",
             KeyGroup.STARTING, lambda app: app.game.start_level("beginner9"), checkable=True, in_menu=False),
    _Command("intermediate", phrase("Actions", "&Intermediate"), "Ctrl+3",
             KeyGroup.STARTING, lambda app: app.game.start_level("intermediate"), checkable=True),
    _Command("expert", phrase("Actions", "&Expert"), "Ctrl+4",
             KeyGroup.STARTING, lambda app: app.game.start_level("expert"), checkable=True),
    _Command("custom", phrase("Actions", "&Custom…"), "Ctrl+5",
             KeyGroup.STARTING, lambda app: app.custom.on_custom(), checkable=True),
    _Command("choose_board", phrase("Actions", "&More Boards and Modes…"), "Ctrl+L",
             KeyGroup.STARTING, lambda app: app.chooser.on_choose_board()),
    _Command("daily", phrase("Actions", "Dail&y Board…"), "Ctrl+D",
             KeyGroup.STARTING, lambda app: app.daily.on_daily(), in_menu=False),
    _Command("pause", phrase("Actions", "&Pause"), "P F3 Pause",
             KeyGroup.PLAYING, lambda app: app.context.session.toggle_pause(), checkable=True, in_menu=False),
    None,
    _Command("open", phrase("Actions", "&Open…"), "Ctrl+O",
             KeyGroup.FILES, lambda app: app.saves.on_open()),
    _Command("save", phrase("Actions", "&Save"), "Ctrl+S",
             KeyGroup.FILES, lambda app: app.saves.on_save()),
    _Command("save_as", phrase("Actions", "Save &As…"), "Ctrl+Shift+S",
             KeyGroup.FILES, lambda app: app.saves.on_save_as()),
    _Command("import", phrase("Actions", "Import &Replays…"), "",
             KeyGroup.WINDOW, lambda app: app.importer.on_import(), in_menu=False),
    _Command("export", phrase("Actions", "E&xport…"), "Ctrl+E",
             KeyGroup.FILES, lambda app: app.exporter.on_export()),
    None,
    _Command("quit", phrase("Actions", "&Quit"), "Ctrl+Q",
             KeyGroup.WINDOW, lambda app: app.context.window.close(), role=QAction.MenuRole.QuitRole),
]
_EDIT: list[Entry] = [
    _Command("undo", phrase("Actions", "&Undo"), "Ctrl+Z Alt+Backspace",
             KeyGroup.PLAYING, lambda app: app.game.undo(), repeats=True),
    _Command("redo", phrase("Actions", "&Redo"), "Ctrl+Shift+Z Ctrl+Y Alt+Shift+Backspace",
             KeyGroup.PLAYING, lambda app: app.context.session.stack.redo(), repeats=True),
    None,
    _Command("copy", phrase("Actions", "&Copy Board"), "Ctrl+C",
             KeyGroup.FILES, lambda app: app.exporter.on_copy()),
    _Command("copy_challenge", phrase("Actions", "Copy C&hallenge"), "Ctrl+Shift+C",
             KeyGroup.FILES, lambda app: app.challenge.on_copy_challenge(), when=_can_challenge,
             in_menu=False),
    _Command("paste", phrase("Actions", "&Paste Board"), "Ctrl+V",
             KeyGroup.FILES, lambda app: app.opener.on_paste()),
    None,
    _Command("pencil", phrase("Actions", "Penci&l"), "Ctrl+P",
             KeyGroup.PLAYING, lambda app: app.game.pencil.on_switched(), checkable=True),
    _Command("rub_out", phrase("Actions", "Rub &Out Pencil Marks"), "Del Backspace",
             KeyGroup.PLAYING, lambda app: app.context.board.controls.rub_out()),
    None,
    _Command("flag_mode", phrase("Actions", "&Flag Mode"), "Ctrl+F",
             KeyGroup.PLAYING, lambda app: app.context.board.controls.toggle_flag_mode(), checkable=True,
             in_menu=False),
    _Command("preferences", phrase("Actions", "Prefere&nces…"), "Ctrl+,",
             KeyGroup.WINDOW, lambda app: app.preferences.on_preferences(),
             role=QAction.MenuRole.PreferencesRole),
]
_VIEW: list[Entry] = [
    _OnBoard("zoom_in", phrase("Actions", "Zoom &In"), "Ctrl++ Ctrl+=",
             KeyGroup.WINDOW, lambda board: board.zoom_in(), repeats=True),
    _OnBoard("zoom_out", phrase("Actions", "Zoom &Out"), "Ctrl+-",
             KeyGroup.WINDOW, lambda board: board.zoom_out(), repeats=True),
    _OnBoard("zoom_to_fit", phrase("Actions", "&Fit to Window"), "Ctrl+0",
             KeyGroup.WINDOW, lambda board: board.zoom_to_fit()),
    _Command("full_screen", phrase("Actions", "F&ull Screen"), _FULL_SCREEN_KEYS,
             KeyGroup.WINDOW, lambda app: app.context.window.toggle_full_screen(), checkable=True),
    _Command("mute", phrase("Actions", "Mu&te"), "M",
             KeyGroup.WINDOW, lambda app: app.sound.toggle(), checkable=True, in_menu=False),
    None,
    _Command("moves", phrase("Actions", "&Moves"), "F8",
             KeyGroup.WINDOW, lambda app: app.context.side_panel.toggle_moves(), checkable=True),
    _Command("counters", phrase("Actions", "Live &Counters"), "Shift+F8",
             KeyGroup.WINDOW, lambda app: app.counters.on_counters(), in_menu=False),
    _Command("measures", phrase("Actions", "Measures of This &Game…"), "Ctrl+I",
             KeyGroup.LEARNING, lambda app: app.measures.on_measures(), when=_has_ended, in_menu=False),
    _Command("statistics", phrase("Actions", "&Statistics…"), "F9",
             KeyGroup.WINDOW, lambda app: app.statistics.on_statistics()),
]
_LEARN: list[Entry] = [
    _Command("hint", phrase("Actions", "&Hint"), "H F4",
             KeyGroup.LEARNING, lambda app: app.coach.on_hint(), when=_has_hints),
    _Command("probabilities", phrase("Actions", "&Probabilities"), "O Shift+F4",
             KeyGroup.LEARNING, lambda app: app.coach.on_probabilities(), when=_has_odds, checkable=True),
    _Command("review", phrase("Actions", "&Review…"), "F7",
             KeyGroup.LEARNING, lambda app: app.replay.on_review(), when=has_review),
    None,
    _Command("train", phrase("Actions", "&Train…"), "Ctrl+T",
             KeyGroup.LEARNING, lambda app: app.trainer.on_train()),
    _Command("decks", phrase("Actions", "&Knowledge Maps…"), "Ctrl+K",
             KeyGroup.LEARNING, lambda app: app.maps.on_decks(), in_menu=False),
    _Command("deck_template", phrase("Actions", "Save a &Deck Template…"), "",
             KeyGroup.LEARNING, lambda app: app.maps.on_deck_template(), in_menu=False),
]
_HELP: list[Entry] = [
    _Command("help", phrase("Actions", "&How to Play"), "F1",
             KeyGroup.LEARNING, lambda app: app.help.on_help()),
    _Command("guide", phrase("Actions", "&Guided Game"), "",
             KeyGroup.WINDOW, lambda app: app.guide.on_guide(), in_menu=False),
    _Command("about", phrase("Actions", "&About Minesweeper Qt"), "",
             KeyGroup.WINDOW, lambda app: app.help.on_about(), role=QAction.MenuRole.AboutRole),
]
# fmt: on

COMMANDS = CommandTable(
    _BOARD_KEYS,
    {
        phrase("Actions", "&Game"): _GAME,
        phrase("Actions", "&Edit"): _EDIT,
        phrase("Actions", "&View"): _VIEW,
        phrase("Actions", "&Learn"): _LEARN,
        phrase("Actions", "&Help"): _HELP,
    },
)
