"""What `cmake --install` gives. tools/check-packages plays the game from it and from the rest."""

import os
import re
import subprocess
from pathlib import Path

import pytest
from PIL import Image

BUILD = Path(os.environ["VISTULANS"]).parent
SITE = Path(__file__).parents[2] / "build-web/site"


def output_of(*command):
    result = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    assert result.returncode == 0, result.stdout
    return result.stdout


@pytest.fixture(scope="module")
def tree(tmp_path_factory):
    folder = tmp_path_factory.mktemp("install")
    output_of("cmake", "--install", BUILD, "--prefix", folder / "first")
    return (folder / "first").rename(folder / "moved gród")


def files_in(folder):
    return {Path(parent, name).relative_to(folder)
            for parent, _, names in os.walk(folder, followlinks=True) for name in names}


def test_it_holds_a_copy_of_all_the_data_and_of_the_site_if_that_is_built(tree):
    wanted = {path for path in files_in(BUILD / "data") if path.suffix != ".md"}
    wanted |= {"site" / path for path in files_in(SITE)}
    assert files_in(tree / "share/vistulans") == wanted
    assert [path for path in tree.rglob("*") if path.is_symlink()] == []


def test_it_draws_after_a_move_and_through_a_link(game, tree, ford):
    level = game.write("ford.json", ford)
    (game.folder / "link").symlink_to(tree / "bin/vistulans")
    game.path = str(game.folder / "link")
    game.output("render", level, "-o", "ford.png", "--size", "320x200")
    assert Image.open(game.folder / "ford.png").size == (320, 200)


def test_the_validators_have_nothing_to_say(tree):
    assert output_of("desktop-file-validate", tree / "share/applications/vistulans.desktop") == ""
    assert output_of("mandoc", "-Tlint", "-Wwarning", tree / "share/man/man6/vistulans.6") == ""
    assert "successful" in output_of("appstreamcli", "validate-tree", "--no-net", tree)


def test_the_icons_are_the_sizes_that_their_folders_say(tree):
    icons = list(tree.glob("share/icons/hicolor/*/apps/vistulans.png"))
    assert icons
    assert ["{}x{}".format(*Image.open(icon).size) for icon in icons] == \
        [icon.parent.parent.name for icon in icons]


def test_the_manual_has_every_command(game, tree):
    manual = (tree / "share/man/man6/vistulans.6").read_text()
    commands = re.findall(r"^  (\w+) ", game.run("--help").stdout, re.M)
    assert set(re.findall(r"^\.It Cm (\w+)", manual, re.M)) == set(commands)


def test_appstream_tells_of_this_version(game, tree):
    [metainfo] = tree.glob("share/metainfo/*.xml")
    newest = re.search(r'<release version="(.+?)"', metainfo.read_text()).group(1)
    assert game.run("--version").stdout == f"vistulans {newest}\n"
