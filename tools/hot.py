"""The modules that a compiled build turns into C. docs/performance.md has their rules."""

from pathlib import Path

PACKAGE = Path("src/palehorse")
HOT = """
    content/contents content/grammar content/groups content/roll content/terrain content/traits
    dice/base dice/exact dice/loaded dice/seeded
    state/creature state/geometry state/hero state/item state/level state/stats state/unsaved
    state/world
    rules/context rules/ai/* rules/core/* rules/queries/**/* rules/rolls/* rules/upkeep/*
    rules/combat/* rules/combat/harms/hits rules/combat/harms/gazes rules/combat/harms/passives
    rules/actions/inventory/floor rules/actions/moving/mining rules/actions/moving/walking
    rules/effects/chains rules/effects/triggers rules/hazards/daylight
    rules/making/monsters rules/making/natives rules/quest/goals rules/quest/leader
    rules/religion/temples rules/terrain/arrival rules/terrain/engravings rules/traps/spring
    rules/effects/use rules/features/vault_guard rules/features/sinks rules/quest/invocation
    content/effects rules/effects/conditions rules/effects/summoning rules/effects/zaps/rays
    rules/ailments/contact rules/ailments/petrification rules/equipment/glass rules/making/outfits
    rules/effects/steps/companions rules/quest/heralds
    levels/mechanisms/causes levels/mechanisms/working levels/omens/lifting
    odds/stage/rehearsal engine/clock engine/game
    view/canvas view/drawing view/map view/pack_rows view/score view/symbols view/view
    ui/commands ui/interface ui/keys ui/picture ui/screen ui/session ui/status ui/text
    ui/config/hilites ui/config/settings ui/widgets/console
    gym/grids gym/observations
"""


def sources() -> list[str]:
    found = {path for pattern in HOT.split() for path in PACKAGE.glob(f"{pattern}.py")}
    return sorted(path.as_posix() for path in found if path.stem != "__init__")
