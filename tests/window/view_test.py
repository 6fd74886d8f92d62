"""The window shows what `render` does, and clicks land wherever the map is moved."""

from virtual_desktop import MIDDLE, RIGHT, WHEEL_UP, ZOOM_STEP, Pixel


def test_play_opens_on_the_picture_that_render_makes(match):
    match.wait_until(lambda: match.shows(match.opening))
    assert not match.shows(match.opening.rotate(0, translate=(1, 0)))
    assert match.finish() == []


def test_clicks_land_after_the_map_is_dragged(match):
    ground = match.at["mill"].towards(match.at["camp"], 0.5)
    match.drag(ground, Pixel(ground.x + 40, ground.y), MIDDLE)
    match.drag(ground, Pixel(ground.x + 40, ground.y + 30), RIGHT)
    match.join("home", "mill")
    match.at = {name: Pixel(x + 80, y + 30) for name, (x, y) in match.at.items()}
    match.join("south", "grove")
    assert match.finish() == ["send south grove 50"]


def test_the_wheel_zooms_about_the_pointer(match):
    home = match.at["home"]
    match.keys("space", "1")
    match.choose("home", "home", button=WHEEL_UP)

    def reaches_mill():
        """The zoom glides, and until it is nearly done this lands on bare ground."""
        match.drag(home, home.towards(match.at["mill"], ZOOM_STEP ** 2))
        return (state := match.saved()) and state["armies"]

    match.wait_until(reaches_mill)
    assert set(match.finish()) == {"send home mill 25"}


def test_keys_pan_and_zoom_and_return_to_the_opening_view(match):
    match.wait_until(lambda: match.shows(match.opening))
    for key in "d", "Prior":
        match.xdotool("keydown", key)
        match.wait_until(lambda: not match.shows(match.opening))
        match.xdotool("keyup", key)
        match.keys("f")
        match.wait_until(lambda: match.shows(match.opening))
    match.join("home", "mill")
    assert match.finish() == ["send home mill 50"]


def test_clicks_land_after_the_window_is_resized(match):
    size = Pixel(1200, 740)
    picture, match.at = match.desktop.opening_view(match.file, size)
    match.resize(size)
    match.wait_until(lambda: match.shows(picture))
    match.join("south", "grove")
    assert match.finish() == ["send south grove 50"]
