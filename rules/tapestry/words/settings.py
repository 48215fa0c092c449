"""The settings, with what the set-up screen says of each."""

from collections.abc import Mapping, Sequence

from rules.core.settings import Setting
from rules.tapestry.box.scenarios import NONE, SCENARIOS, billing, settled
from rules.tapestry.box.types import Box
from rules.tapestry.box.variants import EXPANSIONS, REMOVE
from rules.tapestry.words import texts

_CARD = {"keep": "In the deck", REMOVE: "Left out"}

SETTINGS = (
    Setting(
        "expansions",
        "Expansions",
        {"all": "Both", "none": "None: the base game", "plans": "Plans & Ploys", "arts": "Arts & Architecture"},
        "Both add civilizations, cards and landmarks. Arts & Architecture adds a fifth track and harder capitals.",
    ),
    Setting(
        "fantasies",
        "Fantasies & Futures",
        {"no": "Not in play", "yes": "In play"},
        "The third expansion: 10 civilizations, cards with charms on their edges, and stranger capitals.",
        since_format=3,
    ),
    Setting(
        "scenario",
        "Scenario",
        {NONE: "None", **{name: each.title for name, each in SCENARIOS.items()}},
        "A solo game with rules of its own. It brings in the expansions that it needs.",
        since_format=3,
    ),
    Setting(
        "automa",
        "Automa level",
        {"2": "2: the standard", "1": "1: the easiest", "3": "3", "4": "4", "5": "5", "6": "6: the hardest"},
        "How strong your automatic opponent is.",
    ),
    Setting(
        "automa-civilization",
        "Automa's civilization",
        {"random": "At random", "choose": "You choose"},
        "By the rules it is drawn at random.",
        since_format=3,
    ),
    Setting(
        "shadow-empire",
        "Shadow Empire",
        {"no": "Not in play", "yes": "Races you for landmarks"},
        "A third empire that moves by itself. It takes landmarks and an achievement, and never scores.",
    ),
    Setting(
        "civilizations",
        "Civilizations",
        {"2021": "Adjusted, 2021", "printed": "As printed", "2023": "Adjusted, 2023", "revised": "Revised pack, 2024"},
        "The publisher has rebalanced the mats three times.",
    ),
    Setting(
        "civilization-choice",
        "Choice of mat",
        {"dealt": "One of two dealt", "any": "Any civilization"},
        "By the rules you keep one of two. With any, each player picks from all that are left, in turn.",
    ),
    Setting(
        "civilization-box",
        "Civilizations from",
        {
            "any": "Every box in play",
            "fantasies": "Fantasies & Futures",
            "plans": "Plans & Ploys",
            "arts": "Arts & Architecture",
        },
        "A variant of Fantasies & Futures: everyone's civilizations come from one expansion.",
        since_format=3,
    ),
    Setting(
        "choice-of-two",
        "Choice of two",
        {"no": "Neither", "card": "First tapestry card", "civilizations": "Civilizations in play", "both": "Both"},
        "Two variants of Fantasies & Futures: draw two and keep one, for your first card or a civilization in play.",
        since_format=3,
    ),
    Setting(
        "arts-track",
        "Arts track",
        {"yes": "In play", "no": "Left out"},
        "The publisher's variant keeps that expansion's civilizations and capitals. Masterpieces, inspiration and the "
        "ten cards that need the track go with it.",
    ),
    Setting(
        "marriage-of-state",
        "Marriage of State",
        _CARD,
        "A house rule leaves out this tapestry card, which copies an opponent's benefits on one track for a whole era.",
    ),
    Setting(
        "renaissance",
        "Renaissance",
        _CARD,
        "A house rule leaves out this tapestry card, which advances on every track and takes each bonus free.",
    ),
)

_EDITIONS = {
    "2021": "The original mats, with the starting bonuses and penalties of November 2021.",
    "printed": "The original mats, with no starting bonuses or penalties.",
    "2023": "The original mats, with the last list of adjustments. That list rests on one source.",
    "revised": "The 31 mats of 2024, six of them wholly new. Board Game Arena plays these.",
}


def why_idle(setting: Setting, seats: int, settings: Mapping[str, str]) -> str:
    played = billing(settings)
    if setting.key in played.settings:
        return "the scenario settles it"
    expansions = settled({"expansions": "all", **settings})["expansions"]
    needs = {
        "scenario": (seats <= 2 or settings.get("scenario", NONE) != NONE, "the scenarios are for one or two players"),
        "automa-civilization": (
            seats == 1 and played.free_automa,
            "there is no civilization of the Automa's to choose",
        ),
        **dict.fromkeys(
            ("civilization-box", "choice-of-two"),
            (
                settled({"fantasies": "no", "expansions": "all", **settings})["fantasies"] == "yes",
                "it is a variant of Fantasies & Futures",
            ),
        ),
        "automa": (seats == 1, "the Automa plays only against one player"),
        "shadow-empire": (seats == 2, "it is a choice only in a game for two"),
        "arts-track": ("arts" in EXPANSIONS[expansions], "Arts & Architecture is not in play"),
        "marriage-of-state": (seats > 1, "a solo game never has that card"),
    }
    applies, why = needs.get(setting.key, (True, ""))
    return "" if applies else why


def detail(box: Box, setting: Setting, value: str, carried: Sequence[str]) -> str:
    if setting.key == "automa":
        return f"The {box.automa.levels[int(value) - 1].name} Automa."
    if setting.key == "scenario" and value != NONE:
        return f"{texts.scenario_text(box, box.scenarios[value])} It is a reconstruction, from one second-hand source."
    if setting.key == "fantasies" and value == "yes":
        return "All but its civilizations rests on one second-hand source. With the box at hand you can correct it."
    if setting.key == "expansions" and value != "none":
        return "Most expansion figures rest on one second-hand source, and two tapestry cards are missing."
    return _EDITIONS[value] if setting.key == "civilizations" else ""
