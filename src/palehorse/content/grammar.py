"""English: articles, plurals and verb endings."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Final
from unicodedata import normalize

Endings = Sequence[tuple[str, str]]

_IRREGULAR_VERBS: Final = {"are": "is", "have": "has", "aren't": "isn't", "don't": "doesn't"}
_UNCHANGING: Final = re.compile(
    r"(shuriken|\bya|boots|shoes|gloves|scales|gauntlets|lenses|manes|-hai|nazgul|tengu|ki-rin"
    r"|samurai|ninja|roshi|ronin|fish|deer|sheep|moose|bison|\belk|fowl|tuna|krill|haggis|yaki"
    r"|sushi|sashimi|gunyoki|shito|series|species|molasses|bordeaux)$",
    re.IGNORECASE,
)
# The ends of words, singular and plural, that no rule of spelling gives. A space starts a word.
_IRREGULAR: Final = (
    *(("knife", "knives"), ("wife", "wives"), (" life", " lives"), ("staff", "staves")),
    *(("leaf", "leaves"), ("loaf", "loaves"), ("sheaf", "sheaves"), ("thief", "thieves")),
    *(("lf", "lves"), ("dwarf", "dwarves"), ("scarf", "scarves"), ("hoof", "hooves")),
    *(("tooth", "teeth"), ("foot", "feet"), (" goose", " geese"), ("child", "children")),
    *((" mouse", " mice"), ("dormouse", "dormice"), (" louse", " lice"), (" ox", " oxen")),
    *(("djinni", "djinn"), ("erinys", "erinyes"), ("cyclops", "cyclopes"), ("mumak", "mumakil")),
    *(("fungus", "fungi"), ("culus", "culi"), ("cubus", "cubi"), ("cactus", "cacti")),
    *(("therium", "theria"), ("bacterium", "bacteria"), (" ovum", " ova")),
    *(("larva", "larvae"), (" alga", " algae"), ("amoeba", "amoebae"), ("vertebra", "vertebrae")),
    *(("rtex", "rtices"), ("codex", "codices"), ("nemesis", "nemeses"), ("oasis", "oases")),
    *(("eau", "eaux"), ("matzoh", "matzot"), ("quiz", "quizzes")),
    *(("tato", "tatoes"), ("mato", "matoes"), ("mango", "mangoes"), ("hero", "heroes")),
)
_NOT_A_MAN: Final = r"(?<!hu)(?<!sha)(?<!ger)(?<!\bro)(?<!talis)(?<!ca[iy])(?<!otto)"
_HARD_CH: Final = (
    r"(?:(?:mon|patri|matri|olig)arch|stomach|epoch|eunuch|\bloch|tech|mech|czech|\bbach)"
)
_PLURALS: Final = (
    (rf"{_NOT_A_MAN}(m)an$", r"\1en"),
    (rf"({_HARD_CH})$", r"\1s"),
    (r"([^aeiou])y$", r"\1ies"),
    (r"(s|x|z|ch|sh)$", r"\1es"),
    (r"$", "s"),
)
_ENDS_IN_IE: Final = r"\b(?:p|t|cook|brown|blond|smooth|vegg|hoag|twink|zomb|pix|calor|sweet)ie"
_SINGULARS: Final = (
    (r"(?<!ra)(?<!\bo)(?<!sta)(?<!speci)(?<!albu)(?<!abdo)(m)en$", r"\1an"),
    (rf"({_ENDS_IN_IE}|quiche|brioche|ganache|mousse|\baxe)s$", r"\1"),
    (r"([^aeiou])ies$", r"\1y"),
    (r"(ss|x|zz|ch|sh|octopus|lotus|citrus)es$", r"\1"),
    (r"(?<=..)(?<![su])(?<!ssi)(?<!\banana)(?<!\biri)s$", ""),
)
# The noun that takes the ending comes before any of these.
_TAIL: Final = re.compile(
    r" (?:of|labeled|called|named|versus|from|in|on|with|de|du|en|aux?|[aà] la|al|alla|con) "
    r"|(?<!hors) d'| above$| \(|-(?:in|at|au)-"
)
# These are told by their sound, and not by their first letter.
_TAKES_A: Final = re.compile(
    r"eu|ewe|on(?:c?e\b)|uni(?![mn]|de)|u[bfkltv][aeiou]|u[rs][aei]|ukr|ouija"
)
_TAKES_AN: Final = re.compile(
    r"[aeiou8]|1[18]\b|heir|hour|honest|honou?r|hors |x[^aeiouy]|[fhlmnrsx](?:$|[ -])"
)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


@lru_cache(4096)
def an(noun: str) -> str:
    word = normalize("NFKD", noun).lower()  # an accent comes away from its letter
    if word.startswith("the "):
        return noun
    return f"{'an' if _TAKES_AN.match(word) and not _TAKES_A.match(word) else 'a'} {noun}"


@lru_cache(4096)
def plural(noun: str) -> str:
    return _inflect(noun, _IRREGULAR, _PLURALS)


@lru_cache(16)
def singular(noun: str) -> str:
    """For the player's own words, which may be singular already."""
    return _inflect(noun, [(many, one) for one, many in _IRREGULAR], _SINGULARS)


def _inflect(noun: str, irregular: Endings, rules: Endings) -> str:
    tail = _TAIL.search(noun)
    head, rest = (noun[: tail.start()], noun[tail.start() :]) if tail else (noun, "")
    if _UNCHANGING.search(head):
        return noun
    for old, new in irregular:
        if f" {head}".lower().endswith(old):
            kept = len(head) - len(old.strip()) + 1  # with its first letter, which may be a capital
            return head[:kept] + new.strip()[1:] + rest
    for pattern, ending in rules:
        changed, fits = re.subn(pattern, ending, head, count=1, flags=re.IGNORECASE)
        if fits:
            return changed + rest
    return noun


def counted(number: int, noun: str) -> str:
    return f"{number} {noun if number == 1 else plural(noun)}"


@lru_cache(256)
def third_person(verb: str) -> str:
    if verb in _IRREGULAR_VERBS:
        return _IRREGULAR_VERBS[verb]
    if re.search(r"[^aeiou]y$", verb):
        return verb[:-1] + "ies"
    return verb + ("es" if verb.endswith(("s", "x", "z", "ch", "sh", "o")) else "s")


def listed(words: list[str], joiner: str = "and") -> str:
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else "".join(words)


class Noun:
    """A name in a message template: `{a}` names it, `{a:hit}` conjugates, `{a:'s}` possesses."""

    __slots__ = ("bare_verbs", "text")

    def __init__(self, text: str, bare_verbs: bool = False) -> None:
        self.text = text
        self.bare_verbs = bare_verbs
        """True of "you" and of plurals."""

    def capitalised(self) -> "Noun":
        return Noun(capital(self.text), self.bare_verbs)

    def __format__(self, spec: str) -> str:
        if not spec:
            return self.text
        if spec != "'s":
            return spec if self.bare_verbs else third_person(spec)
        ending = "'" if self.bare_verbs and self.text.endswith("s") else "'s"
        return self.text + {"you": "r", "it": "s"}.get(self.text.lower(), ending)


def printable(text: str) -> str:
    """With a space for anything that a terminal or a log would take as more than text."""
    joiners = "\u200c\u200d"  # Persian, Indic scripts and emoji are spelled with these
    return "".join(each if each.isprintable() or each in joiners else " " for each in text)
