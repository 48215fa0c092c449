"""The solo scenarios' own rules. Each is a power that the player holds."""

from rules.tapestry.play.scenarios import atlantis, kaiju
from rules.tapestry.play.script import Script

SCENARIOS: tuple[type[Script], ...] = (
    atlantis.Focus,
    atlantis.WorldWar,
    atlantis.Utopia,
    atlantis.FallOfAtlantis,
    atlantis.Foreshadow,
    kaiju.KaijuMasters,
    kaiju.Inevitable,
)
