"""Scenario zips, made in memory."""

import io
import zipfile

from PIL import Image

from bot.files.scenarios import shipped_scenario

STARTER = shipped_scenario("iwx", "starter").decode()
WITH_A_MAP = STARTER.replace("# image:", "image:")


def zipped(files):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return saved.getvalue()


def picture(size=(40, 30), mode="RGB", kind="PNG"):
    saved = io.BytesIO()
    Image.new(mode, size, "magenta").save(saved, kind)
    return saved.getvalue()
