"""Other people's packages, laid out as an installer leaves them."""

import importlib
import os
from functools import cache

from bot.cli.catalogue import OWN, installed_kits
from bot.host.catalogue import Catalogue
from tests.cli import ROOT

VARIANT = """\
from importlib.resources import files
from typing import Literal

import five_battles
from engine.core.cards import Picture
from engine.core.people import EVERY_SIDE, NO_SIDE


class Scenario(five_battles.Scenario):
    rules: Literal["variant"]


class Rules(five_battles.FiveBattles):
    name = "variant"
    scenario_model = Scenario
    scenarios = files(__name__)
"""
"""A sound rule set, to which a test adds lines."""
SCENARIO = "rules: variant\ntitle: One battle\nplaces: [the bridge]\n"


class Site:
    def __init__(self, folder, example):
        self.folder = folder
        self.path = os.pathsep.join(map(str, (ROOT, example, folder)))
        self.modules = []

    def add(self, source, name="variant", scenario=SCENARIO, package="their_games"):
        (self.folder / package).mkdir()
        (self.folder / package / "__init__.py").write_text(source, "utf-8")
        if scenario:
            (self.folder / package / "default.yaml").write_text(scenario, "utf-8")
        record = self.folder / f"{package}-1.0.dist-info"
        record.mkdir()
        (record / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1.0\n")
        (record / "entry_points.txt").write_text(f"[whitecell.rules]\n{name} = {package}:Rules\n")
        self.modules.append(package)
        importlib.invalidate_caches()

    def catalogue(self):
        """As a new process would find it."""
        return Catalogue(OWN, cache(installed_kits.__wrapped__))
