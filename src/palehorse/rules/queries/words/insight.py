"""What enlightenment, a stethoscope or a wand of probing would tell."""

from typing import Final

from palehorse.content.traits import Trait
from palehorse.rules.context import Context
from palehorse.rules.queries import gear
from palehorse.rules.queries.attributes import luck, own_god
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import names
from palehorse.state.creature import Creature

_SECRETS: Final[dict[Trait, str]] = {
    "magic-resistance": "are protected from magic",
    "fire-resistance": "resist fire",
    "cold-resistance": "resist cold",
    "shock-resistance": "resist shock",
    "sleep-resistance": "resist sleep",
    "poison-resistance": "resist poison",
    "acid-resistance": "resist acid",
    "disintegration-resistance": "resist disintegration",
    "drain-resistance": "resist level drain",
    "petrification-resistance": "resist petrification",
    "sickness-resistance": "are immune to sickness",
    "death-resistance": "resist death magic",
    "psychic-resistance": "resist psychic attacks",
    "lycanthrope": "are a lycanthrope",
    "polymorphitis": "polymorph at random",
    "polymorph-control": "have polymorph control",
    "unchanging": "cannot change form",
    "pins-shapes": "are protected from shape changers",
    "phases": "can walk through walls",
    "hallucination-resistance": "resist hallucination",
    "glare-resistance": "cannot be dazzled",
    "half-spell-damage": "take half damage from spells",
    "half-physical-damage": "take half damage from blows",
    "energy-regeneration": "regain energy quickly",
    "x-ray-vision": "see through walls",
    "clairvoyant": "are clairvoyant",
    "jumps": "can jump",
    "flies": "can fly",
    "wards-curses": "are warded from curses",
    "smells-danger": "can smell a harmful meal",
    "see-invisible": "can see the invisible",
    "telepathy": "are telepathic",
    "warning": "are warned of danger",
    "searching": "search without trying",
    "infravision": "have infravision",
    "invisible": "are invisible",
    "displacement": "are displaced",
    "stealth": "are stealthy",
    "aggravation": "aggravate monsters",
    "conflict": "cause conflict",
    "teleportitis": "teleport at random",
    "teleport-control": "have teleport control",
    "levitation": "are levitating",
    "water-walking": "can walk on water",
    "breathless": "need no air",
    "regeneration": "regenerate",
    "slow-digestion": "digest slowly",
    "hunger": "hunger quickly",
    "famished": "are famished",
    "unmending": "do not heal with time",
    "lightly-laden": "carry more than your strength would allow",
    "sleepy": "fall asleep without warning",
    "fumbling": "fumble",
    "protection": "have magical protection",
    "fast": "are fast",
    "very-fast": "are very fast",
    "reflection": "have reflection",
    "free-action": "have free action",
    "sustain-ability": "keep your attributes",
    "dreaded": "are trusted by few, and overcharged in shops",
    "disfavoured": "are out of favour with your god",
    "life-saving": "will have your life saved",
}
_STATES: Final[tuple[Trait, ...]] = (
    *(
        "confused",
        "stunned",
        "blind",
        "asleep",
        "paralysed",
        "fleeing",
        "slow",
        "fast",
        "invisible",
        "cancelled",
    ),
)
_CANCELLATION: Final = {1: "warded", 2: "guarded", 3: "protected"}
_STANDING: Final = ((20, "pious"), (14, "devout"), (9, "fervent"), (4, "strident"), (1, "halting"))


def hidden_attributes(t: Context) -> tuple[str, ...]:
    hero = t.hero
    standing = next((word for least, word in _STANDING if hero.faith.record >= least), "nominal")
    lines = [f"Your faith is {standing}." if hero.faith.record >= 0 else "You have sinned."]
    lines += [f"You {text}." for trait, text in _SECRETS.items() if has(t, t.you, trait)]
    if shadow := t.level.shadow:
        lines.append(f"You are under {t.catalogue.omens[shadow.omen].title}.")
    feats = [t.catalogue.feats[name] for name in t.world.feats if name in t.catalogue.feats]
    lines += [feat.insight for feat in feats if feat.insight]
    if mc := gear.magic_cancellation(t, t.you):
        lines.append(f"You are {_CANCELLATION[mc]}: magic cancellation {mc}.")
    if fortune := luck(t):
        degree = "extremely " if abs(fortune) >= 10 else "very " if abs(fortune) >= 5 else ""
        lines.append(f"You are {degree}{'lucky' if fortune > 0 else 'unlucky'}.")
    if hero.faith.anger:
        lines.append(f"{own_god(t)} is angry with you.")
    welcome = all(is_safe(t) for is_safe in t.reactions.may_pray)
    lines.append(f"You {'can' if welcome else 'cannot'} safely pray.")
    return tuple(lines)


def vital_signs(t: Context, who: Creature) -> str:
    name = t.hero.name if who is t.you else who.name or names.true_name(t, who)
    if who is not t.you and has(t, t.you, "hallucinating"):
        name = names.species_with_article(names.called(t, who))
    states = [trait for trait in _STATES if has(t, who, trait)]
    notes = "".join(
        f", {word}" for word in [who.attitude, *states] if word not in ("hero", "hostile")
    )
    figures = f"Level {who.level}  HP {who.hp}({who.max_hp})  AC {gear.armor_class(t, who)}"
    return f"Status of {name}: {figures}{notes}."
