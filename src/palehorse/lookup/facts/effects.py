"""An effect in plain English, by walking its steps."""

from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from palehorse.content.schema import effects as kinds
from palehorse.content.schema.effects import AnyStep, Effect, chain
from palehorse.content.traits import RESISTED_BY
from palehorse.lookup.facts import words
from palehorse.lookup.facts.scene import TARGET, YOU, Party, Scene, crowd
from palehorse.lookup.facts.steps import WORDINGS

_KEPT_OFF_BY = {"asleep": "sleep-resistance", "paralysed": "free-action"}
_SIDES = {"ally": "every ally", "foe": "every foe"}


class Proviso(NamedTuple):
    """What is left of a step's conditions, in words."""

    only: str = ""
    unless: str = ""
    odds: tuple[int, int] | None = None

    @property
    def text(self) -> str:
        parts = [
            f"if {self.only}" * bool(self.only),
            words.times(*self.odds) if self.odds else "",
            f"unless {self.unless}" * bool(self.unless),
        ]
        return ", ".join(filter(None, parts))


class _Part(NamedTuple):
    proviso: Proviso
    then: list[str]
    otherwise: list[str]


def told(s: Scene, effect: Effect) -> list[str]:
    """Sentences that open with a verb, and lack their last full stop."""
    parts = [_part(s, each) for each in chain(effect)]
    parts = [each for each in parts if each.then or each.otherwise]
    said: list[str] = []
    # Steps in a row that hang on the same conditions share one mention of them.
    for _, run in groupby(parts, lambda each: id(each) if _stands_alone(each) else each.proviso):
        first, *rest = run
        said += _qualified(first._replace(then=first.then + [x for p in rest for x in p.then]))
    return list(dict.fromkeys(said))


def text(s: Scene, effect: Effect) -> str:
    return finished(s, told(s, effect))


def finished(s: Scene, sentences: list[str]) -> str:
    return _once(words.prose(sentences), TARGET)


def provided(s: Scene, only: tuple[str, ...], unless: tuple[str, ...]) -> Proviso | None:
    """None if the scene rules it out."""
    if any(s.settles(word) is False for word in only) or any(map(s.settles, unless)):
        return None
    return Proviso(
        s.clauses([word for word in only if s.settles(word) is None], "and"),
        s.clauses([word for word in unless if s.settles(word) is None], "or"),
    )


def joined(sentences: list[str]) -> str:
    """As one, to follow "it"."""
    first, *rest = [words.lower(each).removeprefix("it ") for each in sentences]
    if len(rest) > 1 or any(". " in each or ", " in each for each in sentences[:-1]):
        return "; it ".join([first, *rest]) if len(rest) < 2 else "; ".join([first, *rest])
    return ", and ".join([first, *rest])


def _stands_alone(part: _Part) -> bool:
    return bool(part.otherwise or part.proviso.odds)


def _once(said: str, who: Party) -> str:
    """A long name for somebody gives way to a pronoun."""
    before, found, after = said.partition(who.whom)
    own = "its" if who.again == "it" else "their"
    return before + found + after.replace(who.whose, own).replace(who.whom, who.again)


def _part(s: Scene, part: str | AnyStep) -> _Part:
    if isinstance(part, str):
        named = s.content.effects.get(part)
        return _Part(Proviso(), _rule(s, part) if named is None else told(s, named), [])
    inner = s.on(_subject(s, part))
    proviso = _proviso(inner, part)
    if proviso is None:
        return _Part(Proviso(), told(inner, part.otherwise), [])
    then = _body(inner, part)
    if part.on in ("near", "in-view") and then:
        then = _once("\n".join(then), inner.target).split("\n")
    return _Part(proviso, then, told(inner, part.otherwise) if proviso.text else [])


def _rule(s: Scene, name: str) -> list[str]:
    said: list[str] = []
    for case, gloss in words.glossary().rules[name].items():
        if all(word == "any" or s.settles(word) for word in case.split()):
            text = s.say(gloss.lstrip("+").rstrip("."))
            said = [*said, text] if gloss.startswith("+") else [text] * bool(text)
    return said


def _subject(s: Scene, step: kinds.Step) -> Party:
    if step.on in ("near", "in-view"):
        side = next((word for word in map(str, step.only) if word in _SIDES), "")
        squares = "beside it" if step.within == 1 else f"within {words.number(step.within)} squares"
        where = "in view" if step.on == "in-view" else squares
        others = "every monster" if s.target is YOU else "everyone else"
        known = {side: True} | ({"monster": True, "hero": False} if s.target is YOU else {})
        return crowd(f"{_SIDES.get(side, others)} {where}", **known)
    return {"target": s.target, "source": s.source, "hero": YOU}[step.on]


def _proviso(s: Scene, step: AnyStep) -> Proviso | None:
    only, unless = [str(word) for word in step.only], [str(word) for word in step.unless]
    if isinstance(step, kinds.Grant) and not step.irresistible and step.trait in _KEPT_OFF_BY:
        unless.insert(0, _KEPT_OFF_BY[step.trait])
    if isinstance(step, kinds.Damage) and step.element:
        unless = [word for word in unless if word != str(RESISTED_BY[step.element])]
    found = provided(s, tuple(only), tuple(unless))
    if found is None:
        return None
    more = {
        s.say("{b} {b:wield} ") + words.sorts(step.wielding): step.wielding,
        s.say("{b} {b:wear} ") + words.sorts(step.wearing): step.wearing,
        f"you have {_deed(s, step.since)}": step.since,
        f"you have not {_deed(s, step.until)}": step.until,
    }
    needs = words.series([found.only, *(clause for clause, given in more.items() if given)])
    return found._replace(only=needs, odds=step.odds)


def _deed(s: Scene, feat: str) -> str:
    if feat in s.content.species:
        return f"killed {words.one(s.content, feat)}"
    return feat


def _body(s: Scene, step: AnyStep) -> list[str]:
    """What the step does, and what that leads on to."""
    own = [text] if (text := WORDINGS[type(step)](s, step)) else []
    if isinstance(step, kinds.Do | kinds.OnGear):
        return own + told(s, step.effect)
    if isinstance(step, kinds.Beam):
        struck = TARGET if s.target is s.source is YOU else s.target
        return told(s.on(struck), step.effect) + own
    if isinstance(step, kinds.Cue):
        who = words.series(words.monsters(s.content, name) for name in step.monsters)
        return told(s.on(crowd(who, monster=True, hero=False)), step.effect) + own
    if isinstance(step, kinds.Stampede):
        caught = crowd("whoever is caught")
        return [*own, _once(_after("It", told(replace(s, target=caught), step.tramples)), caught)]
    if isinstance(step, kinds.Charge):
        met = told(s.on(TARGET if s.source is YOU else YOU), step.effect)
        crash = told(s.on(s.source), step.crash)
        outcomes = [_after("If it meets somebody, it", met), _after("At a wall, it", crash)]
        return own + [each for each in outcomes if each]
    return own


def _after(opening: str, sentences: list[str]) -> str:
    return f"{opening} {joined(sentences)}" if sentences else ""


def _qualified(part: _Part) -> list[str]:
    proviso, then, otherwise = part
    if not proviso.text:
        return then
    if not then:
        return _qualified(_Part(_negated(proviso), otherwise, []))
    if len(then) == 1 and ". " not in then[0]:
        said = f"{then[0]}, {proviso.text}"
    else:
        said = _after(f"{proviso.text[0].upper()}{proviso.text[1:]}, it", then)
    turn = "If so" if proviso.unless and not (proviso.only or proviso.odds) else "Otherwise"
    return [f"{said}. {_after(f'{turn}, it', otherwise)}" if otherwise else said]


def _negated(proviso: Proviso) -> Proviso:
    only, unless, odds = proviso
    if odds and not (only or unless):
        return Proviso(odds=(odds[1] - odds[0], odds[1]))
    if not odds and not (only and unless):
        return Proviso(only=unless, unless=only)
    return Proviso(only=f"nothing comes of a try ({proviso.text})")
