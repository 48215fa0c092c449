"""Versus Arena and the sixteen scenarios, by the value of the `scenario` setting."""

from rules.hara.play.scenario import Scenario, register
from rules.hara.play.scenarios.arena import Arena
from rules.hara.play.scenarios.hello_darkness import HelloDarkness
from rules.hara.play.scenarios.morbid_curiosity import MorbidCuriosity
from rules.hara.play.scenarios.more_of_an_art import MoreOfAnArt
from rules.hara.play.scenarios.quenching_steel import QuenchingSteel
from rules.hara.play.scenarios.reforged import Reforged
from rules.hara.play.scenarios.rift_guardian import RiftGuardian
from rules.hara.play.scenarios.seeds_of_doubt import SeedsOfDoubt
from rules.hara.play.scenarios.something_wicked import SomethingWicked
from rules.hara.play.scenarios.sterner_stuff import SternerStuff
from rules.hara.play.scenarios.student_of_nature import StudentOfNature
from rules.hara.play.scenarios.the_cure import TheCure
from rules.hara.play.scenarios.twilight import Twilight
from rules.hara.play.scenarios.unlikely_allies import UnlikelyAllies
from rules.hara.play.scenarios.valley_of_death import ValleyOfDeath
from rules.hara.play.scenarios.whispers import Whispers
from rules.hara.play.scenarios.worth_celebrating import WorthCelebrating

_NUMBERED = (
    *(QuenchingSteel, WorthCelebrating, Reforged),
    *(UnlikelyAllies, TheCure, RiftGuardian),
    *(SomethingWicked, ValleyOfDeath, SternerStuff),
    *(MorbidCuriosity, StudentOfNature, MoreOfAnArt),
    *(Whispers, Twilight, SeedsOfDoubt, HelloDarkness),
)
SCENARIOS: dict[str, Scenario] = {"arena": Arena()} | {str(at): each() for at, each in enumerate(_NUMBERED, 1)}
register(SCENARIOS)
