"""An omen: its rule, its herald, and how it is lifted."""

from palehorse.content.contents import Catalogue
from palehorse.content.schema.omens import Herald, Omen
from palehorse.lookup.facts import effects, haunts, triggers, words
from palehorse.lookup.facts.fact import Fact, together
from palehorse.lookup.facts.scene import Party, Scene
from palehorse.rules.context import Context

_ANYBODY = Party("it", "it", "its", "it", {"monster": True, "hero": False})


def about(t: Context, name: str) -> list[Fact]:
    content, omen = t.catalogue, t.catalogue.omens[name]
    terms = f", or {words.glossary().terms[omen.terms.when]}" if omen.terms else ""
    return [
        Fact("Rule", " ".join(omen.rule.split())),
        *together(triggers.facts(content, omen.triggers, _ANYBODY)),
        Fact("Lifting", f"Kill its herald{terms}."),
        Fact("Herald", words.sentence("; ".join(_herald(omen, each) for each in omen.heralds))),
        Fact("Reward", effects.text(Scene(content, "nature"), omen.reward)),
        Fact("Found", _found(content, omen)),
    ]


def _herald(omen: Omen, herald: Herald) -> str:
    depth = f" from depth {herald.from_depth}" * (herald.from_depth > 1)
    return herald.monster + depth + f": {herald.amount:,}" * bool(omen.terms)


def _found(content: Catalogue, omen: Omen) -> str:
    chances = words.series(
        f"at depths {x.depths.text} in {x.percent}% of games" for x in omen.chances
    )
    branches = words.series(
        (haunts.title(content, content.branches[x]) for x in omen.branches), "or"
    )
    return f"On one level of {branches}: {chances}." if chances else "Never at random."
