from support.scenes import BESIDE, ROOM, outcomes, scene


def test_walking_into_a_pet_swaps_places():
    s = scene(BESIDE, x="tame kitten").freeze().until("l", lambda s: "swap" in s.said)
    assert s.you.spot == s.at("x") and s.monster().spot == s.at("@")


def test_a_pet_kills_what_it_can_and_the_hero_gains_nothing():
    s = scene(ROOM.replace("@......", "@.xy..."), x="tame kitten", y="newt")
    s.until("s", lambda s: not s.monster("newt"))
    assert s.hero.progress.experience == 0 and s.monster("kitten")


def test_a_pet_leaves_alone_a_monster_two_levels_above_it():
    s = scene(ROOM.replace("@......", "@xy...."), x="tame kitten", y="mumak")
    s.give("occupied", 99, s.monster("mumak")).keys("s" * 30)
    assert s.monster("mumak").hp == s.monster("mumak").max_hp


def test_a_pet_eats_a_fresh_corpse_and_grows_tamer():
    s = scene(ROOM.replace("@.....", "@.xy.."), x="tame kitten", y="jackal corpse")
    s.until("s", lambda s: "eats a jackal corpse" in s.said)
    assert s.monster().pet.tameness == 11


def test_a_pet_shuns_the_square_of_a_cursed_object():
    def steps_on(blessing):
        def make(seed):
            return scene(
                ROOM.replace("@.", "@y").replace("|.", "|x", 1),
                x="tame kitten",
                y=f"{blessing} plate mail",
                seed=seed,
            )

        def visits(s):
            return sum(s.keys("s").monster().spot == s.at("y") for _ in range(60))

        return sum(outcomes(make, visits, 6))

    assert steps_on("cursed") * 4 < steps_on("uncursed")


def test_thrown_tripe_tames_a_dog():
    s = scene(BESIDE, x="little dog", carrying=["tripe ration"]).keys("tal")
    assert s.monster().attitude == "tame"


def test_an_adjacent_pet_follows_down_the_stairs_and_a_distant_one_waits():
    picture = ROOM.replace("@......", "@x....y")
    s = scene(picture, at_hero="down-stairs", x="tame kitten", y="tame pony").keys(">")
    pets = [m.form for m in s.level.monsters.values() if m.pet]
    assert s.status.depth == 4 and pets == ["kitten"]


def test_a_kitten_grows_into_a_housecat_at_level_four():
    s = scene(ROOM.replace("@......", "@.xy..."), x="tame kitten", y="newt").load(lands=True)
    kitten = s.monster("kitten")
    kitten.level, kitten.hp, kitten.max_hp = 3, 24, 24
    s.until("s", lambda s: not s.monster("newt"))
    assert s.monster("housecat").level == 4


def test_an_unfed_pet_starves_750_turns_after_it_gets_hungry():
    s = scene(BESIDE, x="tame kitten")
    s.monster().pet.hungry_at = -745
    assert "starves" in s.keys("9s").said


def test_a_pet_does_not_move_a_heap_of_gold_coin_by_coin():
    s = scene("-----\n|@f.|\n-----", f=["tame kitten", "50 gold pieces"])
    assert "picks up a gold piece" in s.keys("s" * 60).said
    assert max(item.quantity for item in s.floor) >= 49


def test_a_guardian_angel_neither_fetches_nor_drops():
    s = scene(BESIDE, x=["tame Angel", "dagger"]).arm("scroll of light")
    s.monster().god = "neutral"
    s.keys("s" * 40)
    assert [item.kind for item in s.monster().pack] == ["scroll of light"]
