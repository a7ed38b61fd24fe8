from benchmarks import words
from cogs.screens.blocks import Screen, button, row, text


def test_cards_and_times_count_as_words_and_signs_and_buttons_do_not():
    assert (
        words.count(Screen([text("👉 **Take** 🃏 or 7♠︎", "-# ⏳ <t:1:R>"), row(button("Draw", "h1:x"))])) == 7
    )


def test_a_turn_is_short():
    found = words.measure(4)
    assert all(each["median"] <= (70 if name.endswith("aloud") else 50) for name, each in found.items()), (
        found
    )
