import importlib
import subprocess
import sys

import pytest

from config.released.table import MODULES, NAMES
from tests.cli import environment


def test_every_old_module_is_the_one_that_took_its_place():
    for old, today in MODULES.items():
        assert importlib.import_module(old) is importlib.import_module(today.split()[0]), old


def test_every_old_name_leads_somewhere():
    for module, names in NAMES.items():
        for name in names:
            found = importlib.import_module(module)
            for step in name.split("."):
                found = getattr(found, step)
            assert found is not None, (module, name)


def test_an_old_path_works_as_a_programs_first_import():
    program = "from bot.host.chat.errands import Errands; from bot.host import desk; print(desk.Desk.__name__)"
    done = subprocess.run([sys.executable, "-c", program], env=environment(), capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("Dispatcher\n", "")


def test_a_name_that_never_was_is_still_an_error():
    with pytest.raises(ImportError):
        from bot.host.desk import Drawer  # noqa: F401
