import stat
import struct
import zipfile

import pytest

from bot.files.problems import FileError
from bot.files.scenarios import open_scenario, read_scenario
from engine.rules.iwx.scenario import Scenario
from tests.bot.files.zips import STARTER, WITH_A_MAP, picture, zipped


def problems(data):
    with pytest.raises(FileError) as caught:
        read_scenario(data, Scenario)
    return str(caught.value)


@pytest.mark.parametrize("folder", ["", "Arn/", "Arn\\", "./"])
@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_a_zip_reads_the_same_however_it_was_made(folder, kind):
    litter = {"__MACOSX/._arn.yaml": "x", f"{folder}.DS_Store": "x", f"{folder}Thumbs.db": "x"}
    data = zipped({**litter, f"{folder}arn.yaml": WITH_A_MAP, f"{folder}map.png": picture(kind=kind)})
    assert list(open_scenario(data).files) == ["map.png"]
    assert read_scenario(data, Scenario).map.image.sha256 == open_scenario(data).files["map.png"]


def test_a_keyword_is_read_in_any_case():
    shouted = STARTER.replace("rules: iwx", "rules: IWX").replace("side: blue", "side: BLUE")
    assert open_scenario(shouted.encode()).rules(["iwx"]) == "iwx"
    assert read_scenario(shouted.encode(), Scenario) == read_scenario(STARTER.encode(), Scenario)


def link():
    entry = zipfile.ZipInfo("map.png")
    entry.external_attr = stat.S_IFLNK << 16
    return entry


@pytest.mark.parametrize("name", ["../map.png", "/map.png", "C:\\map.png", link()])
def test_a_member_cannot_point_outside(name):
    assert "points outside the zip" in problems(zipped({"a.yaml": STARTER, name: "elsewhere"}))


def test_a_scenario_reads_no_file_outside_itself(tmp_path):
    (tmp_path / "map.png").write_bytes(picture())
    assert "There is no file" in problems(WITH_A_MAP.replace("map.png", str(tmp_path / "map.png")).encode())
    assert "There is no file" in problems(f"{STARTER}    picture: {tmp_path / 'map.png'}\n".encode())


@pytest.mark.parametrize(
    ("files", "words"),
    [
        (lambda: {"b.yaml": STARTER}, "Name the one to play scenario.yaml"),
        (lambda: {f"{n}.txt": "x" for n in range(200)}, "more files than the limit, 200"),
        (lambda: {"a.pdf": bytes(10 * 2**20 + 1)}, "File “a.pdf”: It is larger than the limit for one file, 10 MB"),
        (lambda: {f"{n}.pdf": bytes(10 * 2**20) for n in range(10)}, "Unzipped, it is larger than the limit, 100 MB"),
        (lambda: {"map.png": picture((8000, 5001), "1")}, "The limit is 40 megapixels"),
        (lambda: {"map.png": picture()[:-30]}, "File “map.png”: This picture is damaged"),
        (lambda: {"map.jpg": picture((800, 600), kind="JPEG")[:-2000]}, "File “map.jpg”: This picture is damaged"),
    ],
)
def test_a_zip_that_cannot_be_used_is_told_why(files, words):
    assert words in problems(zipped({"a.yaml": STARTER, **files()}))


def test_a_member_that_understates_its_size_is_not_unpacked():
    data = bytearray(zipped({"a.yaml": STARTER, "a.pdf": bytes(2**20)}))
    struct.pack_into("<I", data, data.rindex(b"PK\x01\x02") + 24, 10)
    assert "File “a.pdf”: It is damaged" in problems(bytes(data))
