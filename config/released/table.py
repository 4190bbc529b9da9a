"""Where the names of earlier releases are now."""

MODULES: dict[str, str] = {
    "bot.host.chat": "bot.chat",
    "bot.host.chat.answers": "bot.chat.answers",
    "bot.host.chat.direct": "bot.chat.direct",
    "bot.host.chat.errands": "bot.chat.tasks",
    "bot.host.chat.mentions": "bot.chat.mentions",
    "bot.host.chat.paging": "bot.chat.paging",
    "bot.host.chat.records": "bot.chat.records",
    "bot.host.chat.service": "bot.chat.service",
    "bot.host.chat.splitting": "bot.chat.splitting",
    "bot.host.choosing": "bot.host.commands.which_game",
    "bot.host.completion": "bot.host.commands.completion",
    "bot.host.courier": "bot.host.delivery.courier",
    "bot.host.decoding": "bot.files.text",
    "bot.host.desk": "bot.host.commands.dispatcher",
    "bot.host.founding": "bot.host.commands.new_game",
    "bot.host.inject_lists": "bot.files.inject_lists",
    "bot.host.inject_lists.clock_times": "bot.files.inject_lists.clock_times",
    "bot.host.inject_lists.columns": "bot.files.inject_lists.columns",
    "bot.host.inject_lists.grids": "bot.files.inject_lists.grids",
    "bot.host.inject_lists.reading": "bot.files.inject_lists.reading",
    "bot.host.inject_lists.timetable": "bot.files.inject_lists.timetable",
    "bot.host.inject_lists.workbooks": "bot.files.inject_lists.workbooks",
    "bot.host.needs": "bot.host.commands.fetchers",
    "bot.host.needs.errand": "bot.host.commands.fetchers.request",
    "bot.host.needs.history": "bot.host.commands.fetchers.history",
    "bot.host.needs.reviews": "bot.host.commands.fetchers.reviews",
    "bot.host.needs.sequels": "bot.host.commands.fetchers.sequels",
    "bot.host.needs.uploaded": "bot.host.commands.fetchers.attached_files",
    "bot.host.packing": "bot.host.delivery.parcels",
    "bot.host.problems": "bot.files.problems",
    "bot.host.proofing": "bot.offline.scenario_trial",
    "bot.host.reception": "bot.host.commands.reception",
    "bot.host.scenario_files": "bot.files.scenarios",
    "bot.host.scenario_schema": "bot.files.scenario_schema",
    "bot.host.scenario_zips": "bot.files.scenario_zips",
    "bot.host.shelf": "bot.host.scenario_cache",
    "bot.host.simulation": "bot.offline.simulation",
    "bot.host.uploads": "bot.files.uploads",
    "bot.host.yaml_tree": "bot.files.yaml_tree",
}
"""A module that is gone, and the one that took its place. If it was split, list the others after it, with spaces."""

NAMES: dict[str, dict[str, str]] = {
    "bot.chat.tasks": {"Errands": "bot.chat.tasks:Tasks"},
    "bot.host.commands.dispatcher": {"Desk": "bot.host.commands.dispatcher:Dispatcher"},
    "bot.host.commands.fetchers": {"Errand": "bot.host.commands.fetchers.request:FetchRequest"},
    "bot.host.commands.fetchers.request": {"Errand": "bot.host.commands.fetchers.request:FetchRequest"},
    "bot.host.messages": {"Upload": "bot.files.uploads:Upload"},
    "bot.host.scenario_cache": {"Shelf": "bot.host.scenario_cache:ScenarioCache"},
}
"""By module, a name that has left it, and `module:name` for what takes its place.

The module may be an old path or today's. For a method or property, write `Class.member` under today's module.
"""
