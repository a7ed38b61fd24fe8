"""A rules code, as phones and chats pass it on."""

from random import Random

import pytest

from game.rules import PRESETS, Contract, Goal, Impossible, Rules
from game.rules_code import decode, encode
from tests.kit.positions import random_rules

DRESSES = [
    *(
        lambda code, dash=dash: code.replace("-", dash)
        for dash in ("", " - ", *"\u2010\u2011\u2013\u2014\u2212")
    ),
    *(glue.join for glue in " \n\u200b\u00ad\u2060\ufe0f\u00a0"),
    *(form.format for form in ("`{}`", "**{}**", "||{}||", "__{}__", "\u201d{}\u201d", "{}.", "kod{}")),
    "Hi all! Codes begin with H1-, and ours is {} if you want it".format,
    "{0} (again: {0})".format,
    ("la " * 600 + "{}").format,
    str.lower,
    lambda code: "".join(chr(ord(each) + 0xFEE0) for each in code),
    lambda code: code.replace("0", "O").replace("1", "l"),
    lambda code: f"Try {code[:5]}\n{code[5:]} tonight",
]


@pytest.mark.parametrize("dress", DRESSES)
def test_a_dressed_code_means_the_same(dress):
    longest = Rules((1,), contracts=(Contract(Goal(3, 2, 3, True), 14),) * 10)
    for rules in (*PRESETS.values(), longest, *(random_rules(Random(seed)) for seed in range(8))):
        assert decode(dress(encode(rules))) == rules


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("H1-SY3 or H1-15N99J87AX", "several-codes"),
        ("h1sy3 h115n99j87ax", "several-codes"),
        ("H1-SY3 or H1-15N99J87A", "several-codes"),
        ("H1\u2013SY4", "mistyped-code"),
        ("H1-SY33", "mistyped-code"),
        ("Hl-SY", "mistyped-code"),
        ("H1-", "mistyped-code"),
        ("Hi there, play with 1 joker", "not-a-code"),
        ("", "not-a-code"),
    ],
)
def test_a_text_without_one_whole_code_is_refused_with_the_cause(text, cause):
    with pytest.raises(Impossible) as refused:
        decode(text)
    assert refused.value.code == cause
