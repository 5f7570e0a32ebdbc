"""The context that every rule is handed."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple, TypeVar

from palehorse.content.catalogue import Catalogue
from palehorse.content.schema.artifacts import Artifact
from palehorse.content.schema.materials import Material
from palehorse.content.schema.objects import ObjectType
from palehorse.content.schema.species import Species
from palehorse.dice import Dice
from palehorse.rules.events import Event, Message
from palehorse.rules.questions import FIXTURE, Answer, Question, Topic, YesNo
from palehorse.state.creature import Creature
from palehorse.state.geometry import Spot
from palehorse.state.item import Item
from palehorse.state.place import Place
from palehorse.state.world import World

T = TypeVar("T")

Manner = Literal["walk", "careful", "jump", "plunge"]
"""How a creature came to a square: "careful" picks nothing up, "plunge" cannot dodge a trap."""
Fate = Literal["hit", "missed", "reached", "reflected", "absorbed", "immune", "saved", "fizzled"]
"""What came of an attack. A beam that has "reached" somebody may yet miss them."""
ClaimBones = Callable[[str], bytes | None]
"""What an earlier game left under a level's name. Asked again, it must give the same answer."""


class Refused(Exception):
    """Ends a command without taking time. Its text, if any, tells the player why."""


class Blocked(Refused):
    """The hero has walked into a wall that they knew of, and this rule has changed nothing."""


class Unanswered(Exception):
    """Abandons the run, to be repeated with one more answer. Only the engine catches it."""

    def __init__(self, question: Question[object]) -> None:
        self.question = question


class GameOver(Exception):
    """Raised once `world.ending` is set, so that no rule runs on past the end."""


class Impact(NamedTuple):
    """What a creature is hit by."""

    words: frozenset[str]
    """Those of `schema/impacts.py` that fit it."""
    item: Item | None
    material: str
    """Empty for flesh and for magic."""


class Cause(NamedTuple):
    text: str
    """As a tombstone would put it: "killed by a newt"."""
    by: Creature | None = None
    remains: bool = True
    petrifies: bool = False
    told: str = ""
    """How a monster's death is told, in place of the usual sentence."""
    swallowed: bool = False
    """It died inside its killer."""
    impact: Impact | None = None
    shown: bool = False
    """The hero has just been told of a monster's end, so no sentence need follow."""


class LevelChange(NamedTuple):
    to: Place
    by: Literal["stairs", "portal", "fall", "teleport", "phasing"]
    beside: str = ""
    """A themed room to arrive at the door of."""


class Reactions(NamedTuple):
    """How the core sets off the rules that sit above it, each in order."""

    hero_arrived: tuple[Callable[["Context", Creature, Manner], None], ...]
    monster_arrived: tuple[Callable[["Context", Creature, Manner], None], ...]
    landed: tuple[Callable[["Context", Item, Spot], bool], ...]
    """Each says whether the object is gone."""
    killed: tuple[Callable[["Context", Creature, Cause], None], ...]
    provoked: tuple[Callable[["Context", Creature], None], ...]
    """The hero has attacked this monster."""
    reshaped: tuple[Callable[["Context", Creature], None], ...]
    """It has just taken another form."""
    inhaled: tuple[Callable[["Context", Item], object], ...]
    """A potion has broken or boiled under the hero's nose."""
    swallowed: tuple[Callable[["Context", Creature, Item], bool], ...]
    """The hero has let go of an object inside this monster. Each says whether it is gone."""
    caught: tuple[Callable[["Context", Creature, Item], bool], ...] = ()
    """What the hero threw has reached this monster. Each says whether it was caught."""
    felled: tuple[Callable[["Context", Creature, Cause], None], ...] = ()
    """Its hit points have run out. If it has some again afterwards, it lives."""
    may_pray: tuple[Callable[["Context"], bool], ...] = ()
    """Each says whether a prayer would be safe now, and changes nothing."""


class Context:
    rehearsal = False
    """The calculator is trying a rule out, so nothing is told and nothing is learned by doing."""
    claim_bones: ClaimBones | None = None

    def __init__(
        self,
        world: World,
        catalogue: Catalogue,
        reactions: Callable[[], Reactions],
        dice: Dice,
        answers: list[Answer] | None = None,
    ) -> None:
        self.world = world
        self.you = world.you
        self.hero = world.hero
        self.level = world.level
        self.catalogue = catalogue
        self.staples = catalogue.staples
        self.get_reactions = reactions
        self.dice = dice
        self.answers = answers if answers is not None else []
        self.asked = 0
        self.events: list[Event] = []
        self.level_change: LevelChange | None = None
        """A change of level, which the engine performs between actions."""
        self.disturbed = False
        """Something happened that should stop whatever the hero is busy with."""
        self.idle = False
        """The command has left the world exactly as it was."""
        self.walked = False
        self.rested = False
        """Hit points or energy have just come back to full."""
        self.sells: bool | None = None
        """The hero's answer to every further offer during this command."""
        self.chain = 0
        """How many arrivals are under way, one having caused the next."""
        self.triggering = 0
        """How many triggers are under way, likewise."""

    @property
    def reactions(self) -> Reactions:
        return self.get_reactions()

    def species(self, who: Creature) -> Species:
        return self.catalogue.forms[who.form]

    def kind(self, item: Item) -> ObjectType:
        return self.catalogue.objects[item.kind]

    def material(self, item: Item) -> Material:
        return self.catalogue.materials[item.material]

    def artifact(self, item: Item | None) -> Artifact | None:
        return self.catalogue.artifacts[item.artifact] if item and item.artifact else None

    def say(self, text: str) -> None:
        self.events.append(Message(text))

    def alert(self, text: str) -> None:
        self.disturbed = True
        self.say(text)

    def disturb(self, who: Creature | None) -> None:
        """Something has happened to it. Only the hero has an occupation to break off."""
        self.disturbed |= who is self.you

    def witness(self, fate: Fate, who: Creature) -> None:
        """For the calculator, which cannot tell a miss from a harmless hit by the state alone."""

    def is_answered(self) -> bool:
        """Whether a struck body's triggers count. They do not, for the odds of one attack."""
        return True

    def volley(self, count: int) -> Iterable[int]:
        """Numbers the parts of one attack, which the calculator works out one at a time.

        All after the first must be alike.
        """
        return range(count)

    def duration(self, count: int, sides: int) -> int:
        """Turns that a state lasts, which do not matter to the odds of a single attack."""
        return self.dice.roll(count, sides)

    def ask(self, question: Question[T]) -> T | None:
        if self.asked < len(self.answers):
            answer = self.answers[self.asked]
            if answer is None or question.accepts(answer):
                self.asked += 1
                return question.value(answer)
            del self.answers[self.asked :]
        raise Unanswered(question)  # type: ignore[arg-type]

    def need(self, question: Question[T]) -> T:
        """Ask, with Escape cancelling the command. Use it only before anything is spent."""
        answer = self.ask(question)
        if answer is None:
            raise Refused("Never mind.")
        return answer

    def confirm(self, prompt: str, topic: Topic | None = None) -> bool:
        return self.ask(YesNo(prompt, topic=topic)) == "y"

    def offer_fixture(self, prompt: str, topic: Topic | None = None) -> bool:
        """Ask whether the fountain, sink or pool underfoot is what is meant."""
        return self.ask(YesNo(prompt, topic=topic, offers=FIXTURE)) == "y"

    def offer_lying(self, prompt: str, item: Item, topic: Topic | None = None) -> bool:
        return self.offer(prompt, topic, self.level.piles[self.you.spot].index(item))

    def offer(self, prompt: str, topic: Topic | None = None, which: int | None = None) -> bool:
        """Ask yes or no about one of several candidates; `q` cancels the command."""
        answer = self.ask(YesNo(prompt, "ynq", topic=topic, offers=which))
        if answer in ("q", None):
            raise Refused("Never mind.")
        return answer == "y"
