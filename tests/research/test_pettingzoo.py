import copy
import pickle
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from kami import Game, IllegalEvent
from kami.pettingzoo import env
from tests.strategies import random_set

# PettingZoo excuses its own masked environments from these two by name.
pytestmark = [
    pytest.mark.filterwarnings("ignore:Observation is not a NumPy array"),
    pytest.mark.filterwarnings("ignore:Observation space for each agent probably"),
]


def started(seed=1, **rules):
    environment = env(rules=rules)
    environment.reset(seed=seed)
    return environment


def play_out(environment, seed=1):
    rng, rewards = Random(seed), {}
    for agent in environment.agent_iter():
        seen, rewards[agent], ended, _, _ = environment.last()
        environment.step(None if ended else rng.choice(np.flatnonzero(seen["action_mask"])))
    return rewards


def test_the_default_game_passes_the_api_test():
    api_test(env(), num_cycles=1000)


@pytest.mark.parametrize("seed", range(3))
def test_other_sets_pass_it_too(seed):
    api_test(env(game_set=random_set(Random(seed), invents=seed % 2 == 0)), num_cycles=1000)


def test_it_passes_the_seed_test():
    seed_test(env, num_cycles=100)


def test_another_seed_or_another_reset_gives_another_game():
    one, two = started(1), started(np.int64(2))
    first = one.to_game().events
    one.reset()
    assert len({first, one.to_game().events, two.to_game().events}) == 3


def test_only_the_agent_to_act_has_actions():
    environment = started()
    masks = [environment.observe(agent)["action_mask"] for agent in environment.agents]
    assert [np.flatnonzero(mask).tolist() for mask in masks] == [[8, 9, 10, 11], []]
    assert environment.legal_events()[9] == "home -1,1"


@pytest.mark.parametrize("action", [0, -1, 10**6, None, 8.5])
def test_an_illegal_action_is_refused_and_changes_nothing(action):
    environment = started()
    before = environment.to_game().events
    with pytest.raises(IllegalEvent, match="is not legal now"):
        environment.step(action)
    assert environment.to_game().events == before


def test_the_rewards_follow_the_result_of_a_record_that_replays():
    environment = started(round_limit=3, blue_bonus=50)
    assert play_out(environment) == {"player_0": -1, "player_1": 1}
    assert Game.from_record(environment.to_game().record()).result["winner"] == "blue"


@pytest.mark.parametrize("twin_of", [copy.deepcopy, lambda e: pickle.loads(pickle.dumps(e))])
def test_a_copy_goes_on_alone_with_the_same_draws(twin_of):
    environment = started(round_limit=3)
    environment.step(8)
    twin, before = twin_of(environment), environment.to_game().events
    play_out(twin)
    assert environment.to_game().events == before
    play_out(environment)
    assert environment.to_game().events == twin.to_game().events


def test_rendering_shows_no_hand():
    environment = env(render_mode="ansi")
    environment.reset(seed=1)
    environment.step(8)
    environment.step(8)
    assert environment.render().count('"hand":null') == 2
