"""Versus Arena and the sixteen scenarios, by the value of the `scenario` setting."""

from rules.hara.scenario import Scenario
from rules.hara.scenarios.arena import Arena
from rules.hara.scenarios.hello_darkness import HelloDarkness
from rules.hara.scenarios.morbid_curiosity import MorbidCuriosity
from rules.hara.scenarios.more_of_an_art import MoreOfAnArt
from rules.hara.scenarios.quenching_steel import QuenchingSteel
from rules.hara.scenarios.reforged import Reforged
from rules.hara.scenarios.rift_guardian import RiftGuardian
from rules.hara.scenarios.seeds_of_doubt import SeedsOfDoubt
from rules.hara.scenarios.something_wicked import SomethingWicked
from rules.hara.scenarios.sterner_stuff import SternerStuff
from rules.hara.scenarios.student_of_nature import StudentOfNature
from rules.hara.scenarios.the_cure import TheCure
from rules.hara.scenarios.twilight import Twilight
from rules.hara.scenarios.unlikely_allies import UnlikelyAllies
from rules.hara.scenarios.valley_of_death import ValleyOfDeath
from rules.hara.scenarios.whispers import Whispers
from rules.hara.scenarios.worth_celebrating import WorthCelebrating

_NUMBERED = (
    *(QuenchingSteel, WorthCelebrating, Reforged),
    *(UnlikelyAllies, TheCure, RiftGuardian),
    *(SomethingWicked, ValleyOfDeath, SternerStuff),
    *(MorbidCuriosity, StudentOfNature, MoreOfAnArt),
    *(Whispers, Twilight, SeedsOfDoubt, HelloDarkness),
)
SCENARIOS: dict[str, Scenario] = {"arena": Arena()} | {str(at): each() for at, each in enumerate(_NUMBERED, 1)}
