"""A real locale with a decimal comma changes the window's words, and not a byte of any file."""

import pytest
from virtual_desktop import Pixel, Window

POLISH = "pl_PL.UTF-8"


@pytest.fixture
def outputs_under(game, desktop, field):
    desktop.run("localedef", "-i", "pl_PL", "-f", "UTF-8", game.folder / POLISH)
    desktop.env.pop("LANGUAGE", None)
    field["vertices"][0]["x"] = -12.25
    level = game.write("level.json", field)
    game.sim(level, "--ticks", 5, "--record", "begun.json")

    def outputs(locale, decimal_mark, title):
        desktop.env.update(LOCPATH=str(game.folder), LC_ALL=locale)
        assert desktop.run("locale", "decimal_point") == decimal_mark
        window = Window(desktop, Pixel(640, 360), "play", "begun.json", "--record", "record.json")
        window.wait_for(title)
        assert window.end() == 0
        commands = [("generate", "--seed", 1), ("world", level), ("sim", level, "--ticks", 5)]
        return [(game.folder / "record.json").read_text(encoding="utf-8"),
                *(desktop.run(game.path, *command) for command in commands)]

    return outputs


def test_files_are_the_same_with_a_decimal_comma(outputs_under, in_polish):
    english = outputs_under("C", ".", "Paused")
    assert "-12.25" in english[0]
    assert outputs_under(POLISH, ",", in_polish("Paused")) == english
