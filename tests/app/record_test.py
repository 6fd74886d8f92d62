"""`sim --record`, and `sim` on a record."""

import json
import resource

import pytest


@pytest.fixture
def record(game, ford):
    """Plays 450 ticks of ford.json, with one refused order, into r.json."""
    game.write("o.json", [{"tick": 3, "tribe": "red", "do": "upgrade", "at": "home"}])
    ford["vertices"][0]["garrison"] = 500
    game.sim(game.write("ford.json", ford), "--orders", "o.json", "--ticks", 450,
             "--record", "r.json")
    return json.loads((game.folder / "r.json").read_text())


@pytest.mark.parametrize("ticks", [0, 1, 200, 333, 450])
def test_a_record_replays_to_any_tick(game, record, ticks):
    played = game.sim("ford.json", "--orders", "o.json", "--ticks", ticks)
    assert game.sim("r.json", "--ticks", ticks, "--record", "cut.json") == played
    assert game.sim("cut.json") == played


def test_a_replay_stops_at_the_last_tick_and_needs_no_opponents(game, record):
    assert game.sim("r.json", "--ticks", 9999, "--seed", 9) == game.sim("r.json")
    assert game.sim("r.json")["tick"] == 450


def test_a_record_states_every_rule_and_is_rewritten_unchanged(game, record):
    assert record["level"]["rules"] == {"harvest_ticks": 20, "march_ticks": 15, "village_cap": 40,
                                        "upgrade_cost": 25}
    game.sim("r.json", "--record", "again.json")
    assert (game.folder / "again.json").read_bytes() == (game.folder / "r.json").read_bytes()


def test_an_order_that_ends_the_match_early_is_found_there(game, record):
    record["orders"].append({"tick": 250, "tribe": "red", "do": "surrender"})
    assert "does not match at tick 251" in game.refusal("sim", game.write("e.json", record))


@pytest.mark.parametrize("changes, message", [
    ({"format": 2, "new": 1}, "format: 2 is newer than this build"),
    ({"checksums": ["0" * 16] * 2}, "the checksum does not match at tick 200"),
    ({"last_checksum": "0" * 16}, "the checksum does not match at tick 450"),
    ({"last_checksum": "xyz"}, "last_checksum: a checksum is 16 hexadecimal digits"),
    ({"last_tick": 10 ** 8}, "checksums: a match whose last tick is 100000000 has 500000"),
    ({"last_tick": 2}, "comes after the last tick, 2"),
    ({"controls": ["human"]}, "controls: needs at least 2"),
    ({"level": {"format": 1}}, "level.title: missing"),
    ({"rewound": 1}, "rewound: expected true or false"),
])
def test_a_bad_record_is_refused(game, record, changes, message):
    said = game.refusal("sim", game.write("bad.json", {**record, **changes}))
    assert "bad.json: " in said and message in said


def test_a_record_takes_no_new_orders(game, record):
    assert "cannot change" in game.refusal("sim", "r.json", "--orders", "o.json", status=2)


def test_a_failed_write_leaves_the_old_record(game, record):
    before = sorted(game.folder.iterdir())
    result = game.run("sim", "ford.json", "--record", "r.json",
                      preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)))
    assert result.returncode == 1 and "r.json: cannot be written" in result.stderr
    assert json.loads((game.folder / "r.json").read_text()) == record
    assert sorted(game.folder.iterdir()) == before


def test_a_record_is_written_through_a_link(game, record):
    (game.folder / "link.json").symlink_to("r.json")
    game.sim("ford.json", "--ticks", 7, "--record", "link.json")
    assert game.sim("r.json")["tick"] == 7


def test_a_record_with_many_orders_is_packed_and_replays(game, ford):
    kinds = [{"do": "send", "from": "home", "to": "oak", "percent": 7},
             {"do": "upgrade", "at": "home"}, {"do": "cast", "spell": "earthquake", "at": "camp"},
             {"do": "supply", "from": "home", "to": "hives"}, {"do": "unsupply", "at": "home"}]
    orders = [{"tick": i // 20, "tribe": "blue", **kinds[i % 5]} for i in range(5000)]
    ford["tribes"][0]["mana"] = 300
    state = game.sim(game.write("ford.json", ford), "--orders", game.write("o.json", orders),
                     "--ticks", 250, "--record", "r.json")
    assert (game.folder / "r.json").stat().st_size < 20 * len(orders)
    assert game.sim("r.json") == state


@pytest.mark.parametrize("text", ["0 0 0 1 50", "2 0 0 1 50;", "0 99 0 1 50;", "0 0 4 1 50;",
                                  "0 0 0 -1 50;", "0 0 0 1 0;", "0 0 0 1 101;", "0 2 0 1 99;", ";"])
def test_a_bad_packed_order_is_refused(game, record, text):
    del record["orders"]
    record["packed_orders"] = [{"tick": 0, "orders": "0 1 0 0 0;" + text}]
    said = game.refusal("sim", game.write("bad.json", record))
    assert "packed_orders[0].orders: expected an order" in said and f'at "{text}"' in said


@pytest.fixture
def deflated(root):
    return json.loads((root / "tests/samples/record/format-1-deflated.json").read_text())


def test_deflated_orders_are_written_out_for_scripts(game, deflated):
    state = game.sim(game.write("kept.json", deflated), "--record", "out.json")
    assert len(json.loads((game.folder / "out.json").read_text())["orders"]) > 200
    assert game.sim("out.json") == state


@pytest.mark.parametrize("key, change", [
    ("bytes", lambda count: count - 1), ("bytes", lambda count: count + 1),
    ("letters", lambda text: text[:-22]), ("letters", lambda text: text[11:]),
    ("letters", lambda text: text[:30] + "!" + text[31:]), ("letters", lambda text: "")])
def test_damaged_deflated_orders_are_refused(game, deflated, key, change):
    deflated["deflated_orders"][key] = change(deflated["deflated_orders"][key])
    said = game.refusal("sim", game.write("bad.json", deflated))
    assert "deflated_orders: these are damaged" in said


@pytest.mark.parametrize("form", ["record", "orders"])
def test_a_small_file_cannot_demand_hours(game, record, form):
    """2,000 supply routes through one hub to as many places, and an order in each tick."""
    names = [str(i) for i in range(2000)]
    level = {**record["level"], "rules": {"harvest_ticks": 1},
             "vertices": [{"id": name, "kind": "shrine", "x": i % 50 * 2, "y": i // 50 * 2,
                           "owner": "blue" if i < 1999 else "red"} for i, name in enumerate(names)],
             "edges": [{"a": "0", "b": name, "ticks": 1} for name in names[1:]]}
    orders = [{"tick": 0, "tribe": "blue", "do": "supply", "from": name, "to": to}
              for name, to in zip(names[:-1], names[1:])]
    orders += [{**orders[0], "tick": tick} for tick in range(1, 199)]
    heavy = {**record, "level": level, "orders": orders, "last_tick": 199, "checksums": []}
    files = {"record": [game.write("heavy.json", heavy)],
             "orders": [game.write("hub.json", level), "--orders", game.write("o.json", orders)]}
    assert "passes the limit on work" in game.refusal("sim", *files[form])


@pytest.mark.parametrize("places", [1, 1999])
def test_the_largest_map_with_every_village_supplying_is_kept_and_replayed(game, places):
    """Ten minutes, which is past the first stretch over which the work is counted."""
    names = [str(i) for i in range(2000)]
    level = {"format": 1, "title": "Wide",
             "tribes": [{"id": tribe, "control": "human"} for tribe in ("blue", "red")],
             "vertices": [{"id": name, "kind": "village", "x": i % 50 * 4, "y": i // 50 * 4,
                           "owner": "blue" if i < 1999 else "red"} for i, name in enumerate(names)],
             "edges": [{"a": str(i - step), "b": str(i)} for i in range(2000) for step in (1, 50)
                       if (i % 50 if step == 1 else i >= 50)]}
    orders = [{"tick": 0, "tribe": "blue", "do": "supply", "from": name,
               "to": str((1998 - int(name)) % places)}
              for name in names[1:-1]]
    state = game.sim(game.write("wide.json", level), "--orders", game.write("o.json", orders),
                     "--ticks", 12000, "--record", "r.json")
    assert len(state["armies"]) > 10000
    assert game.sim("r.json") == state


def test_watch_refuses_a_level(game, ford):
    message = game.refusal("watch", game.write("f.json", ford))
    assert "f.json: is a level, not a match record" in message


def test_a_record_replaces_itself_under_the_longest_name_and_keeps_its_permissions(game, ford):
    name = "r" * 255
    game.sim(game.write("f.json", ford), "--ticks", 20, "--record", name)
    (game.folder / name).chmod(0o600)
    game.sim(name, "--ticks", 10, "--record", name)
    assert game.sim(name)["tick"] == 10
    assert (game.folder / name).stat().st_mode & 0o777 == 0o600


def test_a_record_is_never_mistaken_for_a_bad_level(game, ford):
    game.sim(game.write("f.json", ford), "--ticks", 20, "--record", "r.json")
    for command in ("check", "world", "arena"):
        assert "r.json: is a match record, not a level" in game.refusal(command, "r.json")
    record = json.loads((game.folder / "r.json").read_text())
    del record["level"]
    assert "r.json: level: missing" in game.refusal("sim", game.write("r.json", record))
