"""Commands that save keys: acting from the inventory, searching, and going to another level."""

from palehorse.engine.command import Command
from palehorse.rules.questions import Row, WhichItem
from palehorse.state.geometry import DIRECTION, Spot
from palehorse.state.place import Place
from palehorse.ui import asking, keys
from palehorse.ui.pages import encyclopedia
from palehorse.ui.session import Session
from palehorse.ui.widgets import menus, prompts
from palehorse.ui.widgets.console import Dialogue
from palehorse.view.atlas import Way

_MOST_FINDS, _MOST_LEVELS = 100, 100
_LETTERS = {name: key for key, name in keys.BINDINGS.items() if key.isalpha()}
_LETTERS |= {"dip": "D", "adjust": "i", "invoke": "V", "rub": "u"}


def inventory(session: Session) -> Dialogue[None]:
    console, view = session.console, session.game.view
    if not (rows := view.inventory()):
        yield from console.say("You are not carrying anything.")
        return
    picks = yield from menus.choose(console, view.records.load(), rows)
    if not picks:
        return
    row = rows[picks[0][0]]
    verbs = view.records.uses(row.letter)
    actions = [Row(_plain(verb), letter=_LETTERS[verb]) for verb in verbs]
    picks = yield from menus.choose(console, row.text, [*actions, Row("look it up", letter="/")])
    if picks and picks[0][0] == len(verbs):
        yield from encyclopedia.show(console, view, view.records.known_type(row.letter))
    elif picks:
        yield from session.do(Command(verbs[picks[0][0]]), row.letter)


def _plain(verb: str) -> str:
    wordings = {"puton": "put on", "takeoff": "take off", "quiver": "make ready to fire"}
    return (wordings | {"engrave": "engrave with", "adjust": "change its letter"}).get(verb, verb)


def take_off_warily(session: Session, verb: str) -> Dialogue[None]:
    """Ask which, even where the rules would take the only one."""
    console, view = session.console, session.game.view
    uses = {row.letter: view.records.uses(row.letter) for row in view.inventory()}
    likely = [letter for letter in uses if verb in uses[letter]]
    if len(likely) != 1:
        yield from session.do(Command(verb))
        return
    question = WhichItem(f"What do you want to {_plain(verb)}?", likely[0], "".join(uses))
    letter = yield from asking.ask(console, view, question)
    if not isinstance(letter, str):
        return
    if fitting := [each for each in ("takeoff", "remove") if each in uses[letter]]:
        yield from session.do(Command(fitting[0]), letter)
    else:
        yield from console.say("You are not wearing that.")


def find(session: Session) -> Dialogue[None]:
    console, atlas = session.console, session.game.view.atlas
    text = yield from prompts.line(console, "Search what you have seen for:")
    if text is None:
        return
    if not (finds := atlas.search(text)[:_MOST_FINDS]):
        yield from console.say("You remember nothing like that.")
        return
    rows = [Row(each.text, atlas.name_of(each.place)) for each in finds]
    if picks := (yield from menus.choose(console, "Go to which?", rows)):
        yield from _go_to(session, *finds[picks[0][0]][1:])


def choose_level(session: Session) -> Dialogue[None]:
    view = session.game.view
    atlas = view.atlas
    if not (places := [place for place in atlas.places() if place != view.place]):
        yield from session.console.say("You know of no other level.")
        return
    rows = [Row(atlas.name_of(place)) for place in places]
    if picks := (yield from menus.choose(session.console, "Go to which level?", rows)):
        yield from _go_to(session, places[picks[0][0]])


def _go_to(session: Session, place: Place, spot: Spot | None = None) -> Dialogue[None]:
    """By ordinary commands, so that whatever would stop one of them stops the journey."""
    game = session.game
    for _ in range(_MOST_LEVELS):
        before = game.view.place
        if before == place:
            break
        way = game.view.atlas.way_to(place)
        if way is None:
            yield from session.console.say("You know no way there.")
            return
        yield from _take(session, way)
        if game.view.ending or game.view.place == before:
            return
        if game.view.is_threatened:
            yield from session.console.say("You stop, since you are not alone.")
            return
    if spot is not None and game.view.place == place:
        yield from session.do(Command("travel", (spot,)))


def _take(session: Session, way: Way) -> Dialogue[None]:
    game = session.game
    before, was_threatened = game.view.status(), game.view.is_threatened
    if game.view.spot != way.spot and not (
        way.by == "portal" and way.spot - game.view.spot in DIRECTION
    ):
        yield from session.do(Command("travel", (way.spot,)))
    view, now = game.view, game.view.status()
    upset = now.hp < before.hp or (now.fatal, now.conditions) != (before.fatal, before.conditions)
    if game.view.ending or upset or view.is_threatened > was_threatened:
        return
    if way.by != "portal" and view.spot == way.spot:
        yield from session.do(Command(way.by))
    elif way.by == "portal" and (direction := DIRECTION.get(way.spot - view.spot)):
        yield from session.do(Command("step", (direction,)))
