"""Each way of giving an order, on the level that conftest.py draws."""

from virtual_desktop import RIGHT, Pixel


def column(match, key):
    return {vertex["id"]: vertex.get(key) for vertex in match.state()["vertices"]}


def test_click_then_click_and_a_drag_both_send_half(match):
    match.choose("home", "mill")
    match.join("home", "hives")
    assert match.finish() == ["send home mill 50", "send home hives 50"]
    assert [army["size"] for army in match.state()["armies"]] == [200, 100]


def test_the_share_is_chosen_by_key_or_button(match):
    for key in "1234":
        match.keys(key)
        match.join("home", "mill")
    for share in "share_25", "share_100":
        match.click(match.buttons[share])
        match.join("north", "hives")
    match.finish()
    assert [army["size"] for army in match.state()["armies"]] == [100, 150, 113, 37, 20, 60]


def test_a_box_selects_the_own_vertices_within_it(match):
    north, mill = match.at["north"], match.at["mill"]
    match.drag(Pixel(match.at["home"].x - 50, north.y), Pixel(mill.x + 70, mill.y + 50))
    match.choose("grove")
    assert match.finish() == ["send home grove 50", "send north grove 50"]


def test_shift_click_adds_and_removes_and_a_drag_takes_all_along(match):
    match.choose("south")
    match.xdotool("keydown", "shift")
    match.choose("home", "north", "home")
    match.xdotool("keyup", "shift")
    match.join("north", "mill")
    assert match.finish() == ["send south mill 50", "send north mill 50"]


def test_select_all_by_either_key_or_the_button(match):
    match.keys("q")
    match.choose("mill")
    match.keys("ctrl+a", "f")
    match.choose("hives")
    match.click(match.buttons["select_all"])
    match.choose("home")
    own = "home", "north", "south"
    assert match.finish() == [f"send {source} {target} 50" for target in ("mill", "hives", "home")
                              for source in own if source != target]


def test_upgrade_by_button_by_key_and_under_the_pointer(match):
    match.choose("home")
    match.click(match.buttons["upgrade"])
    match.choose("north")
    match.keys("e")
    match.point(match.at["home"])
    match.keys("u")
    assert match.finish() == ["upgrade home", "upgrade north", "upgrade home"]
    assert (column(match, "level")["home"], match.state()["tribes"][0]["honey"]) == (3, 0)


def assert_all_spells_struck(match):
    assert match.finish() == ["cast thunderbolt camp", "cast earthquake far", "cast takeover camp"]
    garrisons = column(match, "garrison")
    assert (garrisons["camp"], garrisons["far"], column(match, "owner")["camp"]) == (75, 40, "us")


def test_each_spell_by_key(match):
    for key, target in zip("zxc", ["camp", "far", "camp"]):
        match.keys(key)
        match.choose(target)
    assert_all_spells_struck(match)


def test_each_spell_by_button(match):
    for spell, target in ("thunderbolt", "camp"), ("earthquake", "far"), ("takeover", "camp"):
        match.click(match.buttons[spell], match.at[target])
    assert_all_spells_struck(match)


def test_supply_routes_begin_and_end(match):
    match.join("home", "mill", button=RIGHT)
    match.choose("north")
    match.keys("r")
    match.choose("hives", "south")
    match.click(match.buttons["supply"])
    match.choose("home", "north")
    match.keys("r")
    assert match.finish() == ["supply home mill", "supply north hives", "supply south home",
                              "unsupply north"]
    routes = {name: to for name, to in column(match, "supplies").items() if to}
    assert routes == {"home": "mill", "south": "home"}


def test_orders_are_taken_while_time_stands_still(match):
    match.keys("space")
    match.join("home", "mill")
    match.wait_for_save(lambda state: state["armies"])
    match.keys("z")
    match.choose("camp")
    match.keys("space")
    match.wait_for_save(lambda state: state["armies"][0]["ticks_left"] < 80000)
    assert match.finish() == ["send home mill 50", "cast thunderbolt camp"]
    send, cast = match.recorded()["orders"]
    assert send["tick"] == cast["tick"] < match.state()["tick"]


def test_the_keyboard_alone(match):
    match.keys("Tab", "Return", "Right", "Return")
    match.keys("z", "Right", "Return")
    match.keys("Tab", "e", "Up", "shift+Return", "shift+Tab", "shift+Return")
    match.keys("4", "Right", "Return")
    assert match.finish() == ["send home mill 50", "cast thunderbolt camp", "upgrade home",
                              "send north mill 100", "send home mill 100"]


def test_escape_cancels_before_it_pauses(match):
    match.choose("home")
    match.keys("Escape")
    match.choose("mill")
    match.keys("z", "Escape")
    match.choose("camp")
    match.press(match.at["home"])
    match.point(match.at["mill"])
    match.keys("Escape")
    match.release(match.at["mill"])
    match.join("south", "grove")
    assert match.finish() == ["send south grove 50"]


def test_the_right_button_and_bare_ground_call_an_order_off(match):
    ground = match.at["mill"].towards(match.at["camp"], 0.5)
    match.drag(match.at["home"], ground)
    match.choose("mill", "home")
    match.click(ground)
    match.choose("mill")
    match.keys("z")
    match.click(ground, button=RIGHT)
    match.choose("camp")
    match.join("south", "grove")
    assert match.finish() == ["send south grove 50"]


def test_what_the_rules_would_refuse_is_not_ordered(play, field):
    field["tribes"][0].update(honey=24, mana=100)
    field["edges"][-1]["shut"] = True
    match = play(field)
    match.join("home", "far")
    match.choose("home")
    match.keys("e", "Escape", "x")
    match.choose("camp")
    match.keys("z")
    match.choose("home", "far")
    assert match.finish() == ["cast thunderbolt far"]
