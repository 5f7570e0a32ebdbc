"""The leader's call and test, the nemesis, and the prize."""

from palehorse.content.schema.quests import Occasion, Quest
from palehorse.content.terrain import Terrain
from palehorse.rules.context import Cause, Context, LevelChange, Refused
from palehorse.rules.core import attitudes, items, knowledge, training
from palehorse.rules.queries import objects
from palehorse.rules.queries.attributes import role
from palehorse.rules.queries.places import depths, ground
from palehorse.rules.queries.places.senses import perceives, sees_hero
from palehorse.rules.queries.traits import has, is_helpless
from palehorse.rules.queries.words.messages import tell, tell_seen
from palehorse.rules.quest.speeches import paragraphs, recite, recite_once, record_needed
from palehorse.state.creature import Creature
from palehorse.state.geometry import adjacent
from palehorse.state.item import Item
from palehorse.state.place import Place


def on_arrival(t: Context) -> None:
    quest = role(t).quest
    if quest is None:
        return
    t.world.quest.faced = False
    if t.level.place.branch == quest.branch:
        _come_back(t, quest)
    elif t.world.plan[quest.branch].entered_from == t.level.place:
        _pass_the_portal(t, quest)


def _pass_the_portal(t: Context, quest: Quest) -> None:
    """The leader calls from the level of the portal, until the hero has been through it."""
    home = Place(quest.branch, 1)
    if t.world.quest.sealed:
        for spot in [spot for spot, trap in t.level.traps.items() if trap.leads_to == home]:
            del t.level.traps[spot]
            t.alert("The portal closes behind you, for good.")
    elif home.key not in t.world.dormant:
        recite(t, quest, "reminder" if "call" in t.world.quest.told else "call")


def _stage(t: Context, quest: Quest) -> tuple[Occasion, Occasion] | None:
    """What is said on this level the first time, and later."""
    floor = t.level.place.floor
    if floor == 1:
        return "home", "home-again"
    if floor == depths.floors_in(t, quest.branch):
        return "lair", "lair-again"
    return ("middle", "middle-again") if floor == quest.middle else None


def _come_back(t: Context, quest: Quest) -> None:
    """Only on the way in, and while there is still something to be done."""
    stage, progress = _stage(t, quest), t.world.quest
    climbing = t.level.terrain[t.you.spot] == Terrain.DOWN_STAIRS
    over = progress.done or "victory" in progress.told or _prize(t) is not None
    if stage and stage[0] in progress.told and not (climbing or over or has(t, t.you, "blind")):
        recite(t, quest, stage[1])


def _leads(t: Context, quest: Quest, who: Creature) -> bool:
    return who.form == quest.leader and t.level.place == Place(quest.branch, 1)


def is_leader(t: Context, who: Creature) -> bool:
    """And one who will give the hero a hearing."""
    quest = role(t).quest
    return quest is not None and _leads(t, quest, who) and who.attitude != "hostile"


def _part_of(t: Context, quest: Quest, who: Creature) -> Occasion | None:
    if who.form == quest.nemesis and who.attitude == "hostile":
        return "taunt"
    if who.form == quest.guardian and who.attitude != "hostile":
        told = t.world.quest.told
        return "guardian-after" if "prize" in told or t.world.quest.done else "guardian"
    return None


def has_a_part(t: Context, who: Creature) -> bool:
    """The hero's quest has lines for it."""
    quest = role(t).quest
    return quest is not None and (is_leader(t, who) or _part_of(t, quest, who) in quest.lines)


def talk(t: Context, who: Creature) -> None:
    """The hero chats with one who has a part."""
    quest = role(t).quest
    assert quest is not None
    if occasion := _part_of(t, quest, who):
        recite(t, quest, occasion)
    else:
        audience(t)


def audience(t: Context) -> None:
    quest, progress = role(t).quest, t.world.quest
    assert quest is not None
    if progress.done:
        has_amulet = "amulet" in quest.lines and objects.has_amulet(t, t.you)
        recite(t, quest, "amulet" if has_amulet else "afterwards")
    elif prize := _prize(t):
        _thank(t, quest, prize)
    elif progress.permitted:
        recite(t, quest, "encourage")
    else:
        recite(t, quest, "greeting-again" if "greeting" in progress.told else "greeting")
        _examine(t, quest)


def _thank(t: Context, quest: Quest, prize: Item) -> None:
    t.world.quest.done = t.world.quest.permitted = True
    recite(t, quest, "thanks")
    knowledge.identify(t, prize)
    if not any(t.kind(item).use == "opening-bell" for item in objects.nested(t.you.pack)):
        recite(t, quest, "no-bell")


def _examine(t: Context, quest: Quest) -> None:
    progress, failing = t.world.quest, _failing(t, quest)
    recite(t, quest, failing or "assign")
    if failing is None:
        progress.permitted = True
        training.exercise(t, "wis")
        return
    progress.refusals += 1 if failing == "impure" else 0
    worn_out = progress.refusals > quest.patience and not quest.forgiving
    if worn_out:
        recite(t, quest, "banished")
    _expel(t, quest, for_good=worn_out or (failing == "apostate" and not quest.forgiving))


def _failing(t: Context, quest: Quest) -> Occasion | None:
    hero, needed = t.hero, record_needed(t, quest)
    converted = hero.alignment != hero.first_alignment
    if converted and (quest.forgiving or t.you.level >= quest.level):
        return "apostate" if quest.forgiving or hero.faith.born_to else "impure"
    if t.you.level < quest.level:
        return "too-green"
    if (
        hero.faith.record < needed
        and t.world.mode == "debug"
        and t.confirm("Adjust your standing?")
    ):
        hero.faith.record = needed
    return "impure" if hero.faith.record < needed else None


def _expel(t: Context, quest: Quest, for_good: bool) -> None:
    t.world.quest.sealed |= for_good
    recite(t, quest, "dismissal")
    t.level_change = LevelChange(t.world.plan[quest.branch].entered_from or t.level.place, "portal")


def _is_prize(t: Context, item: Item) -> bool:
    return objects.coveted_as(t, item) == "covets-quest-artifact"


def _prize(t: Context) -> Item | None:
    return next((item for item in t.you.pack if _is_prize(t, item)), None)


def catches(t: Context, who: Creature, item: Item) -> bool:
    """The hero has thrown a loose object at it. The leader takes the prize out of the air."""
    quest = role(t).quest
    if quest is None or not has(t, who, "quest-leader") or not _is_prize(t, item):
        return False
    tell(t, "{A} catches {it}.", who, t.you, it=item)
    if who.attitude == "hostile" or who.form != quest.leader:
        items.give(t, who, item)
        return True
    if t.world.quest.done:
        recite(t, quest, "returned")
    else:
        _thank(t, quest, item)
    way = "hands" if adjacent(who.spot, t.you.spot) else "tosses"
    tell(t, "{A} {way} it back to you.", who, t.you, way=way)
    items.give(t, t.you, item)
    return True


def avenge(t: Context, victim: Creature) -> None:
    """The hero has attacked it. If it is their leader, the guardians turn on them."""
    quest = role(t).quest
    if quest is None or victim.form != quest.leader or quest.forgiving:
        return
    for who in list(t.level.monsters.values()):
        if who.form == quest.guardian and who.attitude == "peaceful":
            attitudes.rouse(t, who)
            who.attitude = "hostile"
            tell_seen(t, "{A} gets angry!", who)


def refuse_descent(t: Context, place: Place) -> None:
    if (quest := role(t).quest) and depths.is_barred(t, place):
        raise Refused(" ".join(paragraphs(t, quest, "barred")))


def watch(t: Context) -> None:
    """After each action on the quest's own levels."""
    quest = role(t).quest
    if quest is None or t.level.place.branch != quest.branch:
        return
    if (stage := _stage(t, quest)) and not has(t, t.you, "blind"):
        recite_once(t, quest, stage[0])
    if _prize(t):
        recite_once(t, quest, "prize")
    if t.level.place.floor == 1 and not t.world.quest.permitted:
        t.world.quest.leaderless = all(who.form != quest.leader for who in ground.everyone(t))
    for who in t.level.monsters.values():
        if who.form == quest.nemesis and not is_helpless(t, who):
            _face(t, quest, who)


def _face(t: Context, quest: Quest, nemesis: Creature) -> None:
    progress, near = t.world.quest, adjacent(nemesis.spot, t.you.spot)
    if not (near or (perceives(t, nemesis) and sees_hero(t, nemesis))):
        return
    if "nemesis" not in progress.told:
        recite(t, quest, "nemesis")
    elif "nemesis-robbed" not in progress.told and _prize(t):
        recite(t, quest, "nemesis-robbed")
    elif not progress.faced:
        recite(t, quest, "nemesis-again")
    elif near and t.world.turn >= progress.next_taunt and not has(t, t.you, "deaf"):
        recite(t, quest, "taunt")
    else:
        return
    progress.faced, progress.next_taunt = True, t.world.turn + t.dice.between(3, 8)


def casts_out(t: Context, who: Creature) -> bool:
    """An angered leader who has the hero within reach banishes them, as its action."""
    quest = role(t).quest
    if quest is None or quest.forgiving or who.attitude != "hostile" or not _leads(t, quest, who):
        return False
    if not adjacent(who.spot, t.you.spot) or t.level_change:
        return False
    recite(t, quest, "angered" if "angered" in quest.lines else "banished")
    _expel(t, quest, for_good=True)
    return True


def mourn_nemesis(t: Context, victim: Creature, cause: Cause) -> None:
    if (quest := role(t).quest) and victim.form == quest.nemesis:
        recite_once(t, quest, "victory")
