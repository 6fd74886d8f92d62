"""The Saga and the turning point, whose background work a page does between its frames.
tools/check-web runs this."""

import datetime
import re

from ports.browser_rig import BUILT, listing, picture

pytest_plugins = ["ports.browser_rig"]


def sail_to_the_first_battle(tab):
    tab.click_on("Saga", "Set out")
    tab.wait_for("The river")
    tab.wait_for_art()
    picture("river", page=tab)
    tab.click_on("Sail here")
    tab.pass_on_to("Match")


def give_up(tab):
    tab.click_on("Menu", "Give up", "Really give up?")
    tab.pass_on_to("Defeat")


def test_the_sagas_pictures_come_after_the_menu():
    first = [name for pack in listing(BUILT / "site")["packs"] if pack["first"]
             for name, _ in pack["files"]]
    assert [name for name in first if re.search(r"/saga-|/papercut/.*png", name)] == []


def test_a_run_and_its_battle_survive_reloads(tab):
    def own():
        return tab.files("saga")[0]["own"]

    sail_to_the_first_battle(tab)
    tab.wait_until(lambda: tab.keys("p", "p") or own().get("battle", {}).get("last_tick"), 0.25)
    before = own()["run"]
    tab.reload()
    tab.click_on("Continue", "Resume")
    tab.wait_for("Match")
    assert own()["run"] == before

    give_up(tab)
    tab.click_on("Lose a life")
    tab.wait_for("The river")
    tab.reload()
    tab.click_on("Continue")
    tab.wait_for("The river")
    assert own()["run"]["baggage"]["lives"] == before["baggage"]["lives"] - 1


def test_the_line_of_the_day_is_copied(tab):
    days = {datetime.date.today()}
    tab.allow_the_clipboard()
    tab.click_on("Saga", "Sail today's river")
    tab.wait_for("The river")
    tab.click_on("Back", "Give up", "Really give up?")
    tab.wait_for("The saga's end")
    tab.click_on("Share")
    days.add(datetime.date.today())
    line = tab.evaluate("navigator.clipboard.readText()")
    assert "···" in line and any(f"the Saga of {day}: " in line for day in days)


def test_the_turning_point_is_found_and_leads_back_into_the_match(game, tab, ford):
    ford["vertices"][0]["garrison"] = 20
    ford["tribes"][1]["control"] = "hard"
    level = game.write("ford.json", ford)
    last_tick = game.sim(level)["tick"]
    game.sim(level, "--ticks", last_tick - 20, "--record", "losing.json")
    tab.drop(game.folder / "losing.json")
    tab.click_on("Resume")
    tab.pass_on_to("Defeat")
    tab.wait_until(lambda: tab.control("Rewind").enabled)
    picture("turning-point", page=tab)
    tab.click_on("Rewind", "Take command")
    tab.wait_for("Match")
