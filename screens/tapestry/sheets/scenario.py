"""A scenario's briefing, and how it stands."""

from rich.text import Text
from textual.strip import Strip

from rules.tapestry.box import scenarios
from rules.tapestry.words import campaign
from screens.tapestry.sheets import drawn
from screens.tapestry.sheets.styles import Sheet
from screens.tapestry.style import TapestryScene
from screens.widgets.text import wrap


class Briefing(Sheet):
    TITLE = "Scenario"
    KEY = "j"
    LIGHTS = False

    def applies(self, scene: TapestryScene) -> bool:
        return scene.view.settings["scenario"] != scenarios.NONE

    def heading(self, scene: TapestryScene) -> str:
        return campaign.title(scene.view)

    def draw(self, scene: TapestryScene, width: int, height: int) -> list[Text | Strip]:
        if not self.applies(scene):
            return []
        from screens.tapestry import story

        standing = " ".join(campaign.scenario_lines(scene.view))
        return [*drawn.lines(story.briefing(scene.view, width), scene), *wrap(scene.tint(standing, "bold"), width)]
