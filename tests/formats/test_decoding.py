import random

import pytest

from minesweeper_qt.formats.decoding import decode_text

WESTERN = "label;card\r\nÖsterreich;Größe “x” – 5 €\r\nSão Tomé;Conceição\r\n"
CHINESE = "标签,卡片\n氢,最轻的元素\n"


@pytest.mark.parametrize("text", [WESTERN, CHINESE, "plain,ascii\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_unicode_is_read_with_or_without_a_byte_order_mark(text, encoding, mark):
    assert decode_text((mark + text).encode(encoding)) == text


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", WESTERN),
        ("cp1252", "Whale,It’s the biggest animal – by far."),
        ("cp1252", "Newton’s laws,Three of them\nWar,It lasted 1914–18\nPulley,A wheel"),
        ("cp1252", "Baleine,Elle respire à la surface et nourrit son bébé.\nRequin,Un poisson très rapide."),
        ("cp1250", "Wisła,Najdłuższa rzeka w Polsce.\nOdra,Uchodzi do Bałtyku."),
        ("cp1251", "Кит,Большое млекопитающее\nАкула,Хищная рыба"),  # noqa: RUF001
        ("koi8_r", "Кит,Большое млекопитающее\nАкула,Хищная рыба"),  # noqa: RUF001
        ("cp1254", "Balina,Yavrusunu sütle besler.\nKöpekbalığı,Kıkırdaklı bir balık."),  # noqa: RUF001
        ("gbk", CHINESE),
        ("big5", "貓頭鷹,在夜間捕食的鳥類\n企鵝,會游泳而不會飛"),
        ("cp932", "鯨,肺で呼吸する哺乳類です\nサメ,軟骨の魚"),
        ("cp949", "고래,허파로 숨을 쉬는 포유류\n상어,연골 어류"),
    ],
    ids=lambda value: value if value.isascii() else "",
)
def test_a_legacy_encoding_is_detected(encoding, text):
    assert decode_text(f"label,card\n{text}".encode(encoding)) == f"label,card\n{text}"


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_an_accent_far_down_a_long_file_is_read(encoding):
    text = "a,b\n" * 100_000 + "Österreich,Größe und Fläche in München\n"
    assert decode_text(text.encode(encoding)) == text


@pytest.mark.parametrize(("encoding", "word"), [("gbk", "猫"), ("gbk", "狗"), ("cp1252", "élève")])
def test_a_chosen_encoding_settles_what_no_detector_can(encoding, word):
    text = f"label,card\nWater,{word}\n"
    assert decode_text(text.encode(encoding), encoding) == text


def test_no_bytes_are_no_text():
    assert decode_text(b"") == ""


def test_any_bytes_give_text_that_can_be_written_again():
    rng = random.Random(1)
    for size in range(1, 60):
        assert decode_text(rng.randbytes(size)).encode()
