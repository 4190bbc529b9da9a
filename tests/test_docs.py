import re
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from bot.cli.catalogue import CATALOGUE
from engine.core.common.registry import COMMON_VERBS
from scripts import make_reference

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_command_reference_is_what_the_verbs_declare():
    assert make_reference.PAGE.read_text("utf-8") == make_reference.reference(), "run python -m scripts.make_reference"


@pytest.mark.parametrize("name", CATALOGUE.names)
def test_a_rule_set_hides_no_common_verb_but_by_extending_it_or_with_its_own_board(name):
    common = {word: verb for verb in COMMON_VERBS for word in (verb.verb, *verb.aliases)}
    own = [(word, verb) for verb in CATALOGUE.rules(name).verbs for word in (verb.verb, *verb.aliases)]
    hidden = {common[word].verb for word, verb in own if word in common and not issubclass(verb, common[word])}
    assert hidden <= {"board"}


def test_every_link_leads_to_a_file_and_a_heading_and_the_readme_lists_every_page():
    for page in PAGES:
        for target, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            file = page.parent / target if target else page
            assert file.exists(), f"{page.name}: {target}"
            if heading:
                titles = re.findall(r"^#+ (.+)", file.read_text("utf-8").lower(), re.MULTILINE)
                assert heading in [re.sub(r"[^\w -]", "", title).replace(" ", "-") for title in titles], page.name
        assert page == PAGES[0] or f"(docs/{page.name})" in PAGES[0].read_text("utf-8")


@pytest.mark.parametrize(
    "page",
    [
        "scripts.md",
        "by-message.md",
        "answers.md",
        "talks.md",
        "evaluation.md",
        "matrix.md",
        "seminar.md",
        "tabletop.md",
    ],
)
async def test_a_pages_example_script_plays(table, page):
    (script,) = re.findall(r"```wc\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL)
    assert (await table.play(script)).kind("start")


def test_the_compose_files_bots_share_one_database_and_publish_only_on_loopback():
    services = YAML(typ="safe").load(ROOT / "compose.yaml")["services"]
    bots = [service for service in services.values() if "build" in service]
    assert len(bots) == 2 and len({bot["environment"]["WHITECELL_DB"] for bot in bots}) == 1
    assert all(port.startswith("127.0.0.1:") for service in services.values() for port in service.get("ports", ()))
