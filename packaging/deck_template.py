"""Write the teachers' templates into `resources/decks/`: `python packaging/deck_template.py`."""

import csv
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).resolve().parents[1] / "resources" / "decks"
_WIDTHS = 16, 66, 20, 20, 8, 8, 10, 28


class Template(NamedTuple):
    sheet: str
    advice: tuple[str, ...]  # for each column, shown while its heading is selected
    rows: str  # as CSV

    def cells(self) -> list[list[str]]:
        return list(csv.reader(self.rows.splitlines()))


TEMPLATES = {
    "en": Template(
        "Deck",
        (
            "The text on the tile: one or two short words. No two may be the same.",
            "The facts on the topic's card, one a line.",
            "Optional. Related topics' labels, with semicolons between them. They are placed side by side.",
            "The quests in which this topic is a target, with semicolons between them.",
            "Optional. The topic's row on the map, from 1 to 40.",
            "Optional. The topic's column on the map, from 1 to 40.",
            "Empty for a topic. “quest” gives a quest a title and a reason, and “deck” describes the deck.",
            "Optional. A longer heading for the card, or the title of a quest or of the deck.",
        ),
        """\
label,card,related,quests,row,column,kind,title
,Replace these rows with your own. Only the label is needed; row and column can stay empty.,,,,,deck,Animals
mammal,Mammals feed their young on milk.,,,,,quest,Flag the mammals
flies,These animals can fly.,,,,,quest,Flag the animals that fly
Whale,Breathes air and feeds its calf on milk.,Dolphin; Shark,mammal,,,,
Dolphin,A mammal that finds prey by its echoes.,Bat,mammal,,,,
Bat,The only mammal that truly flies.,Owl,mammal; flies,,,,
Shark,A fish with a skeleton of cartilage.,Salmon,,,,,
Salmon,Swims up rivers to lay its eggs.,Frog,,,,,
Frog,Starts life as a tadpole with gills.,Turtle,,,,,
Turtle,A reptile whose ribs form part of its shell.,Snake,,,,,
Snake,A reptile that smells with its tongue.,,,,,,
Owl,A bird that hunts at night on silent wings.,Eagle,flies,,,,
Eagle,A bird of prey with very sharp eyes.,Ostrich,flies,,,,
Ostrich,"The largest bird. It runs, but cannot fly.",Penguin,,,,,
Penguin,A bird that swims with its wings.,,,,,,
""",
    ),
    "zh_CN": Template(
        "卡组",
        (
            "格子上的文字：一两个短词，不能重复。",
            "卡片上的内容，每行一条。",
            "可选。相关知识点的标签，用分号或顿号隔开。它们会被排在一起。",
            "这个知识点在哪些任务中是目标，用分号隔开。",
            "可选。知识点在地图上的行号，从 1 到 40。",
            "可选。知识点在地图上的列号，从 1 到 40。",
            "知识点留空。填“任务”可给任务加上标题和理由，填“卡组”则描述整个卡组。",
            "可选。卡片上较长的标题，或任务、卡组的标题。",
        ),
        """\
标签,卡片,相关知识点,任务,行,列,行类型,标题
,请把这些行换成你自己的内容。只有标签是必填的，行和列可以留空。,,,,,卡组,动物
哺乳动物,哺乳动物用乳汁哺育幼崽。,,,,,任务,标出哺乳动物
会飞,这些动物能够飞行。,,,,,任务,标出会飞的动物
鲸,用肺呼吸，用乳汁哺育幼鲸。,海豚、鲨鱼,哺乳动物,,,,
海豚,靠回声寻找猎物的哺乳动物。,蝙蝠,哺乳动物,,,,
蝙蝠,唯一真正会飞的哺乳动物。,猫头鹰,哺乳动物、会飞,,,,
鲨鱼,骨骼由软骨构成的鱼。,鲑鱼,,,,,
鲑鱼,逆流而上，到河里产卵。,青蛙,,,,,
青蛙,幼体是用鳃呼吸的蝌蚪。,龟,,,,,
龟,爬行动物，肋骨是甲壳的一部分。,蛇,,,,,
蛇,借助舌头感知气味的爬行动物。,,,,,,
猫头鹰,夜间捕食，飞行时几乎无声。,鹰,会飞,,,,
鹰,视力极好的猛禽。,鸵鸟,会飞,,,,
鸵鸟,最大的鸟，善跑而不会飞。,企鹅,,,,,
企鹅,用翅膀游泳的鸟。,,,,,,
""",
    ),
}


def write(template: Template, path: Path) -> None:
    """Every column is formatted as text, so that a spreadsheet does not turn “1/2” into a date."""
    from xlsxwriter import Workbook  # late, since the checks of a build take the rows without it

    with Workbook(path) as workbook:
        workbook.set_properties({"created": datetime(2000, 1, 1)})  # so that the same rows give the same file
        sheet = workbook.add_worksheet(template.sheet)
        text = {"num_format": "@", "text_wrap": True, "valign": "top"}
        plain, heading = (
            workbook.add_format(text),
            workbook.add_format(text | {"bold": True, "bg_color": "#DCE6F5"}),
        )
        for number, (width, advice) in enumerate(zip(_WIDTHS, template.advice, strict=True)):
            sheet.set_column(number, number, width, plain)
            sheet.data_validation(0, number, 0, number, {"validate": "any", "input_message": advice})
        for row, cells in enumerate(template.cells()):
            sheet.write_row(row, 0, cells, plain if row else heading)
        sheet.freeze_panes(1, 0)


if __name__ == "__main__":
    for language, template in TEMPLATES.items():
        write(template, FOLDER / f"template.{language}.xlsx")
