"""Games boiled down to checksums, to compare builds. Run as a program, it prints them."""

import json
import random
import sys
import zlib
from pathlib import Path

import gymnasium

import palehorse.gym  # noqa: F401
from palehorse.api import Command, Game
from palehorse.bot.reference import ReferenceBot
from palehorse.bot.runs import Match
from palehorse.compiled import IS_COMPILED
from palehorse.content import catalogue
from palehorse.engine.new_game import playable_roles
from palehorse.state import codec
from support import monkey


def checksum(*things):
    return zlib.crc32(ascii(things).encode())


def _role(seed):
    roles = playable_roles(catalogue.load())
    return roles[seed % len(roles)].name


def keys(seed):
    """In debug mode, so with wishes, monsters and levels of every kind."""
    interface = monkey.play(2 * seed, 2000, check_every=50, role=_role(seed))
    return [checksum(codec.encode(interface.game.world)), checksum(interface.screen().cells)]


def bot(seed, scenario=None, commands=1000):
    match = Match(game := Game(seed, scenario=scenario, role=_role(seed)), ReferenceBot())
    told = [checksum(match.advance()) for _ in range(commands) if not game.over]
    return [*told, checksum(codec.encode(game._game.world))]


def astral(seed):
    return bot(seed, "astral", 100)


def quest(seed):
    return bot(seed, "quest", 300)


def agent(seed):
    env, rng, told = gymnasium.make("palehorse/Dungeon-v0"), random.Random(seed), []
    env.reset(seed=seed)
    for _ in range(1000):
        seen, reward, ended, _, _ = env.step(rng.randrange(rng.choice((8, env.action_space.n))))
        told.append(checksum(reward, *(each.tobytes() for each in seen.values())))
        if ended:
            env.reset()
    return told


def save(path):
    match = Match(game := Game(3, scenario="astral", mode="explore"), ReferenceBot())
    for _ in range(20):
        match.advance()
    game.save(path)
    return _carry_on(game)


def load(path):
    return _carry_on(Game.load(Path(path)))


def _carry_on(game):
    told = []
    for _ in range(20):
        told.append(checksum(game.answer("n") if game.question else game.step(Command("search"))))
    return [*told, checksum(codec.encode(game._game.world))]


if __name__ == "__main__":
    name, argument = json.loads(sys.argv[1])
    print(json.dumps({"compiled": IS_COMPILED, "told": globals()[name](argument)}))
