import pytest

from bot.files.text import NotTextError, decode_text

TEXT = "title: Café “Zürich” – 5 €\nturns: 6\n"


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_text_is_the_same_however_it_was_saved(encoding, newline):
    assert decode_text(TEXT.replace("\n", newline).encode(encoding)) == TEXT


@pytest.mark.parametrize("sign", ["€5", "−14 °C", "№2", "→", "Мост", "桥", "🔥"])
def test_one_sign_in_a_plain_file_is_not_garbled(sign):
    text = f"ID,Time,To,Message\n1,11:30,Blue,Talks open.\n2,12:15,Blue,{sign}Talks break for lunch.\n"
    assert decode_text(text.encode()) == text


def test_an_empty_file_is_empty_text():
    assert decode_text(b"") == ""


@pytest.mark.parametrize(
    "data",
    [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), TEXT.encode("utf-16")[:-1]],
)
def test_what_is_not_text_is_refused_with_advice(data):
    with pytest.raises(NotTextError, match="UTF-8"):
        decode_text(data)
