import re

import pytest

import sparselife as sl

# Catagolue's codes for them.
CLASSICS = {
    "2o$2o!": "xs4_33",
    "b2o$o2bo$b2o!": "xs6_696",
    "2o$obo$2bo$2b2o!": "xs7_178c",
    "3o!": "xp2_7",
    "2o$2o$2b2o$2b2o!": "xp2_318c",
    "bo$2bo$3o!": "xq4_153",
    "bo2bo$o$o3bo$4o!": "xq4_6frc",
    "2bo4bo$2ob4ob2o$2bo4bo!": "xp15_4r4z4r4",
    "pulsar": "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401",
}


@pytest.mark.parametrize(("source", "code"), CLASSICS.items())
def test_any_phase_and_orientation_gives_the_canonical_code(source, code):
    assert sl.evolve(source).rotated().moved(7, 9).to_text("apgcode") == code
    assert sl.Pattern(code).to_text("apgcode") == code


@pytest.mark.parametrize(
    ("gap", "letters"), [(2, "w"), (3, "x"), (4, "y0"), (39, "yz"), (41, "yzw")]
)
def test_gaps(gap, letters):
    block = sl.Pattern("2o$2o!")
    pair = block | block.moved(2 + gap, 0)
    assert sl.Pattern(f"xs8_33{letters}33") == pair


def test_the_writer_uses_gaps():
    assert sl.Pattern(f"xs8_33{'0' * 41}33").to_text("apgcode") == "xs8_33yzw33"
    assert sl.Pattern().to_text("apgcode") == "xs0_0"


def test_a_rule_may_follow_the_code():
    assert sl.Pattern("xp2_7/b36s23").rule == sl.Rule("HighLife")


def test_only_turns_that_the_rule_allows_are_tried():
    lopsided = sl.Rule.from_function(lambda alive, n: alive and (n.top or n.bottom))
    assert sl.Pattern("xs6_vz1", rule=lopsided).to_text("apgcode") == f"xs6_vz1/{lopsided}"


@pytest.mark.parametrize("source", ["b2o$2o$bo!", "o!", "gosper glider gun"])
def test_a_pattern_that_does_not_come_back_has_no_code(source):
    with pytest.raises(ValueError, match="Only a still life"):
        sl.Pattern(source).to_text("apgcode")


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("xs4_3", "column 3: the apgcode promises 4 cells, but has 2"),
        ("xp2_", "column 5: the apgcode ends before any cells"),
        ("xq4_1?3", "column 6: '?' in an apgcode"),
        ("xq4_15y", "column 7: 'y' in an apgcode needs"),
        ("xq4_153 glider", "only one apgcode"),
        ("xs4_33\nxp2_7", "only one apgcode"),
        ("xq4_153\nis a glider", "only one apgcode"),
        ("xp2_7/nonsense", "column 7: 'nonsense' is not a rule"),
        ("yl144_1_16_afb5f3db909e60548f086e22ee3353ac", "holds no cells"),
    ],
)
def test_errors_say_where_and_why(code, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        sl.Pattern(code)
