"""The parts that commands and requests are addressed to. A feature is imported when it is first used."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from .core import Phase
from .modes.base import Aid
from .session.session import Session
from .ui.context import Context
from .ui.shell.game_menu import GameMenu
from .ui.shell.skin import Skin

if TYPE_CHECKING:
    from .features.coach.analysis import Analysis
    from .features.coach.in_game import GameCoach
    from .features.coach.loss_verdict import LossVerdict
    from .features.daily.daily_board import DailyFeature
    from .features.files.copy_challenge import CopyChallenge
    from .features.files.export.exporter import Exporter
    from .features.files.imports.importer import Importer
    from .features.files.opener import Opener
    from .features.files.save_files import SaveFiles
    from .features.guided_game.guided_game import GuidedGame
    from .features.help.menu import HelpMenu
    from .features.knowledge_maps.deck_chooser import DeckChooser
    from .features.logic_puzzles.supply import LogicPuzzles
    from .features.measures.counters import LiveCounters
    from .features.measures.dialog import Measures
    from .features.new_game.chooser.dialog import BoardChooser
    from .features.new_game.custom.dialog import CustomBoard
    from .features.new_game.dealer import Dealer
    from .features.new_game.resume_menu import ResumeMenu
    from .features.preferences.dialog import PreferencesFeature
    from .features.replay.controller import ReplayController
    from .features.speech.keys import SpeechKeys
    from .features.statistics.window import StatisticsFeature
    from .features.train.background_review import BackgroundReviewer
    from .features.train.window import Trainer
    from .ui.shell.sound import Sound


def has_review(session: Session) -> bool:
    return Aid.REVIEW in session.mode.aids and bool(session.game.steps)


class Parts:
    sound: "Sound"  # added after the first paint

    def __init__(self, context: Context) -> None:
        self.context, self.game = context, GameMenu(context)
        requests = context.requests
        requests.analyse.connect(lambda position: self.analysis.on_analyse(position))
        requests.play_daily.connect(lambda day: self.daily.on_play_daily(day))
        requests.play_challenge.connect(lambda setup: self.daily.on_play_challenge(setup))
        requests.play_logic_puzzle.connect(lambda grade: self.logic_puzzles.on_play_logic_puzzle(grade))
        requests.play_puzzle_code.connect(lambda *code: self.logic_puzzles.on_play_puzzle_code(*code))
        requests.copy_state.connect(lambda state: self.exporter.on_copy_state(state))
        requests.export_moment.connect(lambda moment, parent: self.exporter.on_export_moment(moment, parent))
        requests.import_replays.connect(lambda paths: self.importer.on_import_replays(paths))
        requests.import_file.connect(lambda data, path: self.opener.on_import_file(data, path))
        requests.open_file.connect(lambda path: self.saves.on_open_file(path))
        requests.import_deck.connect(lambda data, path: self.maps.on_import_deck(data, path))
        requests.show_class_results.connect(lambda paths: self.maps.on_show_class_results(paths))
        requests.paste_deck.connect(lambda: self.maps.on_paste_deck())
        requests.custom_in_mode.connect(lambda mode: self.custom.on_custom_in_mode(mode))
        requests.find_mines.connect(lambda move, search: self.dealer.on_find_mines(move, search))
        requests.list_unfinished.connect(lambda menu: self.resume.on_list_unfinished(menu))
        requests.replay_game.connect(lambda game_id: self.replay.on_replay_game(game_id))
        requests.replay_recording.connect(lambda game: self.replay.on_replay_recording(game))
        requests.review_games.connect(lambda report: self.reviewer.on_review_games(report))
        requests.open_lesson.connect(lambda pattern: self.trainer.on_open_lesson(pattern))
        requests.open_puzzles.connect(lambda pattern: self.trainer.on_open_puzzles(pattern))
        requests.practise_game.connect(lambda game_id: self.trainer.on_practise_game(game_id))
        requests.practise_puzzle.connect(lambda game_id, each: self.trainer.on_practise_puzzle(game_id, each))
        requests.play_sound.connect(lambda name: self.sound.play(name))

    def new_skin(self) -> Skin:
        """Return the look and words of the game on screen. These modes have their own."""
        skins: dict[str, Callable[[], Skin]] = {
            "daily": lambda: self.daily.new_skin(),
            "guided": lambda: self.guide.new_skin(),
            "lesson": lambda: self.maps.new_skin(),
            "logic-puzzle": lambda: self.logic_puzzles.new_skin(),
        }
        return skins.get(self.context.session.mode.key, lambda: Skin(self.context))()

    def wake(self) -> None:
        """Load the features that act unasked, once the game gives them something to do."""
        session = self.context.session
        if session.mode.search_module:
            _ = self.dealer
        if session.state.phase is Phase.DEFEAT and has_review(session):
            _ = self.loss_verdict

    @cached_property
    def analysis(self) -> "Analysis":
        from .features.coach.analysis import Analysis

        return Analysis(self.context)

    @cached_property
    def coach(self) -> "GameCoach":
        from .features.coach.in_game import GameCoach

        return GameCoach(self.context)

    @cached_property
    def loss_verdict(self) -> "LossVerdict":
        from .features.coach.loss_verdict import LossVerdict

        return LossVerdict(self.context)

    @cached_property
    def daily(self) -> "DailyFeature":
        from .features.daily.daily_board import DailyFeature

        return DailyFeature(self.context)

    @cached_property
    def challenge(self) -> "CopyChallenge":
        from .features.files.copy_challenge import CopyChallenge

        return CopyChallenge(self.context)

    @cached_property
    def exporter(self) -> "Exporter":
        from .features.files.export.exporter import Exporter

        return Exporter(self.context)

    @cached_property
    def importer(self) -> "Importer":
        from .features.files.imports.importer import Importer

        return Importer(self.context)

    @cached_property
    def opener(self) -> "Opener":
        from .features.files.opener import Opener

        return Opener(self.context)

    @cached_property
    def saves(self) -> "SaveFiles":
        from .features.files.save_files import SaveFiles

        return SaveFiles(self.context)

    @cached_property
    def guide(self) -> "GuidedGame":
        from .features.guided_game.guided_game import GuidedGame

        return GuidedGame(self.context)

    @cached_property
    def help(self) -> "HelpMenu":
        from .features.help.menu import HelpMenu

        return HelpMenu(self.context)

    @cached_property
    def maps(self) -> "DeckChooser":
        from .features.knowledge_maps.deck_chooser import DeckChooser

        return DeckChooser(self.context)

    @cached_property
    def logic_puzzles(self) -> "LogicPuzzles":
        from .features.logic_puzzles.supply import LogicPuzzles

        return LogicPuzzles(self.context)

    @cached_property
    def counters(self) -> "LiveCounters":
        from .features.measures.counters import LiveCounters

        return LiveCounters(self.context)

    @cached_property
    def measures(self) -> "Measures":
        from .features.measures.dialog import Measures

        return Measures(self.context)

    @cached_property
    def chooser(self) -> "BoardChooser":
        from .features.new_game.chooser.dialog import BoardChooser

        return BoardChooser(self.context)

    @cached_property
    def custom(self) -> "CustomBoard":
        from .features.new_game.custom.dialog import CustomBoard

        return CustomBoard(self.context)

    @cached_property
    def dealer(self) -> "Dealer":
        from .features.new_game.dealer import Dealer

        return Dealer(self.context)

    @cached_property
    def resume(self) -> "ResumeMenu":
        from .features.new_game.resume_menu import ResumeMenu

        return ResumeMenu(self.context)

    @cached_property
    def preferences(self) -> "PreferencesFeature":
        from .features.preferences.dialog import PreferencesFeature

        return PreferencesFeature(self.context)

    @cached_property
    def replay(self) -> "ReplayController":
        from .features.replay.controller import ReplayController

        return ReplayController(self.context)

    @cached_property
    def speech(self) -> "SpeechKeys":
        from .features.speech.keys import SpeechKeys

        return SpeechKeys(self.context)

    @cached_property
    def statistics(self) -> "StatisticsFeature":
        from .features.statistics.window import StatisticsFeature

        return StatisticsFeature(self.context)

    @cached_property
    def reviewer(self) -> "BackgroundReviewer":
        from .features.train.background_review import BackgroundReviewer

        return BackgroundReviewer(self.context)

    @cached_property
    def trainer(self) -> "Trainer":
        from .features.train.window import Trainer

        return Trainer(self.context)
