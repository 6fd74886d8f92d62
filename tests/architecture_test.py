"""Holds the code to the layers that src/CMakeLists.txt declares."""

import graphlib
import os
import re
import subprocess
from pathlib import Path

import pytest

SRC = Path(__file__).resolve().parent.parent / "src"
LAYERS = {name: links.split() for name, links in
          re.findall(r"^layer\((\w+)([^)]*)\)", (SRC / "CMakeLists.txt").read_text(), re.M)}
# The browser's folder is linked straight into its program.
USES = {**LAYERS, "web": ["app"]}
SOURCES = {str(path.relative_to(SRC)): path.read_text() for path in SRC.rglob("*.[ch]")}
HEADLESS = ["base", "level", "sim", "ai", "match", "land", "mapgen", "level_edit", "saga",
            "store", "net", "transport"]
LIBRARY_OF_HEADER = {"SDL": "PkgConfig::SDL", "jansson": "PkgConfig::JANSSON",
                     "cglm": "PkgConfig::CGLM", "libwebsockets": "PkgConfig::WEBSOCKETS",
                     "zlib": "PkgConfig::ZLIB"}


def layer_of(path):
    return path.split("/")[0]


def usable_by(layer):
    return {layer}.union(*(usable_by(link) for link in USES.get(layer, [])))


def includes(opening):
    return [(path, header) for path, text in SOURCES.items()
            for header in re.findall(rf'^#include {opening}(.+?)[">]', text, re.M)]


def code_of(text):
    return re.sub(r'/\*.*?\*/|"(\\.|[^"\\])*"', "", text, flags=re.S)


def test_every_folder_is_a_layer():
    assert {layer_of(path) for path in SOURCES} == set(USES)


def test_includes_point_down():
    assert [(path, header) for path, header in includes('"')
            if ".." in header or layer_of(header) not in usable_by(layer_of(path))] == []


def test_a_layer_includes_only_the_libraries_that_it_links():
    assert [(path, header) for path, header in includes("<")
            for start, library in LIBRARY_OF_HEADER.items()
            if header.startswith(start) and library not in usable_by(layer_of(path))] == []


@pytest.mark.parametrize("layer", HEADLESS)
def test_nothing_below_the_platform_links_sdl(layer):
    assert [link for link in usable_by(layer) if "SDL" in link] == []


def private_headers():
    private = {path for path, text in SOURCES.items() if re.search(r"Private\s[\s*]*to", text)}
    assert "sim/internal.h" in private
    return private


def test_no_test_includes_a_private_header():
    private = private_headers()
    assert [(path.name, header) for path in (SRC.parent / "tests").rglob("*.[ch]")
            for header in re.findall(r'^#include "(.+?)"', path.read_text(), re.M)
            if header in private or "src/" in header or header.endswith(".c")] == []


def test_private_headers_stay_in_their_folders():
    private = private_headers()
    assert [(path, header) for path, header in includes('"') if header in private
            and Path(header).parent not in Path(path).parents] == [
                ("web/system.c", "base/os/disk.h")]


def uses_among_screens():
    """Maps each file of src/screens to the others that it includes or whose functions it names."""
    code = {path: code_of(text) for path, text in SOURCES.items() if layer_of(path) == "screens"}
    homes = {name: path for path, text in code.items()
             for name in re.findall(r"^(?!static)\w[\w *]*?(\w+)\([^;{]*\)\n\{", text, re.M)}
    uses = {path: {homes[word] for word in re.findall(r"(?<![.>\w])\w+", text) if word in homes}
            if path.endswith(".c") else set() for path, text in code.items()}
    for path, header in includes('"'):
        if path in code and header in code:
            uses[path].add(header)
    return {path: used - {path} for path, used in uses.items()}


def test_no_files_of_the_screens_use_one_another_in_a_circle():
    uses = uses_among_screens()
    assert "screens/main_menu.c" in uses["screens/navigation.c"]
    graphlib.TopologicalSorter(uses).prepare()  # It raises an error that lists the circle.


def test_only_navigation_makes_screens():
    makers = re.findall(r"^Screen \*(\w+)\(", SOURCES["screens/screens.h"], re.M)
    assert "main_menu_screen" in makers
    for maker in makers:
        callers = {path for path, text in SOURCES.items() if layer_of(path) == "screens"
                   and re.search(rf"\b{maker}\b", code_of(text))
                   and not re.search(rf"^Screen \*{maker}\(", text, re.M)}
        assert callers <= {"screens/navigation.c"}, maker


def test_one_folder_knows_the_operating_system():
    headers = r"<(sys/\w+|unistd|fcntl|dirent|pthread|signal|strings|dlfcn|poll|windows)\.h>"
    switches = r"\b(_\w+_SOURCE|__linux__|__APPLE__|_WIN32)\b|\b(localtime|gmtime|strtok)_r\b"
    assert {"/".join(path.split("/")[:2]) for path, text in SOURCES.items()
            if re.search(f"{headers}|{switches}", code_of(text))} == {"base/os"}


def test_files_are_reached_through_one_interface():
    calls = r"\b(fopen|rename|remove|strerror|json_(load|dump)_file|SDL_GetPrefPath)\("
    assert [path for path, text in SOURCES.items()
            if not path.startswith("base/os/") and re.search(calls, code_of(text))] == []


def test_one_file_knows_linux():
    assert [path for path, text in SOURCES.items()
            if re.search(r'__linux__|"/(proc|dev(?!/null)|sys)/', text)] == ["base/os/unix/linux.c"]


ROW_NAMES = re.findall(r'X\(\w+, "(\w+)"',
                       SOURCES["level/spells.h"] + SOURCES["level/buildings.h"])


def words_of(source):
    """Returns its words in lower case between underscores, without any string that has a space."""
    text = re.sub(r'"(?:[^"\\\n]|\\.)*"', lambda found: "" if " " in found[0] else found[0], source)
    return "_".join(["", *re.findall("[A-Z]?[a-z]+|[A-Z]+", text), ""]).lower()


def test_a_spell_or_a_building_is_named_in_six_files_at_most():
    """A name counts in code, comments and keys, but not in a sentence that the player reads."""
    assert {"frost", "village"} <= set(ROW_NAMES)
    words = {path: words_of(text) for path, text in SOURCES.items()}
    del words["store/code_dictionary.h"]  # It is frozen, so no new row can need a change there.
    homes = {name: sorted(path for path, text in words.items()
                          if re.search(rf"_{name.removesuffix('y')}(s|y|ies)?_", text))
             for name in ROW_NAMES}
    assert all("level/spells.h" in paths or "level/buildings.h" in paths
               for paths in homes.values())
    assert {name: paths for name, paths in homes.items() if len(paths) > 6} == {}


def test_the_sim_has_no_floats_and_no_clock():
    forbidden = r"\b(float|double|Point)\b|\b\d+\.\d|<(math|time)\.h>|\bos_\w+"
    assert [path for path, text in SOURCES.items()
            if layer_of(path) == "sim" and re.search(forbidden, code_of(text))] == []


@pytest.mark.parametrize("layer", LAYERS)
def test_the_chosen_language_is_the_only_mutable_global(layer):
    """The compiler puts whatever can change in .data or .bss, statics in functions included."""
    library = Path(os.environ["VISTULANS"]).parent / "src" / f"lib{layer}.a"
    table = subprocess.run(["objdump", "--syms", library], capture_output=True, text=True,
                           check=True).stdout
    names = re.findall(r" O (?:\.t?bss|\.t?data(?!\.rel\.ro)|\*COM\*)\S*\s+\w+ +(.+)$", table, re.M)
    # Names that start with an underscore or a dot are the compiler's and the sanitizers'.
    own = [name for name in names if not name.startswith(("_", "."))]
    assert own == (["languages"] if layer == "base" else [])
