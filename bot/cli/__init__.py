"""The `whitecell` command: the one place that reads settings and wires everything together."""
