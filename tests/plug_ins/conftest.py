import subprocess
import sys

import pytest

from tests.cli import ROOT
from tests.conformance.conftest import default_addresses_are_loopback  # noqa: F401
from tests.plug_ins.packages import Site


@pytest.fixture(scope="session")
def example_site(tmp_path_factory):
    """A folder into which pip has installed docs/example-rules, with no network."""
    folder = tmp_path_factory.mktemp("site")
    offline = ["--no-index", "--no-build-isolation", "--no-cache-dir", "--disable-pip-version-check"]
    command = [sys.executable, "-m", "pip", "install", *offline, "--target", folder, ROOT / "docs" / "example-rules"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return folder


@pytest.fixture
def site(tmp_path, example_site, monkeypatch):
    """The example is installed, and a test may add packages of its own. All are forgotten afterwards."""
    folder = tmp_path / "site"
    folder.mkdir()
    monkeypatch.syspath_prepend(folder)
    monkeypatch.syspath_prepend(example_site)
    site = Site(folder, example_site)
    yield site
    for name in site.modules:
        sys.modules.pop(name, None)
