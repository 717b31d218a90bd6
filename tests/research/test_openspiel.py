import copy
import pickle
from random import Random

import numpy as np
import pyspiel
import pytest
from hypothesis import given
from open_spiel.python import observation, rl_environment
from open_spiel.python.algorithms import generate_playthrough, ismcts, mcts

from kami import BadInput, IllegalEvent
from kami.openspiel import state_of
from kami.sets import CLANS, default_set
from kami.sets.files import write_set
from tests.scenes import Scene, attack
from tests.strategies import examples, game_sets, random_set, rngs, some_moments

SHORT = "python_kami(round_limit=4)"


def sampler(seed):
    return pyspiel.UniformProbabilitySampler(seed, 0.0, 1.0)


def seen(state, player):
    texts = state.information_state_string(player), state.observation_string(player)
    return texts, state.observation_tensor(player)


def test_the_default_game_passes_openspiels_own_test():
    pyspiel.random_sim_test(pyspiel.load_game("python_kami"), 1, serialize=True, verbose=False)


@pytest.mark.parametrize("seed", range(4))
def test_other_sets_pass_it_too(seed, tmp_path):
    write_set(random_set(Random(seed), invents=seed % 2 == 0), tmp_path / "set")
    game = pyspiel.load_game("python_kami", {"set": str(tmp_path / "set")})
    pyspiel.random_sim_test(game, 1, serialize=seed == 0, verbose=False)


def test_options_go_on_top_of_an_edition_even_at_their_defaults():
    game = pyspiel.load_game("python_kami(edition=tuned,temples=15,pawn_unlocks=2;4,coast=loose)")
    options = {"temples": 15, "pawn_unlocks": [2, 4], "coast": "loose"}
    assert game.game_set == default_set().with_edition("tuned").with_rules(options)
    assert pyspiel.load_game(str(game)).game_set == game.game_set


def test_a_bad_parameter_is_named():
    with pytest.raises(BadInput, match="hand"):
        pyspiel.load_game("python_kami(hand=99)")


def test_chance_has_the_games_odds():
    state = pyspiel.load_game("python_kami").new_initial_state()
    odds = {state.action_to_string(action): share for action, share in state.chance_outcomes()}
    assert (len(odds), odds["tile F4"], odds["tile F7"]) == (7, 4 / 20, 2 / 20)


def test_an_illegal_action_changes_nothing():
    state = state_of(Scene().game)
    before = state.history(), str(state)
    with pytest.raises(IllegalEvent, match="Action 1 is not legal now"):
        state.apply_action(1)
    assert (state.history(), str(state)) == before


def test_every_action_has_a_name():
    state = state_of(Scene().game)
    actions = range(state.get_game().num_distinct_actions())
    assert len({state.action_to_string(0, action) for action in actions}) == len(actions)


def test_the_winner_gets_1_and_the_loser_minus_1():
    assert state_of(Scene(round_limit=1, blue_bonus=1).wait(2).game).returns() == [-1, 1]


@pytest.mark.parametrize(
    "twin_of", [pyspiel.State.clone, copy.deepcopy, lambda s: pickle.loads(pickle.dumps(s))]
)
def test_a_copy_of_a_state_is_whole_and_independent(twin_of):
    state = state_of(Scene(hand=2).play("done", "tile C").game)
    before = state.history(), seen(state, 0), state.legal_actions()
    twin = twin_of(state)
    assert (twin.history(), seen(twin, 0), twin.legal_actions()) == before
    twin.apply_action(twin.legal_actions()[0])
    assert seen(twin, 0) != before[1]
    assert (state.history(), seen(state, 0), state.legal_actions()) == before


def test_an_information_state_recalls_what_an_observation_forgets():
    one, two = (
        state_of(Scene(move=3).march("step 1 E", *steps).game)
        for steps in (["step 1 N", "step 1 E"], ["step 1 E", "step 1 N"])
    )
    assert one.observation_string(1) == two.observation_string(1)
    assert one.information_state_string(1) != two.information_state_string(1)


def test_a_public_observer_sees_neither_hand():
    one, two = (state_of(Scene(hand, hand).game) for hand in ("A1", "D2"))
    for recall in (False, True):
        kind = pyspiel.IIGObservationType(
            perfect_recall=recall, private_info=pyspiel.PrivateInfoType.NONE
        )
        public = observation.make_observation(one.get_game(), kind)
        assert public.string_from(one, 0) == public.string_from(two, 0)


def test_a_private_observer_sees_only_its_hand():
    state = state_of(Scene("A1", "D2").game)
    kind = pyspiel.IIGObservationType(public_info=False, perfect_recall=False)
    private = observation.make_observation(state.get_game(), kind)
    private.set_from(state, 1)
    assert (private.string_from(state, 1), private.tensor.tolist()) == ("D2", [0, 1, 0, 0, 2, 0])


def test_openspiel_can_write_a_playthrough():
    text = generate_playthrough.playthrough("python_kami(round_limit=1,hand=1)", None, seed=1)
    assert "IsTerminal() = True" in text


@examples(10)
@given(game_sets, rngs)
def test_a_resampled_state_looks_the_same_and_keeps_nothing_of_the_secrets(game_set, rng):
    for game in some_moments(game_set, rng, 0.01):
        player, seed = rng.randrange(2), rng.getrandbits(30)
        state, twin = state_of(game), state_of(game.resampled(CLANS[player], rng))
        one, two = (each.resample_from_infostate(player, sampler(seed)) for each in (state, twin))
        assert seen(one, player) == seen(twin, player) == seen(state, player)
        assert (one.history(), str(one)) == (two.history(), str(two))
        again = one.get_game().new_initial_state()
        for action in one.history():
            again.apply_action_with_legality_check(action)
        assert again.to_game().events == one.to_game().events


def test_resampling_rewrites_the_draws_and_the_face_down_choice_in_the_history():
    state = state_of(attack(red="A3 V1").play("fight 3,1", "commit A3").game)
    histories = [state.resample_from_infostate(1, sampler(seed)).history() for seed in range(20)]
    first_card = 22
    assert len({history[first_card] for history in histories}) > 3
    assert len({history[-1] for history in histories}) > 1


def test_openspiels_python_ismcts_can_choose():
    state, rng = state_of(Scene(hand=2, round_limit=2).march().game), np.random.RandomState(1)
    bot = ismcts.ISMCTSBot(state.get_game(), mcts.RandomRolloutEvaluator(1, rng), 1, 20, -1, rng)
    assert bot.step(state) in state.legal_actions()


def test_openspiels_learning_environment_plays_a_game():
    environment = rl_environment.Environment(SHORT)
    step = environment.reset()
    while not step.last():
        player = step.observations["current_player"]
        step = environment.step([step.observations["legal_actions"][player][0]])
    assert step.rewards == [0, 0]
