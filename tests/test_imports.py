"""import-linter holds the layers. Its check for cycles takes a folder as one module, so this one goes file by file."""

from graphlib import TopologicalSorter

import grimp


def test_no_modules_import_each_other_in_a_circle_even_for_type_checking():
    graph = grimp.build_graph("bot", "config", "engine", "renderers", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = list(TopologicalSorter(imports).static_order())  # a CycleError names the circle
    assert order.index("engine.core.ruleset") < order.index("engine.core.play") < order.index("bot.cli.script")
