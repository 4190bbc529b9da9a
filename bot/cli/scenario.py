"""`whitecell scenario`. Each subcommand imports what it needs when it is called."""

import json
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.failure import Failure

app = typer.Typer(help="Write a scenario of your own.", no_args_is_help=True)

Rules = Annotated[str, typer.Argument(help="The rule set.")]


def _write(path: Path, data: bytes, *, replace: bool) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb" if replace else "xb") as file:
            file.write(data)
    except OSError as error:
        hint = " Name another file with --out." if isinstance(error, FileExistsError) and not replace else ""
        raise Failure(f"Cannot write {path}: {error.strerror}.{hint}") from error


@app.command()
def init(
    rules: Rules,
    file: Annotated[Path | None, typer.Argument(help="The new file. By default, RULES-scenario.yaml.")] = None,
    out: Annotated[Path | None, typer.Option(help="The same as FILE.")] = None,
    source: Annotated[str, typer.Option("--from", help="Copy this shipped scenario instead.")] = "",
) -> None:
    """Write a commented starter scenario. It never replaces a file."""
    from bot.cli.catalogue import CATALOGUE
    from bot.files.scenarios import shipped_scenario, shipped_scenarios
    from engine.core.fields import pick

    rule_set = CATALOGUE.named(rules)
    name, shipped = rule_set.name, shipped_scenarios(rule_set)
    chosen = pick("The scenario", source or ("starter" if "starter" in shipped else "default"), shipped)
    path, usual = out or file or Path(), f"{name}-scenario.yaml"
    path = path / usual if path.is_dir() else path
    _write(path, shipped_scenario(rule_set, chosen), replace=False)
    print(f"Wrote {path}\nEdit it, then:\n  whitecell check {path}\n  whitecell scenario preview {path}")
    print(f"To play it, attach it in chat to: new {name}")


@app.command()
def preview(
    file: Annotated[Path, typer.Argument(help="The scenario, as YAML or a zip.")],
    options: Annotated[list[str] | None, typer.Argument(help="The game's options, as name=value.")] = None,
    out: Annotated[Path, typer.Option(help="A folder for the pictures.")] = Path(),
    turn: Annotated[int, typer.Option(min=1, max=1000, help="Draw this turn, as it stands if nobody acts.")] = 1,
) -> None:
    """Draw each side's board, and control's."""
    from bot.cli.catalogue import CATALOGUE
    from bot.cli.check import read_design
    from bot.files.scenarios import ScenarioError, open_scenario
    from bot.offline import scenario_trial
    from engine.core.fields import specs_of
    from engine.core.parser import read_values
    from engine.core.people import CONTROL, eyes_of

    try:
        manuscript = open_scenario(read_design(file))
        rules = CATALOGUE.rules(manuscript.rules(CATALOGUE.names))
        given = read_values(" ".join(options or ()), specs_of(rules.options_model))
        play = scenario_trial.trial_game(rules, manuscript, given)
    except ScenarioError as error:
        raise Failure(f"{file} cannot be used.\n{error}") from error
    if not rules.has_board(play.scenario):
        raise Failure(f"A game of {file} has no board, so there is nothing to draw.")
    if turn > 1:
        scenario_trial.run_on_to(play, turn)
    files = dict(manuscript.members.values())
    for room in (*play.game.sides, CONTROL):
        image = CATALOGUE.paint(rules.board(rules.view(play, eyes_of(room))), files)
        suffix = "png" if image.startswith(b"\x89PNG") else "jpg"
        path = out / f"{file.stem}-turn-{turn}-{room}.{suffix}"
        _write(path, image, replace=True)
        print(path)


@app.command()
def schema(rules: Rules, out: Annotated[Path | None, typer.Option(help="Write it to this file.")] = None) -> None:
    """Print the JSON Schema of a rule set's scenarios, with which an editor completes and checks as you type."""
    from bot.cli.catalogue import CATALOGUE
    from bot.files.scenario_schema import schema_of

    text = json.dumps(schema_of(CATALOGUE.named(rules)), indent=2)
    if out:
        _write(out, f"{text}\n".encode(), replace=True)
    print(f"Wrote {out}" if out else text)
