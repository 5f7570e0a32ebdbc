"""Gaining and losing traits, and what the hero feels when that happens."""

from typing import Final

from palehorse.content.groups import HELPLESS
from palehorse.content.traits import IMPLIES, Trait
from palehorse.rules.context import Context
from palehorse.rules.core import movement
from palehorse.rules.queries import gear
from palehorse.rules.queries.traits import has, is_sightless, traits_of
from palehorse.rules.queries.words.messages import feel
from palehorse.state.creature import Creature

# What the hero feels as each trait comes and goes. Any other trait gives no sign.
_FELT: Final[dict[Trait, tuple[str, str]]] = {
    "blind": ("Everything goes dark.", "You can see again."),
    "deaf": ("You can't hear a thing.", "You can hear again."),
    "confused": ("Your thoughts slide about.", "You feel less confused now."),
    "stunned": ("You reel.", "You feel steadier now."),
    "hallucinating": ("Oh, the colours!", "Everything looks dull again."),
    "asleep": ("You fall asleep.", "You wake up."),
    "paralysed": ("You can't move!", "You can move again."),
    "fainted": ("", "You regain consciousness."),
    "ill": ("You feel deathly sick.", "The illness passes."),
    "food-poisoned": ("You feel deathly sick.", "Your stomach settles."),
    "strangled": ("It constricts your throat!", "You can breathe again."),
    "stoning": ("You are slowing down.", "You feel limber."),
    "sliming": ("You don't feel very well.", "The slime is gone."),
    "gilded": ("You can't resist pretending to be a pile of gold.", "You tire of being gold."),
    "slow": ("Your limbs drag.", "Your limbs move freely again."),
    "rooted": ("", "The roots let go."),
    "rimed": ("Rime creeps over your gear. Metal so cold could shatter!", "The rime melts."),
    "nauseous": ("You feel queasy.", ""),
    "slippery": ("Your fingers are slippery.", "Your fingers have dried."),
    "wounded-legs": ("", "Your legs feel better."),
    "very-fast": ("You are suddenly moving much faster.", "You feel yourself slowing down a bit."),
    "fast": ("You feel quicker.", "You feel slower."),
    "levitation": ("You float up off the floor.", "You float gently down."),
    "invisible": ("You can't see yourself.", "You are visible again."),
    "stealth": ("Your steps make no sound.", "Your steps are loud again."),
    "displacement": ("Your outline slips a little to one side.", "Your outline comes back."),
}
_NEED_EYES: Final[tuple[Trait, ...]] = ("invisible", "displacement")
_BEGUN_AFRESH: Final[tuple[Trait, ...]] = ("wounded-legs", "nauseous")
"""A second dose replaces the time that was left, be it longer or shorter."""


def give(t: Context, who: Creature, trait: Trait, turns: int | None = None) -> bool:
    """Add to a trait's time, or grant it for good. Returns whether the hero felt it arrive."""
    before = traits_of(t, who)
    if turns is None:
        if trait not in who.intrinsics:
            who.intrinsics.append(trait)
        else:
            _count_twice(t, who, trait)
    elif turns > 0:
        # Being knocked out twice does not add up.
        left = 0 if trait in _BEGUN_AFRESH else who.timed.get(trait, 0)
        who.timed[trait] = max(left, turns) if trait in HELPLESS.traits else left + turns
    who.stats = None
    return notice_change(t, who, before)


def _count_twice(t: Context, who: Creature, trait: Trait) -> None:
    """So that losing a level takes away only what that level alone had given."""
    if who is t.you and trait not in t.hero.progress.twice_had:
        t.hero.progress.twice_had.append(trait)


def _count_none(t: Context, who: Creature, trait: Trait) -> None:
    if who is t.you and trait in t.hero.progress.twice_had:
        t.hero.progress.twice_had.remove(trait)


def end(t: Context, who: Creature, *traits: Trait) -> bool:
    """End passing traits. A monster's open-ended states, such as sleep, end too."""
    traits += tuple(cause for cause, implied in IMPLIES if implied in traits)
    lasting = _open_ended(t, who)
    if not any(trait in who.timed or trait in lasting for trait in traits):
        return False
    before = traits_of(t, who)
    for trait in traits:
        who.timed.pop(trait, None)
        if trait in lasting:
            lasting.remove(trait)
    who.stats = None
    return notice_change(t, who, before)


def revoke(t: Context, who: Creature, trait: Trait) -> bool:
    """Take away a trait that was gained for good."""
    before = traits_of(t, who)
    if trait in who.intrinsics:
        who.intrinsics.remove(trait)
        _count_none(t, who, trait)
    who.stats = None
    return notice_change(t, who, before)


def _open_ended(t: Context, who: Creature) -> list[Trait]:
    """A monster's states may have no timer. Whatever the hero has without one is for good."""
    return [] if who is t.you else who.intrinsics


def notice_change(t: Context, who: Creature, before: frozenset[Trait]) -> bool:
    """Returns whether the hero felt it. A monster finds its footing when it next moves."""
    now = traits_of(t, who)
    if who is not t.you or now == before:
        return False
    felt = _feel_change(t, before, now)
    _find_footing(t, who, before, now)
    return felt


def _feel_change(t: Context, before: frozenset[Trait], now: frozenset[Trait]) -> bool:
    felt = False
    for trait, (onset, ending) in _FELT.items():
        if (trait in now) != (trait in before) and not (trait in _NEED_EYES and "blind" in now):
            text = onset if trait in now else ending
            if trait == "blind" and trait in now and "light-blind" in now:
                text = "The light is blinding."
            if trait == "invisible" and trait in now and "see-invisible" in now:
                text = "You can see straight through yourself."
            if trait == "hallucinating" and "blind" in now:
                text = "Oh, the textures!" if trait in now else "Everything feels dull again."
            if text and not (trait == "deaf" and "fainted" in now):
                t.alert(text)
                felt = True
    return felt


def _find_footing(
    t: Context, who: Creature, before: frozenset[Trait], now: frozenset[Trait]
) -> None:
    if "levitation" in now and "levitation" not in before:
        who.trapped = 0
    elif "levitation" in before and "levitation" not in now and not who.dead:
        end(t, who, "lands-at-will")
        movement.settle(t, who)
    elif "water-walking" in before and "water-walking" not in now:
        movement.settle(t, who, "careful")


def faint(t: Context, turns: int) -> None:
    # The deafness is timed first, so that it lifts unremarked before the hero comes round.
    t.you.timed["deaf"] = t.you.timed.get("deaf", 0) + turns
    give(t, t.you, "fainted", turns)


def put_to_sleep(t: Context, who: Creature, turns: int) -> bool:
    if has(t, who, "sleep-resistance"):
        return False
    # Magical sleep is too deep for a blow to break, which for a monster is paralysis.
    give(t, who, "asleep" if who is t.you else "paralysed", turns)
    return True


def wound_legs(t: Context, who: Creature, least: int, most: int) -> bool:
    """Returns whether it did: a monster never limps."""
    if who is t.you:
        give(t, who, "wounded-legs", t.dice.between(least, most))
    return who is t.you


def paralyse(t: Context, who: Creature, turns: int) -> bool:
    if has(t, who, "free-action"):
        feel(t, who, "You stiffen for a moment.")
        return False
    give(t, who, "paralysed", turns)
    return True


def sicken(t: Context, trait: Trait, turns: int, doom: str) -> None:
    """Start a fatal illness in the hero, or hasten one that is running."""
    if has(t, t.you, "sickness-resistance"):
        t.say("You feel off-colour for a moment.")
        return
    ward = sum(t.material(piece).wards_illness for piece in gear.worn_armor(t.you))
    if ward and t.dice.chance(ward, 100):
        t.say("You feel off-colour, but your armor will not have it.")
        return
    t.hero.ailments.dooms[trait] = doom
    if trait in t.you.timed:
        t.you.timed[trait] = t.you.timed[trait] // 3 + 1
        t.alert("You feel much worse.")
    else:
        give(t, t.you, trait, turns)


def dazzle(t: Context, who: Creature, turns: int | None) -> bool:
    """Blind with a flash of light. Returns whether it worked."""
    if is_sightless(t, who) or has(t, who, "glare-resistance"):
        return False
    give(t, who, "blind", turns)
    return True


def lapse(who: Creature, trait: Trait) -> None:
    """End a passing trait with no sign, for a rule that has its own to give."""
    del who.timed[trait]
    who.stats = None


def let_time_pass(who: Creature, turns: int) -> None:
    """For a monster on a level that the hero has been away from."""
    who.timed = {trait: left - turns for trait, left in who.timed.items() if left > turns}
    who.cooldowns = {name: left - turns for name, left in who.cooldowns.items() if left > turns}
    who.stats = None


def start_afresh(who: Creature, *traits: Trait) -> None:
    """In place of the moods and gifts that a monster was born with."""
    who.intrinsics, who.stats = list(traits), None


def forget_stats(who: Creature) -> None:
    """After a change to its stat block that came through no other door."""
    who.stats = None


def tire(who: Creature, ability: str, turns: int) -> None:
    """Add to the wait before it can use an ability again."""
    who.cooldowns[ability] = who.cooldowns.get(ability, 0) + turns


def exhaust(who: Creature, turns: int) -> None:
    """What a drain of energy does to a monster."""
    for ability in ("breath", "cast"):
        tire(who, ability, turns)
