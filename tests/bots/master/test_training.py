from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from math import log
from random import Random

import numpy as np
import pytest

from kami.bots.master.training import selfplay
from kami.bots.master.training.gradients import (
    SHARED_LUCK,
    WIN_SIZE_SHARE,
    GradientBatch,
    add_gradients,
    set_targets,
)
from kami.bots.master.training.learning import Learner, arrays_in, bytes_of, train, write_weights
from kami.bots.master.training.turns import MOST_PAWNS, NONE, new_turns
from kami.bots.master.training.variety import training_set
from kami.bots.master.weights import SHIPPED, network_of, read_weights, shipped_network
from kami.native import allocate
from kami.sets import GameSet, default_set, edition_set


def noted_games(game_set, games=1):
    turns = new_turns(games * 4 * game_set.rules.round_limit)
    play = selfplay.new_training_games(game_set, shipped_network(), turns, seed=1)
    for _ in range(games):
        selfplay.play_itself(play)
    return turns


def each_of(turns):
    return [turns.items[number] for number in range(turns.count)]


def batch_with(weights):
    batch = allocate(GradientBatch, turns=1)
    batch.network, batch.gradient = network_of(weights), network_of(weights)
    for layer in arrays_in(batch.gradient).values():
        layer[:] = 0
    return batch


def test_a_noted_turn_is_valued_as_it_was_in_play():
    turns = noted_games(edition_set("gods"))
    in_play = [turn.value.chance for turn in each_of(turns)]
    set_targets(batch_with(read_weights(SHIPPED)), turns)
    assert [turn.value.chance for turn in each_of(turns)] == in_play


def test_a_clan_learns_from_its_own_later_turns_and_last_from_the_outcome():
    turns = noted_games(default_set().with_rules({"temples": 5, "round_limit": 15}))
    set_targets(batch_with(read_weights(SHIPPED)), turns)
    game = [turn for n, turn in enumerate(each_of(turns)) if not 0 <= turn.twin < n]
    assert game[-1].target.chance + game[-2].target.chance == 1
    for turn, later in zip(game, game[2:], strict=False):
        low, high = sorted((later.value.chance, later.target.chance))
        assert low - 1e-6 <= turn.target.chance <= high + 1e-6


def test_each_gradient_is_the_slope_of_the_loss():
    turns, batch = noted_games(edition_set("gods"), 2), batch_with(read_weights(SHIPPED))
    number, turn = next((n, t) for n, t in enumerate(each_of(turns)) if t.twin > n > 5)
    twin = turns.items[turn.twin]
    batch.count, batch.turns[0] = 1, number
    turn.target.chance, turn.target.win_size = 1, 2
    add_gradients(batch, turns)
    # With no error in the twin, the turn's own counts in full, and the twin is pulled after it.
    twin.target.chance, twin.target.win_size = twin.value.chance, twin.value.win_size
    errors = turn.value.chance - 1, turn.value.win_size - 2
    for layer in arrays_in(batch.gradient).values():
        layer[:] = 0
    add_gradients(batch, turns)
    gradients = {name: layer.copy() for name, layer in arrays_in(batch.gradient).items()}

    def loss():
        add_gradients(batch, turns)
        own, its = turn.value, twin.value
        pulled = (
            errors[0] * log(its.chance / (1 - its.chance))
            + WIN_SIZE_SHARE * errors[1] * its.win_size
        )
        return (
            -log(own.chance) + WIN_SIZE_SHARE / 2 * (own.win_size - 2) ** 2 - SHARED_LUCK * pulled
        )

    for name, gradient in gradients.items():
        place, before = np.unravel_index(abs(gradient).argmax(), gradient.shape), loss()
        layer = arrays_in(batch.network)[name]
        layer[place] += 1e-3
        assert (loss() - before) / 1e-3 == pytest.approx(gradient[place], rel=0.05)
        layer[place] -= 1e-3


def test_training_learns_who_is_ahead_and_goes_on_after_a_stop(tmp_path, monkeypatch):
    short = default_set().with_rules({"temples": 4, "round_limit": 12})
    monkeypatch.setattr(selfplay, "training_set", lambda rng: short)
    learner = Learner.new(1)
    with ThreadPoolExecutor(1) as pool:
        list(islice(train(pool, learner, generations=14, games=100, seed=1), 3))
        learner.write(tmp_path / "checkpoint.npz")
        resumed = Learner.read(tmp_path / "checkpoint.npz")
        assert bytes_of(resumed.squares) == bytes_of(learner.squares)
        assert len(list(train(pool, resumed, generations=14, games=100, seed=1))) == 11
    write_weights(resumed.average, tmp_path / "weights.npz")
    turns = selfplay.play_games(read_weights(tmp_path / "weights.npz"), seed=99, noise=0.02)
    last = [(t.value.chance, t.target.chance) for t in each_of(turns) if t.is_last]
    assert np.corrcoef(*zip(*last, strict=True))[0, 1] > 0.5
    assert any(turn.twin != NONE for turn in each_of(turns))


def test_refining_starts_from_the_shipped_weights_and_leaves_them_alone():
    learner = Learner.trained(5)
    assert (bytes_of(learner.average), learner.generations) == (read_weights(SHIPPED), 5)
    learner.weights["last"][:] = 0
    assert bytes_of(arrays_in(shipped_network())) == read_weights(SHIPPED)


def test_every_training_set_is_sound_and_fits_the_notes():
    rng = Random(1)
    for game_set in (training_set(rng) for _ in range(100)):
        assert GameSet.from_json(game_set.to_json()).rules.pawns <= MOST_PAWNS


def test_the_weights_are_small():
    assert SHIPPED.stat().st_size < 2**20
