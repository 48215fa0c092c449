from tests.table import Table

VARIANT = {"private-cards": "yes"}
TABLES = [
    Table("kreta", 2),
    Table("kreta", 3, {"first-player": "random"}),
    Table("kreta", 4),
    Table("kreta", 2, VARIANT),
    Table("kreta", 4, VARIANT),
]
