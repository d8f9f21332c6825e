"""Finding a table's row of headings, and what each column holds."""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from enum import Enum
from typing import NamedTuple

from minesweeper_qt.core.problem import ProblemError, phrase

from .faults import DeckFault
from .table import TableRow, excerpt, fold

HEADING_ROWS = 50  # how far down the headings may be


class ColumnUse(Enum):
    """What a column holds: a field of `Row`. The values are translated in the context "Columns"."""

    LABEL = phrase("Columns", "Label on the tile")
    CARD = phrase("Columns", "Card text")
    QUESTS = phrase("Columns", "Quests")
    RELATED = phrase("Columns", "Related topics")
    TITLE = phrase("Columns", "Card title")
    MAP_ROW = phrase("Columns", "Row on the map")
    MAP_COL = phrase("Columns", "Column on the map")
    KIND = phrase("Columns", "Kind of row")
    AREA = phrase("Columns", "Area of a quest")

    @property
    def takes_several(self) -> bool:
        return self in (ColumnUse.CARD, ColumnUse.QUESTS, ColumnUse.RELATED)


def _by_heading(headings: dict[ColumnUse, str]) -> dict[str, ColumnUse]:
    return {heading: use for use, words in headings.items() for heading in words.split()}


# Headings, once case, spaces and punctuation are gone. These are the format's own, and always count.
_OWN = _by_heading(
    {
        ColumnUse.LABEL: "label labels 标签 標籤",
        ColumnUse.TITLE: "title cardtitle 标题 標題",
        ColumnUse.CARD: "card cards cardtext text facts description"
        " 卡片 卡片内容 卡片文字 卡片文本 内容 说明",
        ColumnUse.RELATED: "related relatedtopics relatedtopic relatedto relations"
        " 相关 相关知识点 相关主题 关联 关联主题",
        ColumnUse.QUESTS: "quests quest questtags questtag tags tag 任务 任务标签 任务标记",
        ColumnUse.MAP_ROW: "row rows 行 行号",
        ColumnUse.MAP_COL: "column columns col 列 列号",
        ColumnUse.KIND: "kind 行类型",
        ColumnUse.AREA: "area questarea 任务范围",
    }
)
_TOPIC = "topic topics 主题 主題 知识点 知識點"  # the label, or beside a term the group that it belongs to
# What teachers write unprompted. Beside the format's own headings, these may be the author's notes.
_EVERYDAY = _by_heading(
    {
        ColumnUse.LABEL: "term terms keyterm keyterms word words keyword keywords name names concept concepts"
        " vocabulary vocab front question 问题 問題"
        " 名称 名稱 术语 術語 名词 名詞 词语 詞語 词汇 詞彙 单词 單詞 單字 概念"
        f" 关键词 關鍵詞 標簽 {_TOPIC}",
        ColumnUse.CARD: "definition definitions descriptions meaning meanings explanation explanations"
        " details fact back answer 答案"
        " 說明 説明 內容 卡片內容 描述 定义 定義 解释 解釋 释义 釋義 含义 含義 简介 簡介",
        ColumnUse.RELATED: "relatedterms relatedwords relatedconcepts seealso"
        " 相關 相關知識點 相關主題 關聯 關聯主題 相关概念 相關概念",
        ColumnUse.QUESTS: "category categories group groups theme themes"
        " 分类 分類 类别 類別 分组 分組 任務 任務標籤 任務標記",
        ColumnUse.MAP_ROW: "行號 列號",
        ColumnUse.MAP_COL: "欄 欄號",
        ColumnUse.KIND: "行類型 列類型",
        ColumnUse.AREA: "任務範圍",
    }
)
_KNOWN = _EVERYDAY | _OWN


class ColumnPlan(NamedTuple):
    uses: dict[int, ColumnUse]  # by column; any other is left out
    doubts: Sequence[ProblemError] = ()  # why these uses are a guess, which a person should confirm
    spare: frozenset[int] = frozenset()  # columns to leave out if the deck fails with them


def find_headings(rows: Iterable[TableRow]) -> TableRow | None:
    """Return the row with a deck's headings. One alone may be chance."""
    best = None
    for row in rows:
        if row.number > HEADING_ROWS:
            break
        is_own, _, count = strength = heading_strength(row)
        if is_own:
            return row  # a topic further down may well be called “Label”
        if count > 1 and (best is None or strength > heading_strength(best)):
            best = row
    return best


def heading_strength(row: TableRow) -> tuple[bool, bool, int]:
    """Return whether a row has a deck's own headings, whether it has a label's, and how many it has."""
    names = [_bare(cell) for cell in row.cells.values()]
    own = {_OWN[name] for name in names if name in _OWN}
    known = {_KNOWN[name] for name in names if name in _KNOWN}
    return ColumnUse.LABEL in own and len(own) > 1, ColumnUse.LABEL in known, len(known)


def has_a_heading(row: TableRow) -> bool:
    return heading_strength(row)[2] > 0


def uses_named(row: TableRow) -> set[ColumnUse]:
    return {_KNOWN[name] for name in map(_bare, row.cells.values()) if name in _KNOWN}


def plan_columns(headings: TableRow | None, text_columns: Sequence[int]) -> ColumnPlan:
    """Say what each column holds. Where the headings do not tell, guess among the columns that have words."""
    plan = _plan_by_headings(headings) if headings else ColumnPlan({})
    uses, doubts = plan.uses, list(plan.doubts)
    wanted = []
    if headings is None or len(uses_named(headings)) < 2:
        doubts.append(ProblemError(DeckFault.NO_HEADINGS, limit=HEADING_ROWS))
        wanted = [ColumnUse.LABEL, ColumnUse.CARD]
    elif ColumnUse.LABEL not in uses.values():
        if titles := [index for index, use in uses.items() if use is ColumnUse.TITLE]:
            uses[titles[0]] = ColumnUse.LABEL
        else:
            doubts.append(ProblemError(DeckFault.NO_LABEL_COLUMN, row=headings.number))
            wanted = [ColumnUse.LABEL]
    free = [index for index in text_columns if index not in uses]
    uses.update(zip(free, [use for use in wanted if use not in uses.values()], strict=False))
    return ColumnPlan(uses, doubts, plan.spare)


def _plan_by_headings(headings: TableRow) -> ColumnPlan:
    names = {index: _bare(cell) for index, cell in headings.cells.items()}
    is_own, _, _ = heading_strength(headings)
    if "欄" in names.values() or "欄號" in names.values():  # in Taiwan 列 is a row, and 欄 a column
        names = {index: "行" if name == "列" else name for index, name in names.items()}
    columns: dict[ColumnUse, int] = {}
    doubts = []
    for index, name in names.items():
        if name in _OWN and (first := columns.setdefault(_OWN[name], index)) != index:
            texts = {"first": excerpt(headings.cells[first]), "text": excerpt(headings.cells[index])}
            doubts.append(ProblemError(DeckFault.HEADING_TWICE, row=headings.number, **texts))
    uses = {index: use for use, index in columns.items()}
    # Beside everyday headings, “Kind” may well be the author's own.
    spare = {index for index, use in uses.items() if use is ColumnUse.KIND and not is_own}
    everyday = [index for index, name in names.items() if name in _EVERYDAY]
    for index in sorted(everyday, key=lambda index: names[index] in _TOPIC.split()):
        use = _EVERYDAY[names[index]]
        if names[index] in _TOPIC.split() and use in uses.values() and not is_own:
            use = ColumnUse.QUESTS
        if use not in uses.values() or (use.takes_several and not is_own):
            uses[index] = use
            if is_own or use is ColumnUse.QUESTS:
                spare.add(index)
    missing = [heading for heading, use in _OWN.items() if use not in uses.values()]
    for index, name in names.items():
        if name not in _KNOWN and (guesses := get_close_matches(name, missing, n=1, cutoff=0.8)):
            use, text = _OWN[guesses[0]], excerpt(headings.cells[index])
            guess = (
                next(heading for heading in _OWN if _OWN[heading] is use) if name.isascii() else guesses[0]
            )
            doubts.append(
                ProblemError(DeckFault.HEADING_MISSPELT, row=headings.number, text=text, guess=guess)
            )
            uses[index], missing = use, [heading for heading in missing if _OWN[heading] is not use]
    return ColumnPlan(uses, doubts, frozenset(spare))


def _bare(heading: str) -> str:
    """Reduce “Related topics (optional):” to “relatedtopics”, and “名称 Term” or “Term 2” to “term”."""
    text = re.sub(r"\([^()]*\)", "", fold(heading))
    name, words = re.sub(r"[\W_]", "", text), re.findall(r"[a-z]+|[^\W\d_a-z]+", text)
    if name in _KNOWN or len(set(map(_KNOWN.get, words))) > 1:
        return name
    return next((word for word in reversed(words) if word in _EVERYDAY), name)
