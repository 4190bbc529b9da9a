"""`python -m bot.cli`, the same as `whitecell`."""

from bot.cli.main import main

main()
