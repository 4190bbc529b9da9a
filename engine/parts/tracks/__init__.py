"""Figures that control moves along a scale, such as trust or a side's will to fight."""
