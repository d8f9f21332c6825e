"""The Chinese uses players' own words, and one word for each thing."""

import re
from xml.etree import ElementTree

import pytest

from minesweeper_qt.resources import resource

WORDS = {"chord": "双击", "forced guess": "死猜", "no flags": "盲扫", "topic": "知识点", "theme": "主题"}


@pytest.fixture(scope="module")
def pairs():
    messages = [
        m
        for file in resource("translations").glob("zh_CN.ts")
        for m in ElementTree.parse(file).iter("message")
    ]
    return [
        (re.sub(r"\{\w+\}|&", "", m.findtext("source")).lower(), "".join(m.find("translation").itertext()))
        for m in messages
    ]


@pytest.mark.parametrize(("english", "chinese"), WORDS.items())
def test_a_term_has_the_players_word(pairs, english, chinese):
    assert any(english in source for source, _ in pairs)
    assert [source for source, text in pairs if english in source and chinese not in text] == []


def test_the_word_for_a_theme_serves_nothing_else(pairs):
    assert [source for source, text in pairs if "主题" in text and "theme" not in source] == []


def test_a_replay_is_always_called_by_the_players_word(pairs):
    assert not [text for _, text in pairs if "回放" in text]


def test_the_title_follows_the_language(launch):
    player = launch(language="zh_CN")
    assert "扫雷" in player.window.windowTitle()
    player.context.preferences.change(language="en")
    player.qtbot.waitUntil(lambda: player.window.windowTitle() == "Minesweeper Qt")
