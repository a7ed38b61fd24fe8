import pytest
from PIL import ImageChops

from cogs.screens.art import podium, podium_picture
from cogs.screens.art.canvas import Canvas
from cogs.screens.art.colours import FELT, RAIL
from tests.screens.test_art import HOSTILE_NAMES, area, opened

STEPS = [(1, ["Åsa"], "48 points"), (2, ["Bo"], "41 points"), (3, ["Cia"], "30 points")]


@pytest.fixture
def written(monkeypatch):
    """Each text that is drawn, with its position and size."""
    texts, write = [], Canvas.text

    def spy(canvas, text, at, size, *rest):
        texts.append((text, at, size))
        write(canvas, text, at, size, *rest)

    monkeypatch.setattr(Canvas, "text", spy)
    return texts


def test_the_winner_stands_highest_between_the_others_in_whatever_order_they_come(written):
    data = podium_picture(STEPS, "Friday")
    at = {text: at for text, at, _ in written}
    assert at["Bo"][0] < at["Åsa"][0] == 400 < at["Cia"][0]
    assert at["Friday"][1] < at["Åsa"][1] < at["Bo"][1] < at["Cia"][1]
    for place, (name,), points in STEPS:
        assert at[name][0] == at[str(place)][0] == at[points][0]
    assert podium_picture(STEPS[::-1], "Friday") == data


@pytest.mark.parametrize("places", [(1,), (1, 2), (1, 3), (1, 2, 3)])
def test_only_the_places_taken_have_a_step(places):
    image = opened(podium_picture([STEPS[place - 1] for place in places], ""))
    assert tuple(place for place, metal in podium._METALS.items() if area(image, metal) > 2000) == places


@pytest.mark.parametrize(
    ("names", "shown"), [("ABCD", [*"ABCD"]), ("ABCDE", [*"ABC", "+2"]), ("ABC" + "x" * 97, [*"ABC", "+97"])]
)
def test_a_crowded_step_counts_those_it_has_no_room_for(names, shown, written):
    podium_picture([(1, list(names), "")], "")
    assert [text for text, _, _ in written] == ["1", *shown]


@pytest.mark.parametrize("names", [("Bo", "Bo"), ("Bo 🐱", "Bo 🐶"), ("W" * 31 + "a", "W" * 31 + "b")])
def test_names_that_would_look_the_same_get_a_letter_and_not_a_number(names, written):
    podium_picture([(place, [name], "") for place, name in enumerate(names, 1)], "")
    assert sorted(text[:3] for text, _, _ in written) == ["(a)", "(b)", "1", "2"]


@pytest.mark.parametrize("name", HOSTILE_NAMES, ids=ascii)
def test_a_hostile_name_stays_above_its_own_step(name):
    usual = opened(podium_picture(STEPS, ""))
    changed = ImageChops.difference(usual, opened(podium_picture([(1, [name], "48 points"), *STEPS[1:]], "")))
    left, _, right, bottom = changed.getbbox()
    assert 282 <= left < right <= 518
    assert area(usual.crop((left, 0, right, bottom)), FELT) < 100


@pytest.mark.parametrize("title", ["W\n" * 99, "Spelkväll " * 12], ids=["wide", "narrow"])
def test_the_fullest_podium_fits_its_frame_and_a_phone(title, written):
    data = podium_picture([(place, HOSTILE_NAMES, "9" * 99) for place in (1, 2, 3)], title)
    image = opened(data)
    assert image.height <= image.width == 800
    assert len(data) < 100_000
    assert min(size for _, _, size in written) >= 24
    for left in (8, 776):
        edge = image.crop((left, 30, left + 16, image.height - 30))
        assert area(edge, RAIL) == edge.width * edge.height
