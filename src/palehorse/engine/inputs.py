"""A program's seeds, commands and answers, as the plain values that a game can take and save."""

from contextlib import suppress
from typing import Any

from palehorse.arguments import fitted, shown, whole
from palehorse.engine.command import Command
from palehorse.engine.game import IllegalCommand
from palehorse.engine.new_game import LARGEST_SEED, BadSetup
from palehorse.rules.questions import Answer, Question

_LONGEST_COUNT = 32767
_LONGEST_TEXT = 1000


def seed(given: object) -> int:
    number: int = fitted("seed", given, int, BadSetup)
    if not 0 <= number <= LARGEST_SEED:
        raise BadSetup(f"The seed must be from 0 to {LARGEST_SEED}, not {shown(number)}.")
    return number


def command(given: object) -> Command:
    if not isinstance(given, Command):
        raise IllegalCommand(f"A step takes a Command, not {shown(given)}.")
    verb, count, answers = given.verb, given.count, given.answers
    if type(verb) is not str or type(count) is not int:
        verb = fitted("The verb", verb, str, IllegalCommand)
        count = fitted("The count", count, int, IllegalCommand)
    if not 1 <= count <= _LONGEST_COUNT:
        raise IllegalCommand(f"A count is from 1 to {_LONGEST_COUNT}, not {shown(count)}.")
    if not isinstance(answers, tuple | list):
        raise IllegalCommand(f'The answers must be a tuple, such as ("n",), not {shown(answers)}.')
    return Command(verb, tuple(map(_plain, answers)), count)


def answer(given: object, question: Question[Any] | None) -> Answer:
    if question is None:
        raise IllegalCommand("Nothing has been asked.")
    plain = _plain(given, question)
    if plain is not None and not question.accepts(plain):
        raise unfit(plain, question)
    return plain


def unfit(given: object, question: Question[Any] | None) -> IllegalCommand:
    if question is None:
        kinds = "a string, a spot, a tuple of (index, count) tuples or None"
        return IllegalCommand(f"An answer is {kinds}, not {shown(given)}.")
    return IllegalCommand(
        f"{shown(given)} does not answer: {question.prompt} It takes {question.takes}, or None."
    )


def _plain(given: Any, question: Question[Any] | None = None) -> Answer:
    if given is None:
        return None
    if isinstance(given, str):
        return _text(given)
    with suppress(TypeError, ValueError):
        if not isinstance(given, tuple):
            return whole(given)
        if all(isinstance(pick, tuple) for pick in given):
            return tuple((whole(index), whole(count)) for index, count in given)
    raise unfit(given, question)


def _text(given: str) -> str:
    if len(given) > _LONGEST_TEXT:
        raise IllegalCommand(f"An answer has at most {_LONGEST_TEXT:,} characters.")
    try:
        given.encode()
    except UnicodeEncodeError as error:
        raise IllegalCommand(f"{shown(given)} has a lone surrogate, so it is not text.") from error
    return str(given)
