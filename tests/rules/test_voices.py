"""Gods, demons, Riders and shopkeepers speak for themselves, and only to those who can tell."""

import re
import shutil
from typing import get_args

import pytest

from palehorse.content import catalogue, lore, rulesets, talk
from palehorse.content.grammar import plural
from palehorse.content.schema.talk import GodOccasion, ShopOccasion
from palehorse.engine.new_game import Setup
from palehorse.engine.snapshot import Snapshot
from palehorse.state.geometry import X, Y
from palehorse.ui.interface import Interface
from support.places import store
from support.scenes import AHEAD, BESIDE, ESC, MemoryKeeper, first, scene

CONTENT = catalogue.load()
GODS = talk.shipped("gods").gods
MONSTERS = talk.shipped("monsters").monsters
RIDERS = ("Death", "Pestilence", "Famine")
SPECIES = CONTENT.species.values()
GREAT = [it.name for it in SPECIES if {"demon", "unique", "gehennom-only"} <= it.traits]
PRAY, CHAT = "#pray\ny", "#chat\nl"


def has_one_of(lines, said):
    """Whatever was filled in, and in capitals or not."""
    parts = (re.split(r"\{.*?\}", line.strip('"').lower()) for line in lines)
    return any(all(part in said.lower() for part in each) for each in parts)


def pack_of(folder, text):
    (folder / "pack.toml").write_text(f'name = "mine"\n{text}')
    return catalogue.find(rulesets.DEFAULT, [folder])


def facing(name, picture=BESIDE, **details):
    return scene(picture, x=f"hostile {name}", hp=5000, xl=20, **details).load(lands=False)


def test_our_lines_would_pass_as_a_pack(tmp_path):
    shutil.copytree(talk.FOLDER, tmp_path / "talk")
    pack_of(tmp_path, "")


def test_every_god_has_a_word_of_their_own_for_each_occasion():
    wanted = set(get_args(GodOccasion)) - {"refusing", "overhearing"}
    for god in set(lore.subjects(CONTENT)["gods"]) - {"Moloch"}:
        assert wanted <= GODS[god].keys(), god
    for side in ("lawful", "neutral", "chaotic"):
        assert wanted | {"refusing"} <= GODS[side].keys()
    lines = [line for god in GODS.values() for deck in god.values() for line in deck]
    assert len(set(lines)) == len(lines)


@pytest.mark.parametrize("traits", [[], ["deaf"], ["blind"]])
def test_a_pleased_god_says_so_after_the_cue_and_does_not_repeat_it(traits):
    s, heard = scene(role="Barbarian", alignment="neutral", traits=traits), set()
    for _ in range(3):
        s.hero.faith.prayer_timeout, s.hero.faith.record = 0, 14
        said = s.load(favour=0).keys(PRAY).said
        assert "Crom is well-pleased" in said and has_one_of(GODS["Crom"]["pleased"], said)
        heard.add(said.partition("The voice of Crom")[2])
    assert len(heard) == 3


def test_an_angry_god_keeps_the_old_words_round_their_own():
    def pray(seed):
        s = scene(role="Valkyrie", alignment="lawful", seed=seed)
        s.hero.faith.anger = 1
        return s.keys(PRAY)

    said = first(pray, lambda s: "Carry this" in s.said).said
    assert 'Tyr booms: "Thou hast angered me. ' in said and has_one_of(GODS["Tyr"]["angry"], said)


def test_moloch_answers_a_prayer_from_gehennom():
    s = scene(flags=["inferno"], mode="debug").keys(PRAY + "n")
    assert "cannot hear you" in s.said and has_one_of(GODS["Moloch"]["overhearing"], s.said)


def test_a_packs_god_falls_back_on_the_alignment_and_a_pack_may_silence_ours(tmp_path):
    text = 'roles.Monk.gods.lawful.name = "Ond"\ntalk.gods.Thoth.pleased = []'
    riders = pack_of(tmp_path, text)

    def pray(**who):
        s = scene(riders=riders, **who).load(favour=0)
        s.hero.faith.prayer_timeout = 0
        return s.keys(PRAY).said

    assert has_one_of(GODS["lawful"]["pleased"], pray(role="Monk", alignment="lawful"))
    assert "The voice" not in pray(alignment="neutral")


@pytest.mark.parametrize("name", [*GREAT, "Wizard of Yendor", "Vlad the Impaler", "Medusa"])
def test_the_great_greet_taunt_and_have_last_words(name):
    s = facing(name, traits=["blind", "telepathy", "pins-shapes"], wielding="+5 long sword")
    who = s.monster()
    who.form, who.stats, who.intrinsics = name, None, ["cancelled"]
    s.world.births |= dict.fromkeys(GREAT, 1)  # or one might be called in, and talk over it
    said = s.keys("m." * 14).said
    who.hp = who.max_hp = 1
    s.you.timed.clear()  # of any confusion
    s.you.stats = None
    way = "ykuh.lbjn"[3 * (Y[who.spot] - Y[s.you.spot] + 1) + X[who.spot] - X[s.you.spot] + 1]
    said += s.load(lands=True).keys("F" + way).said
    assert all(has_one_of(MONSTERS[name][each], said) for each in ("greeting", "taunt", "dying"))


@pytest.mark.parametrize("name", [each.name for each in SPECIES if "takes-bribes" in each.traits])
@pytest.mark.parametrize(("answer", "occasion"), [("1000\n", "bribed"), (ESC, "refused")])
def test_a_prince_names_his_price_and_takes_the_answer_in_his_own_way(name, answer, occasion):
    s = scene(BESIDE, x=f"peaceful {name}", hp=5000, carrying=["1000 gold"])
    s.until("m.", lambda s: s.game.question)
    assert all(has_one_of(MONSTERS[name][each], s.said) for each in ("greeting", "demand"))
    assert has_one_of(MONSTERS[name][occasion], s.keys(answer).said)


@pytest.mark.parametrize("riders", rulesets.NAMES)
@pytest.mark.parametrize("name", RIDERS)
def test_a_rider_greets_once_asks_after_war_and_then_speaks_for_itself(name, riders):
    s = facing(name, riders=riders).load(takes_effect=False)
    said = [s.keys(keys).said for keys in ("m.m.", CHAT, CHAT, "m.m.m.")]
    assert [has_one_of(MONSTERS[name]["greeting"], each) for each in said] == [1, 0, 0, 0]
    assert "who do you think you are, war?" in said[1].lower()
    assert has_one_of(MONSTERS[name]["chat"], said[2])


@pytest.mark.parametrize("name", RIDERS)
def test_a_rider_speaks_at_some_of_its_touches_and_on_rising(name):
    s = facing(name, traits=["sickness-resistance"]).load(lands=True, touch_outcome="drain")
    spoke = []
    for _ in range(30):
        s.hero.set_nutrition(900)
        spoke.append(has_one_of(MONSTERS[name]["touch"], s.keys("m.").said))
    assert 0 < sum(spoke) < 10
    s = scene(at_hero=f"{name} corpse", hp=5000).load(lands=False).keys(",")
    assert has_one_of(MONSTERS[name]["rising"], s.said)


@pytest.mark.parametrize("name", ["Death", "Famine", "Yeenoghu", "Wizard of Yendor", "vrock"])
@pytest.mark.parametrize("state", ["deaf", "blind", "hallucinating"])
def test_no_line_reaches_the_deaf_or_tells_who_an_unknown_speaker_is(name, state):
    said = facing(name, traits=[state]).keys("m.m.m." + CHAT * 2).said
    own = [line for deck in MONSTERS[name].values() for line in deck if line.startswith('"')]
    common = CONTENT.voices[CONTENT.species[name].voice].hostile
    assert not has_one_of(set(own) - set(common), said)


def test_a_veiled_rider_is_not_known_by_its_capitals():
    s = facing("Death", riders="unnethack", traits=["blind", "telepathy"]).keys(CHAT)
    assert 'The Rider says: "Who do you think you are, War?"' in s.said


def test_remarks_leave_the_games_dice_alone(tmp_path):
    silent = pack_of(tmp_path, "[talk.monsters.vrock]\ntaunt = []")
    games = [scene(AHEAD, x="hostile vrock", hp=5000, riders=r) for r in (rulesets.DEFAULT, silent)]
    loud, quiet = (s.keys("m." * 8) for s in games)
    assert loud.said != quiet.said and loud.you.hp == quiet.you.hp


def test_the_wizard_comes_back_with_new_words_each_time():
    s, heard = scene(hp=5000).load(spite=5, lands=False), []
    for _ in range(3):
        s.world.harassed_at = s.world.turn
        s.world.births.clear()
        s.level.monsters.clear()
        heard.append(re.search(r'A voice booms: (".*?")', s.keys("m.").said)[1])
    assert "so easy" in heard[0] and len(set(heard)) == 3


def test_every_keeper_and_trade_has_a_manner():
    temperaments = talk.shipped("temperaments").temperaments
    for trade in CONTENT.trades.values():
        assert talk.lines(CONTENT, "trades", trade.name, "chat")
        for keeper in (*trade.keepers, "Somebody New"):
            own = temperaments[talk.temperament(CONTENT, keeper)]
            assert own.keys() == set(get_args(ShopOccasion))
    assert talk.temperament(CONTENT, "Izchak") == "Izchak"


def shop_lines(s, occasion):
    shop = s.level.shops[0]
    own = talk.lines(CONTENT, "temperaments", talk.temperament(CONTENT, shop.name), occasion)
    return [*own, *(talk.lines(CONTENT, "trades", shop.trade, occasion) or ())]


def test_a_keeper_quotes_and_thanks_in_character_and_never_at_a_more():
    s = store("apple", carrying=["500 gold"])
    s.interface = Interface(Setup(0), MemoryKeeper(Snapshot(s.world)))
    s.keys(ESC)
    s.world.turn += 10
    assert re.search(r"To you, \d+ zorkmids", s.keys(",").said) or "--More--" in s.screen
    assert has_one_of(shop_lines(s, "pricing"), s.said + s.keys(ESC).said)
    assert has_one_of(shop_lines(s, "thanks"), s.keys("p").said)
    assert "You pay" in s.top and "--More--" not in s.screen


def test_a_keeper_who_is_attacked_rages_once():
    s = store("apple", carrying=["wand of striking"], hp=5000).load(lands=False)
    keeper = s.monster("shopkeeper")
    keeper.attitude = "hostile"
    assert has_one_of(shop_lines(s, "rage"), s.keys("m.").said)
    assert not has_one_of(shop_lines(s, "rage"), s.keys("m.").said)


def test_a_hallucinating_hero_mishears_gods_and_coins_but_the_tombstone_does_not():
    def pray(seed):
        s = scene(traits=["hallucinating"], alignment="neutral", seed=seed)
        s.hero.faith.anger = 9
        return s.keys(PRAY)

    strange, s = CONTENT.writings, first(pray, lambda s: s.ending)
    assert any(f"praying to {god}." in s.said for god in strange.strange_gods)
    assert "Thoth" not in s.said and s.ending.cause == "killed by the wrath of Thoth"
    said = store("long sword", traits=["hallucinating"]).keys(",").said
    assert re.search(r"To you, \d+ (.*?)\.\"", said)[1] in map(plural, strange.strange_coins)
