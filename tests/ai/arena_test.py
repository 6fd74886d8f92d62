"""The arena command, and through it the order of the ladder."""

import re

import pytest

ROW = re.compile(r"(.+?) +(\d+) +([\d.]+)% +([\d.]+) to +([\d.]+) +(\d+) +(\d+):(\d\d)")


def table(game, *arguments):
    """Each row's matches, win rate, interval and draws, by its name."""
    rows = [ROW.fullmatch(line) for line in game.output("arena", *arguments).splitlines()[1:]]
    return {row[1]: tuple(map(float, row.groups()[1:6])) for row in rows}


def test_each_step_of_the_ladder_beats_the_one_below_and_master_beats_every_bot(game):
    rows = table(game, "--maps", 12)
    assert list(rows) == ["normal v easy", "hard v normal", "master v hard", "master v classic",
                          "master v rusher", "master v turtle", "master v careful"]
    assert all(matches == 24 and won >= 75 for matches, won, *_ in rows.values())


def test_no_seat_of_classic_is_far_ahead(game):
    rows = table(game, "--maps", 150, "--players", "classic,classic")
    assert all(35 < won < 65 for _, won, *_ in rows.values())


def test_most_duels_of_easy_end_within_seven_minutes(game):
    rows = table(game, "--maps", 60, "--players", "easy,easy", "--ticks", 8400)
    assert sum(won for _, won, *_ in rows.values()) > 50


def test_the_interval_is_wilsons(game):
    rows = table(game, "--maps", 5, "--players", "master,easy", "--players", "easy,master")
    assert rows == {"master v easy": (10, 100, 72.2, 100, 0), "easy v master": (10, 0, 0, 27.8, 0)}


def test_a_draw_is_no_ones_win(game):
    rows = table(game, "--maps", 3, "--players", "hard,hard", "--ticks", 50)
    assert rows == {f"hard in seat {seat}": (3, 0, 0, 56.1, 3) for seat in (1, 2)}


def test_the_threads_change_nothing(game):
    arguments = ("--maps", 6, "--seed", -2, "--vertices", 16, "--players", "normal,rusher,careful")
    assert table(game, *arguments, "--threads", 1) == table(game, *arguments, "--threads", 4)


def test_a_level_file_is_reported_by_seat(game, ford):
    name = game.write("ford.json", ford)
    first, second = (tribe["id"] for tribe in ford["tribes"])
    rows = table(game, name, "--maps", 4, "--players", "master,easy")
    assert {row: figures[:2] for row, figures in rows.items()} == {
        f"master as {first}": (4, 100), f"easy as {second}": (4, 0)}
    assert "has 2 tribes" in game.refusal("arena", name, "--players", "easy,easy,easy", status=2)


def test_the_objectives_stay_with_a_hero_who_is_not_listed_first(game, ford):
    ford["tribes"].reverse()
    ford["objectives"] = [{"kind": "survive", "ticks": 20}]
    rows = table(game, game.write("ford.json", ford), "--maps", 2, "--players", "easy,easy")
    assert rows["easy as blue"][:2] == (2, 100)


def test_those_who_would_have_surrendered_go_on_to_lose(game):
    result = game.run("arena", "--maps", 10, "--players", "normal,easy", "--no-surrender")
    assert re.search(r"\b[1-9]\d* would have surrendered, and 0 of them won", result.stdout)


@pytest.mark.parametrize("players", ["master", "human,easy", "easy,", "easy,wizard",
                                     ",".join(["easy"] * 7)])
def test_bad_players_are_refused(game, players):
    assert "--players" in game.refusal("arena", "--players", players, status=2)


def test_a_missing_file_is_named(game):
    assert "nowhere.json" in game.refusal("arena", "nowhere.json")


def test_the_patrons_table_has_every_pairing_and_every_figure(game):
    printed = game.output("arena", "--patrons", "--maps", 6)
    _, pairings, spells, figures = (part.splitlines() for part in printed.split("\n\n"))
    gods = pairings[0].split()[2:8]
    won = {row.split()[0]: dict(zip(gods, row.split()[1:])) for row in pairings[1:]}
    assert list(won) == gods == ["perun", "veles", "mokosh", "stribog", "marzanna", "svarog"]
    assert all(float(won[a][b]) + float(won[b][a]) == pytest.approx(100)
               for a in gods for b in gods if a != b)
    assert all(25 < float(row.split()[7].rstrip("%")) < 75 for row in pairings[1:])
    shares = [int(share) for row in spells[1:] for share in re.findall(r"(\d+)%", row)]
    assert len(shares) == 18 and min(shares) >= 25
    casts, minutes, draws, silent_wins = (int(re.search(r"\d+", line)[0]) for line in figures)
    assert casts >= 8 and 3 <= minutes < 7 and draws == 0 and silent_wins <= 2


@pytest.mark.parametrize("players", ["normal,easy", "hard,normal", "master,hard"])
def test_the_ladder_keeps_its_order_with_patrons(game, players):
    [(matches, won, *_)] = table(game, "--patrons", "--maps", 18, "--players", players).values()
    assert matches == 36 and won >= 70


def test_patrons_are_measured_only_in_duels(game):
    assert "two players" in game.refusal("arena", "--patrons", "--players", "easy,easy,easy",
                                         status=2)
