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
    "text", [WESTERN, "Zoë", "label,card\nA,it’s\n", "a,b\n" * 2000 + "Zoë,München\n"], ids=len
)
def test_windows_1252_is_read(text):
    assert decode_text(text.encode("cp1252")) == text


@pytest.mark.parametrize("text", [CHINESE, "王嘉宁", "label,card\n猫,动物\n"])
def test_gbk_is_read(text):
    assert decode_text(text.encode("gbk")) == text


@pytest.mark.parametrize("word", [*"狗氢茶火人鱼铁", "北京", "你好", "化学", "Tea茶", "B 树"])
def test_one_chinese_word_among_english_is_read_as_gbk(word):
    text = f"label,card,related\nWater,{word},Fire\nFire,It is hot.,\n"
    assert decode_text(text.encode("gbk")) == text


@pytest.mark.parametrize(
    "word", ["Größe", "ação", "jää", "München", "élève", "Österreich", "20°C", "it’s", "£5", "niño", "ÉCOLE"]
)
def test_one_accented_word_among_english_is_read_as_windows_1252(word):
    text = f"label,card,related\nWater,{word},Fire\nFire,It is hot.,\n"
    assert decode_text(text.encode("cp1252")) == text


def test_bytes_that_are_both_utf_8_and_gbk_are_read_as_utf_8():
    assert decode_text("猫".encode("gbk")) == "è"


def test_another_alphabets_code_page_is_marked_as_unreadable():
    assert "\ufffd" in decode_text("label,card\nКит,большой\nАкула,рыба\n".encode("cp1251"))  # noqa: RUF001


def test_no_bytes_are_no_text():
    assert decode_text(b"") == ""


def test_any_bytes_give_text_that_can_be_written_again():
    rng = random.Random(1)
    for size in range(1, 60):
        assert decode_text(rng.randbytes(size)).encode()
