"""The `whitecell` command. Each subcommand is imported when it is called, so that `--help` and `calc` start fast."""

import io
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli import scenario
from bot.cli.failure import Failure

if TYPE_CHECKING:
    from config.settings import Settings

app = typer.Typer(
    help="White Cell: the game master of a wargame played over chat.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.add_typer(scenario.app, name="scenario")

Database = Annotated[
    str | None,
    typer.Option("--db", help="A SQLite file or a postgresql:// URL. By default WHITECELL_DB, or whitecell.db."),
]
Seed = Annotated[str | None, typer.Option(help="Makes the dice the same from run to run.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]


def _settings(db: str | None) -> "Settings":
    from config.settings import Settings

    try:
        return Settings(whitecell_db=db) if db else Settings()
    except (UnicodeError, OSError) as error:
        raise Failure("Cannot read .env. Save it as UTF-8 text, with one NAME=value a line.") from error


@app.command()
def serve(
    db: Database = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="The browser table's port. 0 picks a free one.")] = 8080,
    bind: Annotated[str, typer.Option(help="The address that the browser table listens on.")] = "127.0.0.1",
    shards: Annotated[str | None, typer.Option(help="The Discord shards that this process takes: 0,2 or 0-3.")] = None,
    shard_count: Annotated[int | None, typer.Option(min=1, max=4096, help="How many shards there are in all.")] = None,
) -> None:
    """Run the game master on every platform that has a token, and the browser table."""
    from bot.cli import serve
    from bot.discord.shards import read_shards

    serve.run(_settings(db), bind, port, read_shards(shards, shard_count))


@app.command()
def demo(out: Annotated[Path | None, typer.Option(help="A folder for the boards.")] = None) -> None:
    """Play a demonstration turn of IWX in the terminal."""
    from bot.cli import script

    script.demonstrate(out)


@app.command()
def script(
    file: Annotated[str, typer.Argument(help="The script, or - for standard input.")],
    db: Annotated[
        str | None, typer.Option(help="Keep the games in this database, and go on from what it holds.")
    ] = None,
    seed: Seed = None,
    as_json: Json = False,
    out: Annotated[Path | None, typer.Option(help="A folder for the pictures.")] = None,
) -> None:
    """Play a script through the real host and store, on a virtual clock."""
    from bot.cli import script

    script.run(file, db, seed, as_json, out)


@app.command()
def calc(
    question: Annotated[list[str], typer.Argument(help="Such as: iwx odds target=11. With -, one question a line.")],
) -> None:
    """The umpire's calculator. It answers in JSON."""
    from bot.cli import calc

    raise typer.Exit(calc.run(question))


@app.command()
def simulate(
    rules: Annotated[str, typer.Argument(help="The rule set.")],
    options: Annotated[list[str] | None, typer.Argument(help="Its options, as name=value.")] = None,
    scenario: Annotated[str, typer.Option(help="A shipped scenario's name, or a file.")] = "default",
    games: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many games.")] = 10,
    seed: Seed = None,
    players: Annotated[str, typer.Option(help="One level a side, in seat order: standard,random.")] = "",
    as_json: Json = False,
) -> None:
    """Let computer players play whole games, for balance and soak tests."""
    from bot.cli import simulate

    simulate.run(rules, options or [], scenario, games, seed, players, as_json)


@app.command()
def check(
    file: Annotated[Path, typer.Argument(help="A scenario (YAML or zip) or an inject list.")],
    as_json: Json = False,
    column: Annotated[
        list[str] | None, typer.Option(help="What a list's column is, such as text=Contenu. It repeats.")
    ] = None,
    sheet: Annotated[str, typer.Option(help="The sheet of a workbook, or the table of a document, to read.")] = "",
) -> None:
    """Check a scenario or an inject list, and name every problem with its line or cell."""
    from bot.cli import check

    raise typer.Exit(check.run(file, as_json, column or (), sheet))


@app.command()
def export(
    out: Annotated[Path, typer.Option(help="The file to write.")],
    game: Annotated[str | None, typer.Argument(help="Its name or id. It may be left out when there is one.")] = None,
    db: Database = None,
    viewer: Annotated[str, typer.Option("--as", help="A side, or control.")] = "control",
    form: Annotated[
        str | None, typer.Option("--format", help="html, docx, xlsx or json. By default, as --out ends.")
    ] = None,
    number: Annotated[int | None, typer.Option(min=1, help="Which game of a campaign. By default, the latest.")] = None,
) -> None:
    """Write the after-action review of a game, finished or not."""
    from bot.cli import export

    export.run(_settings(db).whitecell_db, game, viewer, form, number, out)


@app.command()
def verify(file: Annotated[Path, typer.Argument(help="A finished game's JSON export.")]) -> None:
    """Recompute every roll of a finished game from its seed."""
    from bot.cli import verify

    raise typer.Exit(verify.run(file))


@app.command()
def doctor(
    db: Database = None,
    live: Annotated[bool, typer.Option("--live", help="Try it all for real, in a room that is then removed.")] = False,
    server: Annotated[
        str, typer.Option("--server", "--workspace", help="For --live: the server or workspace, by name or id.")
    ] = "",
    user: Annotated[str, typer.Option(help="For --live: your name or id there. You get a DM.")] = "",
    yes: Annotated[bool, typer.Option("--yes", help="For --live: do not ask first.")] = False,
    wait: Annotated[
        int, typer.Option(min=0, max=900, help="For --live: seconds to wait for your press. 0 leaves that test out.")
    ] = 120,
) -> None:
    """Check the tokens, permissions and storage, and print the invite link."""
    from bot.cli import doctor

    if live:
        from bot.cli import live_doctor

        raise typer.Exit(live_doctor.run(_settings(db), server, user, confirmed=yes, wait=wait))
    if server or user or yes:
        raise typer.BadParameter("--server, --user and --yes go with --live.")
    raise typer.Exit(doctor.run(_settings(db)))


@app.command()
def backup(out: Annotated[Path, typer.Option(help="The new SQLite file.")], db: Database = None) -> None:
    """Copy a database safely, even while games are being played."""
    from bot.cli import backup

    backup.run(_settings(db).whitecell_db, out)


@app.command()
def renew_links(
    db: Database = None,
    port: Annotated[int, typer.Option(min=1, max=65535, help="The browser table's port, for the links.")] = 8080,
) -> None:
    """Replace every browser link, and print the new ones. Run it after restoring a backup."""
    from bot.cli import renew_links

    settings = _settings(db)
    raise typer.Exit(renew_links.run(settings.whitecell_db, port, settings.whitecell_public_url))


@app.command()
def migrate(
    source: Annotated[str, typer.Option("--from", help="A SQLite file or a postgresql:// URL. It is left as it is.")],
    target: Annotated[str, typer.Option("--to", help="A new file, or a database that holds no games.")],
) -> None:
    """Copy every game between SQLite and PostgreSQL, and check the copy."""
    from bot.cli import migrate

    migrate.run(source, target)


@app.command()
def games(db: Database = None, as_json: Json = False) -> None:
    """List the games in a database."""
    from bot.cli import games

    games.run(_settings(db).whitecell_db, as_json)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="whitecell")
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except Exception as error:
        from engine.core.refusal import Refusal
        from engine.store.database import StorageError

        if not isinstance(error, Failure | Refusal | StorageError):
            raise
        print(error, file=sys.stderr)
        sys.exit(1)
