"""The four combat results tables of appendix D, laid out as printed."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import Literal, TypeAlias, cast

TableName: TypeAlias = Literal["df", "idf", "a2g", "s2a"]
Result: TypeAlias = Literal["AE", "AR", "EE", "DR", "DE", "NE", "DISRUPT"]

_DIRECT_FIRE = """
     -4  -3  -2  -1   0  +1  +2  +3  +4  +5
 2   AE  AE  AE  AE  AE  AE  AE  AR  AR  AR
 3   AE  AE  AE  AE  AE  AR  AR  AR  EE  EE
 4   AE  AE  AE  AE  AR  AR  EE  EE  DR  DR
 5   AE  AE  AE  AE  AR  EE  DR  DR  DE  DE
 6   AE  AE  AE  AR  EE  EE  DR  DE  DE  DE
 7   AE  AE  AE  AR  EE  DR  DE  DE  DE  DE
 8   AE  AE  AR  EE  DR  DR  DE  DE  DE  DE
 9   AE  AR  AR  EE  DR  DE  DE  DE  DE  DE
10   AR  EE  EE  DR  DE  DE  DE  DE  DE  DE
11   EE  DR  DR  DR  DE  DE  DE  DE  DE  DE
12   DR  DR  DE  DE  DE  DE  DE  DE  DE  DE
"""

_INDIRECT_FIRE = """
     -3       -2       -1        0       +1       +2       +3
 1   NE       NE       NE       NE       NE       NE       NE
 2   NE       NE       NE       NE       NE       NE       DISRUPT
 3   NE       NE       NE       NE       DISRUPT  DISRUPT  DISRUPT
 4   NE       NE       DISRUPT  DISRUPT  DISRUPT  DE       DE
 5   DISRUPT  DISRUPT  DISRUPT  DE       DE       DE       DE
 6   DISRUPT  DE       DE       DE       DE       DE       DE
"""

_AIR_TO_GROUND = """
     -4       -3       -2       -1        0       +1       +2       +3       +4
 2   AE       AE       AE       AE       AE       AE       AE       AE       NE
 3   AE       AE       AE       AE       AE       AE       AE       NE       DISRUPT
 4   AE       AE       AE       AE       AE       AE       NE       DISRUPT  DISRUPT
 5   AE       AE       AE       AE       AE       NE       DISRUPT  DISRUPT  DISRUPT
 6   AE       AE       AE       AE       NE       DISRUPT  DISRUPT  DISRUPT  DE
 7   AE       AE       AE       AE       NE       DISRUPT  DISRUPT  DE       DE
 8   AE       AE       AE       NE       DISRUPT  DISRUPT  DE       DE       DE
 9   AE       AE       NE       DISRUPT  DISRUPT  DE       DE       DE       DE
10   AE       NE       DISRUPT  DISRUPT  DE       DE       DE       DE       DE
11   NE       DISRUPT  DISRUPT  DISRUPT  DE       DE       DE       DE       DE
12   DISRUPT  DISRUPT  DE       DE       DE       DE       DE       DE       DE
"""

_SURFACE_TO_AIR = """
     -4  -3  -2  -1   0  +1  +2  +3  +4
 2   AR  AR  AR  AR  AR  AR  AR  NE  NE
 3   AR  AR  AR  AR  AR  AR  NE  NE  NE
 4   AR  AR  AR  AR  AR  NE  NE  NE  AE
 5   AR  AR  AR  AR  NE  NE  NE  AE  AE
 6   AR  AR  AR  NE  NE  NE  AE  AE  AE
 7   AR  AR  NE  NE  AE  AE  AE  AE  AE
 8   AR  NE  NE  AE  AE  AE  AE  AE  AE
 9   NE  NE  AE  AE  AE  AE  AE  AE  AE
10   NE  AE  AE  AE  AE  AE  AE  AE  AE
11   AE  AE  AE  AE  AE  AE  AE  AE  AE
12   AE  AE  AE  AE  AE  AE  AE  AE  AE
"""


@dataclass(frozen=True)
class CombatTable:
    title: str
    dice: int
    columns: range
    rows: Mapping[int, tuple[Result, ...]]

    def column(self, differential: int) -> int:
        """Rule 8.2.3: a differential beyond the table uses its edge."""
        return min(max(differential, self.columns[0]), self.columns[-1])

    def row(self, roll: int) -> int:
        return min(max(roll, self.dice), 6 * self.dice)

    def result(self, differential: int, roll: int) -> Result:
        """`roll` includes its modifiers."""
        return self.rows[self.row(roll)][self.column(differential) - self.columns[0]]


def _read(title: str, printed: str) -> CombatTable:
    heads, *lines = (text.split() for text in printed.strip().splitlines())
    rows = {int(roll): cast(tuple[Result, ...], tuple(cells)) for roll, *cells in lines}
    return CombatTable(title, min(rows), range(int(heads[0]), int(heads[-1]) + 1), rows)


TABLES: Mapping[TableName, CombatTable] = {
    "df": _read("direct fire", _DIRECT_FIRE),
    "idf": _read("indirect fire", _INDIRECT_FIRE),
    "a2g": _read("air to ground", _AIR_TO_GROUND),
    "s2a": _read("surface to air", _SURFACE_TO_AIR),
}


@cache
def chances(name: TableName, differential: int, modifier: int) -> Mapping[Result, float]:
    """The chance of each result that can come up, from the highest roll down."""
    table = TABLES[name]
    rolls = sorted(map(sum, product(range(1, 7), repeat=table.dice)), reverse=True)
    counts = Counter(table.result(differential, roll + modifier) for roll in rolls)
    return {result: count / len(rolls) for result, count in counts.items()}
