"""The campaign's lands are varied."""

import json
from collections import Counter
from pathlib import Path

CAMPAIGN = Path(__file__).resolve().parents[2] / "levels/campaign"
LANDS = [json.loads(path.read_text(encoding="utf-8"))["land"] for path in CAMPAIGN.glob("*.json")]


def test_there_are_ten_regions_and_none_has_more_than_six_missions():
    regions = Counter(land.get("region") for land in LANDS)
    assert len(regions) >= 10
    assert max(regions.values()) <= 6


def test_at_most_two_missions_share_a_region_season_and_light():
    keys = ["region", "season", "time", "weather"]
    assert max(Counter(tuple(map(land.get, keys)) for land in LANDS).values()) <= 2
