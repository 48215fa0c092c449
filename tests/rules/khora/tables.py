from tests.table import Table

TABLES = [
    Table("khora", 2),
    Table("khora", 3, {"cities": "choose", "start": "quick"}),
    Table("khora", 2, {"ask-gains": "yes"}),
    Table("khora", 4),
]
