"""`whitecell scenario`."""

import typer

app = typer.Typer(help="Write a scenario of your own.", no_args_is_help=True)
