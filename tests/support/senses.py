"""Playing without sound eyes, and finding what the hero is told that they could not know."""

import re

from palehorse.content import catalogue
from support.scenes import ESC, ROOM, scene

CONTENT = catalogue.load()
STATES = {
    "blind": ["blind"],
    "telepathic": ["blind", "telepathy"],
    "hallucinating": ["hallucinating"],
    "invisible": ["invisible"],
}
_CURES = {"blind": ("telepathy", "detects-monsters"), "invisible": ("see-invisible",)}
_COLOURS = "amber|black|blue|brown|golden|gray|green|orange|purple|red|silvery|white|yellow"
_SIGHTS = (
    r"(?:see|look|glow|gleam|glint|glitter|shimmer|glimpse|flash|flare|flicker|sparkle|smile"
    r"|gutter|appear|shin|shine)(?:s|es|ing)?|sight|transparent|haze|colours?|radiance|gaze"
)
_FORBIDDEN = {
    "blind": re.compile(rf"\b(?:{_COLOURS}|{_SIGHTS})\b", re.I),
    "telepathic": re.compile(rf"\b(?:{_COLOURS}|{_SIGHTS}|seems)\b", re.I),
    "hallucinating": re.compile(rf"\b(?:{_COLOURS})\b", re.I),
    "invisible": re.compile(
        rf"Your (?:hands|skin) [a-z ]*glow|You(?: are|'re) turning [a-z ]*(?:{_COLOURS})\."
        r"|You look |You (?:can )?see (?:straight through )?yourself"
    ),
}
_HARMLESS = re.compile(
    r'"[^"]*"'  # speech
    r"|(?:can't|need to|want to|without) see(?:ing)?|off-colour"
    r"|seems (?:to happen|mollified|a little less|suddenly backwards)"
    r"|looking glass|appears? from nowhere"
    r"|The Dark One +The Dark One sits down"  # the Quest's story is told to everyone
    r"|You (?:have become|turn into|are turning into) [^.!]*|no green slimes"
    r"|Status of [^:]*|Sent in some [^.]*"  # as NetHack tells even the blind
)
_NOUNS = {species.noun for species in CONTENT.species.values()}
_SPECIES = "|".join(map(re.escape, sorted(_NOUNS, key=lambda name: (-len(name), name))))
_PLAIN_THINGS = [name for name, kind in CONTENT.objects.items() if "known" in kind.tags]
_NAMES = sorted({*_PLAIN_THINGS, *_NOUNS}, key=lambda name: (-len(name), name))
_NAME = re.compile(
    rf"\b(?:(?:statue|figurine|tin) of (?:an? |the )?(?:{_SPECIES})"
    rf"|(?:{_SPECIES})(?:'s)? (?:corpse|egg)|{'|'.join(map(re.escape, _NAMES))})(?=s?\b)"
)


def impaired(state, picture=ROOM, *, traits=(), **details):
    """A scene in which nothing has ever been seen, if the hero is blind."""
    s = scene(picture, traits=[*STATES[state], *traits], **{"hp": 2000} | details)
    s.state, s.heard, s.met = state, [], set()
    if s.has("blind"):
        for item in (*s.you.pack, *s.floor):
            item.known.seen = False
    return s


def is_impaired(s):
    """Some objects put an end to it, or make up for it."""
    cured = any(map(s.has, _CURES.get(s.state, ())))
    return all(map(s.has, STATES[s.state])) and not cured


def play(s, keys):
    """Press keys, and note every message and prompt, and every species that was about."""
    for key in keys:
        s.met.update(who.form for who in s.level.monsters.values())
        if not is_impaired(s.keys(key)):
            break
        s.heard.append(s.said)
        if s.ending:
            break
        if question := s.game.question:
            s.heard.append(question.prompt)
    s.met.update(who.form for who in s.level.monsters.values())
    return s


def act(s, keys):
    return play(s, keys + ESC * 3)


def told(s):
    return " ".join(filter(None, s.heard))


def _leaks(s):
    text = _HARMLESS.sub("", told(s))
    named, text = _NAME.findall(text), _NAME.sub("thing", text)
    if s.state == "hallucinating":  # NetHack names objects truly even then
        for look in s.world.discoveries.appearances.values():
            text = re.sub(rf"\b{re.escape(look)} (?=potion|spellbook|ring|wand)", "", text)
        text = re.sub(rf"(?:(?:{_COLOURS})[a-z -]* (?:gem|stone|shield|mail|glass))", "", text)
    unsensed = [
        species.noun
        for species in map(CONTENT.species.get, sorted(s.met))
        if s.state in ("blind", "hallucinating")
        or (s.state == "telepathic" and "mindless" in species.traits)
    ]
    words = _FORBIDDEN[s.state].findall(text)
    return {*words, *(noun for noun in unsensed if noun in named)}


def assert_discreet(make, keys):
    """`make` sets a scene, in which those keys must give nothing away. Returns the scene."""
    s = act(make(), keys)
    found = _leaks(s)
    # One monster may be taken for another that is there, but not on every turn.
    for later in (100, 200, 300, 400) if s.state == "hallucinating" else ():
        if found:
            again = make()
            again.world.turn += later
            found &= _leaks(act(again, keys))
    assert not found, f"{s.state}, {keys!r}: {sorted(found)} in: {told(s)}"
    return s


def looks_of(s, name):
    """Whatever would show that the hero had seen an object of this type."""
    kind, dealt = CONTENT.objects[name], s.world.discoveries.appearances
    by_eye = kind.category in ("potion", "scroll", "spellbook", "ring", "wand", "amulet", "gem")
    look = dealt.get(name) or kind.appearance
    if not look or "known" in kind.tags or (not look.islower() and name not in dealt):
        return None
    if kind.category == "scroll":
        return re.compile("labeled|unlabeled|stamped")
    return re.compile(rf"\b{re.escape(look)} (?:{kind.category}|stone)") if by_eye else None
