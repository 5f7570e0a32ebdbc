"""Setting one option, as in `!time` or `fruit:kiwi`."""

import re
from collections.abc import Callable
from functools import cache

from palehorse.content import catalogue
from palehorse.content.grammar import listed
from palehorse.content.suggestions import did_you_mean, hint
from palehorse.content.terms import CATEGORIES
from palehorse.ui.config import absent, directives, guards, hilites, symbols
from palehorse.ui.config.faults import Idle, Unknown, typo_for
from palehorse.ui.config.options import ALIASES, GUARD_SWITCHES, MENU_KEYS, OPTIONS
from palehorse.ui.config.settings import MOST_RULES, Settings

_MOST_MESSAGES = 1000
_TRUTH = {"true": True, "yes": True, "on": True, "1": True}
_TRUTH |= {"false": False, "no": False, "off": False, "0": False}
# What an option that takes a value means without one, and then when negated.
_IMPLIED = {
    "autounlock": ("apply-key", "none"),
    "number_pad": ("1", "0"),
    "mouse_support": ("1", "0"),
    "statushilites": ("3", "0"),
    "msg_window": ("full", "single"),
    "disclose": ("all", "none"),
    "paranoid_confirmation": ("+pray", "none"),
    "pickup_types": ("all", "all"),
    "pile_limit": ("5", "0"),
    "pettype": ("random", "none"),
    "sortloot": ("loot", "none"),
    "menustyle": ("full", "traditional"),
    "runmode": ("run", "teleport"),
    "dark_room": ("on", "off"),
    "menu_headings": ("inverse", "none"),
}
_CHOICES = ("role", "race", "gender", "align")
_OPPOSITES = {"female": "male", "male": "female"}
_PETS = {
    "c": "cat",
    "f": "cat",
    "d": "dog",
    "h": "horse",
    "q": "horse",
    "n": "none",
    "r": "",
    "*": "",
}
_UNLOCKINGS = ("untrap", "apply-key", "kick", "force", "none")
_LINED_SETS = ("dec", "ibm", "curses", "enhanced", "mac", "utf8", "unicode")
_OPTION = re.compile(r"([! ]*+)([A-Za-z][\w-]*+) *+(?:[:=](.*))?")


@cache
def _spellings() -> dict[str, str]:
    """Each name, and each start of one that could be no other that is honoured."""
    names = {name: name for name in (*OPTIONS, "hilite_status", "symset", "female", "male")}
    starts: dict[str, set[str]] = {}
    for spelling, name in (names | ALIASES).items():
        for length in range(3, len(spelling)):
            starts.setdefault(spelling[:length], set()).add(name)
    idle = {name[:length]: name for name in sorted(absent.NAMES) for length in range(4, len(name))}
    sure = {start: min(fits) for start, fits in starts.items() if len(fits) == 1}
    unsure = {start: " or ".join(sorted(fits)) for start, fits in starts.items()}
    whole = {name: name for name in (*absent.NAMES, *GUARD_SWITCHES, *MENU_KEYS)}
    return idle | unsure | sure | whole | names | ALIASES


def set_option(settings: Settings, text: str) -> None:
    """Raises ValueError or Idle."""
    if re.match(r"(?i)S_", text):
        symbols.choose(settings, text)
        return
    found = _OPTION.fullmatch(text)
    if found is None:
        raise ValueError(f"{text[:30]!r} is no option. Write as in time,!autopickup,fruit:kiwi")
    word, negated = found[2].lower(), found[1].count("!") % 2 == 1
    if word not in _spellings() and word.startswith("no"):
        word, negated = word.removeprefix("no").removeprefix("-"), not negated
    name, value = _name(settings, word, negated), found[3] and found[3].strip()
    if name in absent.NAMES or name.startswith("cond_"):
        is_on = not negated if value is None else _TRUTH.get(value.lower())
        raise absent.remark(name, value or "" if is_on is None else "on" if is_on else "off")
    if name in MENU_KEYS:
        directives.bind(settings, f"{value or ''}:{name}")
    elif name == "menu_objsyms" and value:  # 3.7 has several ways to show them
        _switch(settings, name, value.lower() not in ("0", "none", "false", "off", "no"))
    elif name in (*GUARD_SWITCHES, "female", "male") or (
        name in OPTIONS and isinstance(OPTIONS[name].default, bool)
    ):
        _switch(settings, name, _truth(name, value, negated))
    elif negated and value is None and name not in _IMPLIED:
        _reset(settings, name)
    elif negated and value is not None and name not in _CHOICES:
        raise ValueError(f"{name} cannot have both a ! and a value")
    else:
        value = _implied(name, negated) if value is None else "!" * negated + value
        _SETTERS.get(name, _set)(settings, name, value)


def _name(settings: Settings, word: str, negated: bool) -> str:
    name = _spellings().get(word, word if word.startswith("cond_") else "")
    if " or " in name:
        raise ValueError(f"{word} could be {name}")
    if name:
        return name
    if len(word) > 2 and not negated and guards.named(word) in guards.GUARDS:
        _guards(settings, "paranoid_confirmation", f"+{word}")
        raise ValueError(f"{word} is a word of paranoid_confirmation: put no comma before it")
    meant = typo_for(word, [*OPTIONS, "hilite_status", "symset", *GUARD_SWITCHES, *absent.NAMES])
    if meant and meant not in absent.NAMES:
        raise ValueError(f"there is no option {word[:30]!r}." + did_you_mean(meant, "'"))
    raise Unknown(f"There is no option {word[:30]!r}, here or in NetHack.")


def _truth(name: str, value: str | None, negated: bool) -> bool:
    if value is not None and (negated or value.lower() not in _TRUTH):
        raise ValueError(f"{name} is a switch: write {name} or !{name}")
    return not negated if value is None else _TRUTH[value.lower()]


def _switch(settings: Settings, name: str, on: bool) -> None:
    if name in GUARD_SWITCHES:
        _guards(settings, "paranoid_confirmation", "-+"[on] + GUARD_SWITCHES[name])
    elif name in ("female", "male"):
        settings.values["gender"] = name if on else _OPPOSITES[name]
    else:
        settings.values[name] = on


def _reset(settings: Settings, name: str) -> None:
    if name == "hilite_status":
        settings.hilites.clear()
    elif name == "symset":
        settings.values["unicode"] = False
    else:
        settings.values[name] = OPTIONS[name].default


def _implied(name: str, negated: bool) -> str:
    if name not in _IMPLIED:
        example = f", as in {name}:{OPTIONS[name].example or 'text'}" if name in OPTIONS else ""
        raise ValueError(f"{name} needs a value{example}")
    return _IMPLIED[name][negated]


def _set(settings: Settings, name: str, value: str) -> None:
    option = OPTIONS[name]
    if len(value) > option.longest:
        raise ValueError(f"{name} can have at most {option.longest} characters")
    if not re.fullmatch(option.form, value, re.IGNORECASE):
        raise ValueError(f"{name} cannot be {value[:30]!r}; an example is {name}:{option.example}")
    settings.values[name] = value


def _word(settings: Settings, name: str, value: str) -> None:
    """Of a few. A switch's words serve for what it implies."""
    choices, given = OPTIONS[name].choices, value.lower()
    if given in _TRUTH:
        given = _IMPLIED[name][not _TRUTH[given]]
    if name == "menu_headings":  # 3.7 has a colour before the &
        given = given.rpartition("&")[2].replace("reverse", "inverse").replace("normal", "none")
    elif name in ("menustyle", "sortloot"):  # NetHack goes by the first letter
        given = "t" if (name, given[:1]) == ("menustyle", "n") else given[:1]
    fit = next((each for each in choices if given and each.startswith(given)), None)
    if fit is None:
        raise ValueError(f"{name} cannot be {value[:30]!r}; write {listed(list(choices), 'or')}")
    settings.values[name] = fit


def _packorder(settings: Settings, name: str, value: str) -> None:
    order, legal = value.replace(" ", ""), "".join(symbol for symbol, _ in CATEGORIES.values())
    for place, symbol in enumerate(order):
        if symbol not in legal:
            raise ValueError(f"{name} has {symbol!r}, which is no class; they are {legal}")
        if symbol in order[:place]:
            raise ValueError(f"{name} has {symbol!r} twice")
    settings.values[name] = order


def _guards(settings: Settings, name: str, value: str) -> None:
    if not value:
        raise ValueError(f"{name} needs a list, as in {name}:pray quit")
    chosen, fault = guards.changed(settings.paranoia(), value)
    settings.values[name] = guards.written(chosen)
    if fault:
        raise ValueError(fault)


def _boulder(settings: Settings, name: str, value: str) -> None:
    if (symbol := symbols.drawable(value)) == " ":
        raise ValueError("a boulder cannot be a blank")
    settings.values[name] = symbol
    settings.symbols.pop(name, None)


def _disclose(settings: Settings, name: str, value: str) -> None:
    _set(settings, name, value)
    settings.values[name] = value.lower().replace("k", "v").replace("d", "o")


def _autounlock(settings: Settings, name: str, value: str) -> None:
    """NetHack 3.7 lists ways, which may be shortened. A switch's words serve too."""
    words = [
        re.sub("[-_]", "", word)
        for word in re.split(r"[+ ]+", value.lower().replace("y k", "yk"))
        if word
    ]
    ways = {way.replace("-", ""): way for way in _UNLOCKINGS}
    ways |= {word: "apply-key" if is_on else "none" for word, is_on in _TRUTH.items()}
    fits = [next((ways[each] for each in ways if each.startswith(word)), None) for word in words]
    if not fits or None in fits:
        raise ValueError(
            f"{name} cannot be {value[:30]!r}; write {listed(list(_UNLOCKINGS), 'or')}"
        )
    settings.values[name] = "+".join(way for way in _UNLOCKINGS[:-1] if way in fits) or "none"


def _msghistory(settings: Settings, name: str, value: str) -> None:
    _set(settings, name, value)
    if not 1 <= int(value) <= _MOST_MESSAGES:
        settings.values[name] = str(min(_MOST_MESSAGES, max(1, int(value))))
        raise Idle(f"{name} runs from 1 to {_MOST_MESSAGES:,}, so it is {settings.text(name)}.")


def _symset(settings: Settings, name: str, value: str) -> None:
    plain = value.lower() in ("plain", "default", "", "nhaccess", "blank")
    if not plain and not value.lower().startswith(_LINED_SETS):
        raise ValueError(f"there is no symset {value[:30]!r}; write DECgraphics or plain")
    settings.values["unicode"] = not plain


def _hilite(settings: Settings, name: str, value: str) -> None:
    rules = hilites.read(value)
    if len(settings.hilites) + len(rules) > MOST_RULES:
        raise ValueError(f"there can be at most {MOST_RULES:,} highlights")
    settings.hilites += [rule for rule in rules if not rule.why_idle()]
    settings.values[name] = value
    for rule in rules:
        if rule.why_idle():
            raise Idle(rule.why_idle())


def _pettype(settings: Settings, name: str, value: str) -> None:
    """NetHack goes by the first letter, so feline and quadruped serve too."""
    if value[:1].lower() not in _PETS:
        raise ValueError(f"{name} cannot be {value[:30]!r}; write cat, dog, horse or none")
    settings.values[name] = _PETS[value[:1].lower()]


def _choice(settings: Settings, name: str, value: str) -> None:
    """Of the hero. What another NetHack has and we lack is left to the menus."""
    content = catalogue.load(settings.ruleset)
    roles = [role for role in content.roles.values() if not role.scenario_only]
    legal = {
        "role": [role.name_for(sex).lower() for sex in ("male", "female") for role in roles],
        "race": [race.lower() for race in content.races],
        "gender": ["female", "male"],
        "align": ["neutral", "chaotic", "lawful"],
    }[name]
    word = value.lower().lstrip("! ")
    fit = next((each for each in (*legal, "random", "@") if each.startswith(word)), "")
    if not fit and (name in ("gender", "align") or typo_for(word, legal)):
        raise ValueError(f"{name} cannot be {value[:30]!r}.{hint(word, legal)}")
    if value.startswith("!"):
        is_a_side = name == "align" and fit in legal
        settings.values[name] = f"!{fit}" if is_a_side else _OPPOSITES.get(fit, "")
        if not settings.values[name]:
            raise Idle(f"No {name} can be ruled out here.")
        return
    _set(settings, name, value)
    if not fit:
        raise Idle(f"There is no {name} {value[:30]!r} here, so the menus ask.")


_SETTERS: dict[str, Callable[[Settings, str, str], None]] = {
    "paranoid_confirmation": _guards,
    "autounlock": _autounlock,
    "boulder": _boulder,
    "pettype": _pettype,
    "disclose": _disclose,
    "msghistory": _msghistory,
    "symset": _symset,
    "hilite_status": _hilite,
    "packorder": _packorder,
    **{name: _word for name, option in OPTIONS.items() if option.choices},
    **dict.fromkeys(_CHOICES, _choice),
}
