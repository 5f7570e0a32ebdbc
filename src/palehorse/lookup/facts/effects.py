"""An effect in plain English, by walking its steps."""

from typing import NamedTuple

from palehorse.content.grammar import capital
from palehorse.content.schema import effects as kinds
from palehorse.content.schema.effects import AnyStep, Effect, chain
from palehorse.content.traits import RESISTED_BY
from palehorse.lookup.facts import words
from palehorse.lookup.facts.provisos import Proviso, after, provided, under
from palehorse.lookup.facts.scene import TARGET, YOU, Party, Scene, crowd
from palehorse.lookup.facts.steps import WORDINGS

_KEPT_OFF_BY = {"asleep": "sleep-resistance", "paralysed": "free-action"}
_CROWDS = {"ally": "every ally", "foe": "every foe", "monster": "every monster"}


class _Part(NamedTuple):
    proviso: Proviso
    then: list[str]
    otherwise: list[str]


def told(s: Scene, effect: Effect) -> list[str]:
    """Sentences that open with a verb or a condition, and lack their last full stop."""
    parts: list[_Part] = []
    for part in (_part(s, each) for each in chain(effect)):
        if parts and (both := _merged(parts[-1], part)):
            parts[-1] = both
        elif part.then or part.otherwise:
            parts.append(part)
    return list(dict.fromkeys(said for part in parts for said in _qualified(part)))


def text(s: Scene, effect: Effect) -> str:
    return finished(told(s, effect))


def finished(sentences: list[str]) -> str:
    return _once(words.prose(sentences), TARGET)


def _merged(first: _Part, second: _Part) -> _Part | None:
    """Steps in a row share one mention of the same conditions, or of opposite ones."""
    a, b = first.proviso, second.proviso
    if first.otherwise or second.otherwise or a.odds or b.odds:
        return None
    if a == b:
        return first._replace(then=first.then + second.then)
    return first._replace(otherwise=second.then) if a.text and a.opposite == b.text else None


def _qualified(part: _Part) -> list[str]:
    proviso, then, otherwise = part
    if not proviso.text:
        return then
    if not then:
        return [under(proviso.opposite, otherwise)]
    if otherwise and not (proviso.only or proviso.odds):
        # The usual case is said plainly, and then the exception.
        return [*then, after(capital(proviso.opposite), otherwise, "instead ")]
    if not (otherwise or proviso.only or proviso.odds) and _ends_on_an_exception(then):
        return [*then, f"None of that happens {proviso.opposite}"]
    if proviso.odds and len(then) == 1 and not otherwise:
        rest = proviso._replace(odds=None).text
        return [after(capital(words.times(*proviso.odds)), [under(rest, then)] if rest else then)]
    return [". ".join(filter(None, (under(proviso.text, then), after("Otherwise", otherwise))))]


def _ends_on_an_exception(sentences: list[str]) -> bool:
    """They would read badly under yet another condition."""
    return sentences[-1].startswith("If ") and ", it instead " in sentences[-1]


def _once(said: str, who: Party) -> str:
    """A long name for somebody gives way to a pronoun."""
    before, found, rest = said.partition(who.whom)
    own = "its" if who.again == "it" else "their"
    return before + found + rest.replace(who.whose, own).replace(who.whom, who.again)


def _part(s: Scene, part: str | AnyStep) -> _Part:
    if isinstance(part, str):
        named = s.content.effects.get(part)
        return _Part(Proviso(), _rule(s, part) if named is None else told(s, named), [])
    s = s.on(_subject(s, part))
    proviso = _proviso(s, part)
    if proviso is None:
        return _Part(Proviso(), told(s, part.otherwise), [])
    then = _body(s.assuming(part.only, part.unless), part)
    otherwise = told(s, part.otherwise) if proviso.text else []
    if part.on in ("near", "in-view") and s.target is not YOU and then:
        return _Part(Proviso(), _on_a_crowd(s.target, _Part(proviso, then, otherwise)), [])
    return _Part(proviso, then, otherwise)


def _on_a_crowd(who: Party, part: _Part) -> list[str]:
    """They are named once, and before any pronoun."""
    said = "\n".join(_qualified(part))
    before, named, _ = said.partition(who.whom)
    if not named or " they " in before or " their " in before:
        said = f"Reaches {who.whom}\n{said}"
    return _once(said, who).split("\n")


def _rule(s: Scene, name: str) -> list[str]:
    said: list[str] = []
    for case, gloss in words.glossary().rules[name].items():
        if all(word == "any" or s.settles(word) for word in case.split()):
            line = s.say(gloss.lstrip("+").rstrip("."))
            said = [*said, line] if gloss.startswith("+") else [line] * bool(line)
    return said


def _reach(step: kinds.Step) -> str:
    if step.on == "in-view":
        return "in view"
    return f"within {words.several(step.within, 'square')}"


def _subject(s: Scene, step: kinds.Step) -> Party:
    if step.on not in ("near", "in-view"):
        return {"target": s.target, "source": s.source, "hero": YOU}[step.on]
    if "hero" in step.only:
        return YOU
    named = [word for word in _CROWDS if word in step.only] + ["monster"] * (s.target is YOU)
    known = dict.fromkeys(named, True) | ({"hero": False} if "monster" in named else {})
    return crowd(f"{_CROWDS[named[0]] if named else 'everyone else'} {_reach(step)}", known)


def _proviso(s: Scene, step: AnyStep) -> Proviso | None:
    only, unless = [str(word) for word in step.only], [str(word) for word in step.unless]
    needs, bars = _circumstances(s, step), []
    if isinstance(step, kinds.Grant):
        guard = None if step.irresistible else _KEPT_OFF_BY.get(step.trait)
        bars = [s.say("{b} {b:have} that already")] * (
            step.trait in unless and bool(step.otherwise)
        )
        unless = [word for word in (guard, *unless) if word and word != str(step.trait)]
    elif isinstance(step, kinds.Damage) and step.element:
        unless = [word for word in unless if word != str(RESISTED_BY[step.element])]
    elif isinstance(step, kinds.Cure) and only and set(only) <= set(map(str, step.traits)):
        only, needs = [], [*needs, s.say("that ails {whom}")]
    found = provided(s, only, unless)
    return found and Proviso((*needs, *found.only), (*bars, *found.unless), step.odds)


def _circumstances(s: Scene, step: kinds.Step) -> list[str]:
    """What it needs besides its `only`."""
    found = {
        f"you are {_reach(step)}": step.on in ("near", "in-view") and s.target is YOU,
        s.say("{b} {b:wield} ") + words.sorts(step.wielding): step.wielding,
        s.say("{b} {b:wear} ") + words.sorts(step.wearing): step.wearing,
    }
    return [
        *(clause for clause, given in found.items() if given),
        *(f"you have {_deed(s, feat)}" for feat in step.since),
        *(f"you haven't {_deed(s, feat)}" for feat in step.until),
    ]


def _deed(s: Scene, feat: str) -> str:
    return f"killed {words.one(s.content, feat)}" if feat in s.content.species else feat


def _trampling(harms: list[str]) -> str:
    if not harms:
        return ""
    first, *rest = map(words.lower, harms)
    return ". ".join([f". If it catches you, it {first}", *(f"It also {each}" for each in rest)])


def _body(s: Scene, step: AnyStep) -> list[str]:
    """What the step does, and what that leads on to."""
    own = [said] if (said := WORDINGS[type(step)](s, step)) else []
    if isinstance(step, kinds.Do | kinds.OnGear):
        return own + told(s, step.effect)
    if isinstance(step, kinds.Beam):
        return told(s.on(TARGET if s.target is s.source is YOU else s.target), step.effect) + own
    if isinstance(step, kinds.Cue):
        who = words.series(words.monsters(s.content, name) for name in step.monsters)
        return told(s.on(crowd(who, TARGET.known)), step.effect) + own
    if isinstance(step, kinds.Stampede):
        return [own[0] + _trampling(told(s.on(YOU), step.tramples))]
    if isinstance(step, kinds.Heal):
        return own[0].split(". ")
    if isinstance(step, kinds.Charge):
        met = TARGET if s.source is YOU else YOU
        outcomes = [
            after(f"If it meets {met.whom}", told(s.on(met), step.effect)),
            after("At a wall", told(s.on(s.source), step.crash)),
        ]
        return own + [each for each in outcomes if each]
    return own
