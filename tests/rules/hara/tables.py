from rules.hara.play.scenarios import SCENARIOS
from tests.table import Table

TABLES = [Table("hara", seats) for seats in (2, 1, 3, 4, 5, 6)]
for name, scenario in SCENARIOS.items():
    if scenario.rolls:
        TABLES += [
            Table("hara", seats, {"scenario": name}) for seats in sorted({scenario.seats[0], scenario.seats[-1]})
        ]
TABLES.append(Table("hara", 2, {"edition": "1"}))
TABLES += [Table("hara", 2, {"scenario": name, "heroic": "yes"}) for name in ("15", "16")]
TABLES.append(Table("hara", 6, {"scenario": "14", "heroic": "yes", "unlocks": "all"}))
