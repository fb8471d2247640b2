import pytest

from engine.chance import Rng
from engine.contract import DONE, Event
from engine.errors import FileError, Illegal, Incomplete
from engine.formats.editions import load_edition
from engine.games import game_named
from engine.moves import advance, apply, heard_by, parse, random_move, settle_options, start

HAWAII, MACHU = game_named("hawaii"), game_named("machu-picchu")


@pytest.fixture
def state():
    return start(HAWAII, load_edition(HAWAII), 3, {}, seed=1).state


@pytest.fixture
def view(state):
    return HAWAII.view(state, state.board.to_act[0])


def test_options_get_their_defaults_and_are_forgiven():
    assert settle_options(MACHU, {}) == {"reactions": "later"}
    assert settle_options(MACHU, {}, live=True) == {"reactions": "now"}
    assert settle_options(MACHU, {" Reactions": "LATER "}, live=True) == {"reactions": "later"}


@pytest.mark.parametrize(
    ("chosen", "said"), [({"speed": "1"}, "it has reactions"), ({"reactions": "no"}, "later or now")]
)
def test_a_wrong_option_says_what_would_work(chosen, said):
    with pytest.raises(FileError, match=said):
        settle_options(MACHU, chosen)


@pytest.mark.parametrize("players", [1, 6])
def test_a_game_needs_its_number_of_players(players):
    with pytest.raises(FileError, match=f"2 to 5 players, not {players}"):
        start(HAWAII, load_edition(HAWAII), players, {}, seed=1)


@pytest.mark.parametrize("step", ["dance", DONE])
def test_a_step_not_offered_is_refused_with_the_part_that_was_fine(state, view, step):
    with pytest.raises(Illegal) as refused:
        apply(HAWAII, state, view.seat, ("pass 2", step))
    assert (refused.value.rule, refused.value.draft) == ("not-offered", ("pass 2",))


def test_half_a_move_is_refused(state, view):
    with pytest.raises(Incomplete):
        apply(HAWAII, state, view.seat, ("buy hula",))


def test_a_typed_move_is_given_its_usual_payment(view):
    draft = ("buy boat", HAWAII.steps(view, ("buy boat",))[0])
    move = (*draft, HAWAII.usual(view, draft))
    assert move[-1].startswith("pay ")
    assert advance(HAWAII, view, draft) == parse(HAWAII, view, HAWAII.write(draft)) == move


def test_a_spectator_cannot_move(state):
    with pytest.raises(Illegal, match="not-your-turn"):
        parse(HAWAII, HAWAII.view(state, None), "pass 2")


def test_random_moves_reach_every_first_step(view):
    rng = Rng(0)
    assert {random_move(HAWAII, view, rng)[0] for _ in range(300)} == set(HAWAII.steps(view, ()))


def test_a_secret_event_is_heard_by_its_seat_alone():
    public, secret = Event(), Event(only_for=0)
    assert heard_by(0, [public, secret]) == [public, secret]
    assert heard_by(1, [public, secret]) == heard_by(None, [public, secret]) == [public]
