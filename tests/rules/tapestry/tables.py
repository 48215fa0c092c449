from tests.table import Table

TABLES = [
    Table("tapestry", 2, {"expansions": "none"}),
    Table("tapestry", 1),
    Table("tapestry", 1, {"expansions": "none", "automa": "6"}),
    Table("tapestry", 2, {"shadow-empire": "yes"}),
    Table("tapestry", 3, {"expansions": "plans"}),
    Table("tapestry", 4, {"expansions": "arts"}),
    Table("tapestry", 3, {"civilizations": "printed", "arts-track": "no", "renaissance": "remove"}),
    Table("tapestry", 4, {"civilizations": "2023", "marriage-of-state": "remove"}),
    Table("tapestry", 1, {"civilizations": "revised", "arts-track": "no"}),
    Table("tapestry", 5, {"civilizations": "revised", "civilization-choice": "any"}),
    Table("tapestry", 2, {"expansions": "none", "fantasies": "yes"}),
    Table("tapestry", 1, {"fantasies": "yes", "automa": "6", "automa-civilization": "choose"}),
    *(Table("tapestry", 1, {"scenario": f"atlantis-{number}"}) for number in range(1, 6)),
    Table("tapestry", 1, {"scenario": "kaiju-1"}),
    Table("tapestry", 1, {"scenario": "kaiju-2", "automa": "6"}),
    Table("tapestry", 2, {"scenario": "twin-impact"}),
    Table("tapestry", 5, {"fantasies": "yes", "civilization-choice": "any"}),
    Table("tapestry", 5),
]
