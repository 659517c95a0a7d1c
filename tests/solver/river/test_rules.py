import pytest

from levels.river import from_code
from solver.errors import IllegalMove
from solver.river.rules import cross, move_text, parse_move
from solver.river.words import meal_text, rules_text

FERRYMAN = from_code(
    "river: farmer, wolf, goat, cabbage; seats 2; rowers farmer; "
    "wolf eats goat unless farmer; goat eats cabbage unless farmer"
)
TRAVELLERS = from_code("river: 2 adult, 2 child; load 2; adult weighs 2")
HERDS = from_code("river: 5 goat, 2 wolf; seats 3; wolf eats goat by outnumbering")


def after(position, moves):
    for text in moves.split(" "):
        position = cross(position, parse_move(position.level, text))
    return position


def test_the_classic_answer_wins():
    position = after(FERRYMAN, "farmer+goat farmer farmer+wolf farmer+goat farmer+cabbage farmer")
    assert not position.won
    assert after(position, "goat+farmer").won


@pytest.mark.parametrize(
    ("start", "moves", "reason"),
    [
        (FERRYMAN, "", "never crosses empty"),
        (FERRYMAN, "goat", "Nobody aboard can row. It takes the farmer."),
        (FERRYMAN, "farmer+goat+wolf", "room for 2"),
        (FERRYMAN, "farmer+goat farmer+wolf", "The wolf is on the other bank."),
        (FERRYMAN, "farmer farmer", "has been eaten"),
        (FERRYMAN, "farmer+fox", "no 'fox'"),
        (FERRYMAN, "farmer+farmer", "twice"),
        (TRAVELLERS, "adult1+child2", "they weigh 3, and the boat carries 2"),
    ],
)
def test_a_boat_that_will_not_go_says_why(start, moves, reason):
    with pytest.raises(IllegalMove, match=reason):
        after(start, moves)


@pytest.mark.parametrize(
    ("start", "moves", "eaten", "sentence"),
    [
        (FERRYMAN, "farmer+cabbage", (2,), "On the near bank, the wolf ate the goat."),
        (
            FERRYMAN,
            "farmer+goat farmer farmer+cabbage farmer",
            (3,),
            "On the far bank, the goat ate the cabbage.",
        ),
        (HERDS, "goat2+wolf1+wolf2", (1,), "In the boat, 2 wolves outnumbered and ate a goat."),
        (
            HERDS,
            "wolf1+wolf2 wolf2 wolf2+goat1",
            (0,),
            "On the far bank, 2 wolves outnumbered and ate a goat.",
        ),
    ],
)
def test_an_unsafe_crossing_loses_and_says_who_ate_whom(start, moves, eaten, sentence):
    position = after(start, moves)
    assert position.lost
    assert position.meal.eaten == eaten
    assert meal_text(position.level, position.meal) == sentence


def test_a_move_names_like_figures_by_number():
    assert move_text(HERDS.level, frozenset({6, 0})) == "goat1+wolf2"


def test_the_rules_in_words():
    assert rules_text(FERRYMAN.level) == (
        "The boat holds 2. Only the farmer can row. "
        "Without the farmer, the wolf eats the goat and the goat eats the cabbage."
    )
    assert "a weight of 2: an adult weighs 2, a child 1. Anyone can row." in rules_text(TRAVELLERS.level)
    assert rules_text(HERDS.level).endswith("Wolves eat goats if they outnumber them.")
