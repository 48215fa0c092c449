from tests.table import Table

TABLES = [
    Table("tapestry", 2, {"expansions": "none"}),
    Table("tapestry", 1),
    Table("tapestry", 1, {"expansions": "none", "automa": "6"}),
    Table("tapestry", 2, {"shadow-empire": "yes"}),
    Table("tapestry", 3, {"expansions": "plans"}),
    Table("tapestry", 4, {"expansions": "arts"}),
    Table("tapestry", 5),
]
