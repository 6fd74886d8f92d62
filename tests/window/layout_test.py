"""Keyboard layouts other than the American."""

import pytest

# X's numbers for keys by their place, named for what an American keyboard has there.
PLACES = {"1": 10, "2": 11, "3": 12, "4": 13, "5": 14, "q": 24, "e": 26, "r": 27, "z": 52, "x": 53,
          "c": 54, "v": 55, "b": 56, "a": 38, "=": 21}
ESCAPE, CONTROL, CAPS_LOCK = "Escape", 37, 66


@pytest.mark.parametrize("layout", ["fr", "ru"])
def test_every_hotkey_is_where_it_was(desktop, play, field, layout):
    desktop.run("setxkbmap", layout)
    field["tribes"][0]["mana"] = 2000
    field["spells"] = ["thunderbolt", "earthquake", "takeover", "wind", "frost"]
    match = play(field)

    def press(name):
        match.keys(str(PLACES[name]))

    for share in "32154":
        press(share)
        match.join("home", "mill")
    for spell, target in zip("bzxcv", ["camp", "camp", "camp", "far", None]):
        press(spell)
        if target:
            match.choose(target)
    match.choose("south")
    press("e")
    press("q")
    press("r")
    match.choose("north")
    orders = match.finish()
    assert orders[:5] == [f"send home mill {share}" for share in (75, 50, 25, 50, 100)]
    assert [order.split()[1] for order in orders[5:10]] == [
        "frost", "thunderbolt", "earthquake", "takeover", "wind"]
    assert orders[10:12] == ["upgrade south", "supply home north"]


@pytest.mark.parametrize("option, control, escape", [("ctrl:nocaps", CAPS_LOCK, ESCAPE),
                                                     ("caps:swapescape", CONTROL, CAPS_LOCK)])
def test_remapped_keys_do_what_they_are_mapped_to(desktop, play, field, option, control, escape):
    desktop.run("setxkbmap", "-option", option)
    match = play(field)
    match.xdotool("keydown", control, "key", PLACES["a"], "keyup", control)
    match.choose("mill")
    match.keys(str(escape))
    match.wait_for("Paused")
    assert match.end() == 0
    assert [order["from"] for order in match.recorded()["orders"]] == ["home", "north", "south"]


@pytest.mark.parametrize("deck", "01")
def test_a_dead_key_is_a_hotkey_in_a_match_and_an_accent_in_a_field(desktop, play, field, deck):
    desktop.run("setxkbmap", "de")
    desktop.env.update(LC_ALL="C.UTF-8", SteamDeck=deck)
    match = play(field)
    match.keys(str(PLACES["="]), str(PLACES["="]), str(PLACES["="]), str(PLACES["1"]))
    match.wait_until(lambda: not match.control("Faster").enabled)
    match.join("home", "mill")
    match.pause()
    match.pick("Save")
    match.wait_for("Save the match")
    match.keys(str(PLACES["="]), str(PLACES["e"]), "Return")
    match.wait_for("Paused")
    assert match.end() == 0
    assert match.recorded()["orders"][0]["percent"] == 25
    assert any('"é"' in save.read_text(encoding="utf-8") for save in desktop.saves())
