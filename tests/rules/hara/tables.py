from rules.hara.scenarios import SCENARIOS
from tests.table import Table

TABLES = [Table("hara", seats) for seats in (2, 1, 3, 4, 5, 6)]
for name, script in SCENARIOS.items():
    if script.rolls:
        TABLES += [Table("hara", seats, {"scenario": name}) for seats in sorted({script.seats[0], script.seats[-1]})]
TABLES += [Table("hara", 2, {"scenario": name, "heroic": "yes"}) for name in ("15", "16")]
TABLES.append(Table("hara", 6, {"scenario": "14", "heroic": "yes", "unlocks": "all"}))
