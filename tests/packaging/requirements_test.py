"""The build asks for what the code needs, says so, and finds it wherever systems keep it."""

import os
import re
import subprocess
from pathlib import Path

import pytest


def version(text):
    return tuple(int(part) for part in (text + ".0").split(".")[:3])


@pytest.fixture
def minimums(root):
    found = re.findall(r"IMPORTED_TARGET (\w+)>=([\d.]+)", (root / "CMakeLists.txt").read_text())
    assert len(found) == 7
    return {name.lower(): least for name, least in found}


def test_the_manual_states_every_minimum(root, minimums):
    page = " ".join((root / "docs/installing.md").read_text(encoding="utf-8").lower().split())
    assert [name for name, least in minimums.items() if f"{name} {least}" not in page] == []


def test_no_sdl_function_in_use_is_newer_than_the_minimum(root, minimums):
    used = {word for path in root.glob("src/**/*.[ch]")
            for word in re.findall(r"\w+", path.read_text(encoding="utf-8"))}
    folder = subprocess.check_output(["pkg-config", "--variable=includedir", "sdl2"], text=True)
    declared = r"available since (\w+) ([\d.]+\d)(?:(?!extern).)*?extern DECLSPEC[^;(]*?(\w+)\s*\("
    since = {name: (library.lower().replace("sdl", "sdl2"), first)
             for header in Path(folder.strip()).glob("SDL2/*.h")
             for library, first, name in re.findall(declared, header.read_text(errors="replace"),
                                                    re.S) if name in used}
    assert "SDL_PollEvent" in since
    assert [name for name, (library, first) in since.items()
            if version(first) > version(minimums[library])] == []


@pytest.mark.parametrize("offered, installs", [("2.0.20+dfsg-2", False), ("2.0.22+dfsg-1", True)])
def test_nothing_is_installed_where_a_library_is_too_old(root, tmp_path, offered, installs):
    stand_ins = {"apt-cache": f"echo '  Candidate: {offered}'", "dpkg-query": "true",
                 "apt-get": f'echo "$@" >>{tmp_path}/asked', "sudo": '"$@"'}
    for name, script in stand_ins.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    done = subprocess.run(["bash", "-c", "source tools/common.sh; require gcc libsdl2-dev"],
                          cwd=root, env={"PATH": f"{tmp_path}:{os.environ['PATH']}"},
                          capture_output=True, text=True)
    assert (done.returncode == 0) == (tmp_path / "asked").exists() == installs
    assert ("needs libsdl2-dev 2.0.22 or later" in done.stderr) != installs


def test_the_font_is_found_in_any_folder_of_the_players_own(root, tmp_path):
    folder = tmp_path / ".local/share/fonts/some/family"
    folder.mkdir(parents=True)
    for weight in ("Medium", "Bold"):
        (folder / f"Vollkorn-{weight}.otf").write_text(weight)
    subprocess.run(["cmake", "-S", root, "-B", tmp_path / "build"], check=True,
                   env={"HOME": str(tmp_path), "PATH": os.environ["PATH"]}, capture_output=True)
    assert (tmp_path / "build/data/fonts/Vollkorn-Bold.ttf").read_text() == "Bold"
