from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from random import Random

import numpy as np
import pytest

from kami.bots.bot import bot_state_of
from kami.bots.master.network import infer
from kami.bots.master.search_state import new_search
from kami.bots.master.training import games
from kami.bots.master.training.learning import Learner, train, write_weights
from kami.bots.master.training.model import forward, gradients
from kami.bots.master.training.selfplay import PAWN_SLOTS, note_turn, play_itself
from kami.bots.master.training.variety import training_set
from kami.bots.master.weights import SHIPPED, network_of, read_weights, shipped_network
from kami.engine.setup import new_position
from kami.sets import GameSet, default_set


def noted_game():
    game_set = default_set().with_rules({"temples": 6, "pawn_unlocks": [1, 2]})
    start, notes = new_position(game_set), games.new_notes(200)
    search = new_search(bot_state_of("master", game_set, start), shipped_network())
    search.bot.dice.state = 1
    play_itself(start, search, notes)
    return games.taken_from(notes)


def shipped(kind=np.float32):
    return {name: layer.astype(kind) for name, layer in np.load(SHIPPED).items()}


def test_the_network_that_plays_is_the_network_that_was_trained():
    game_set = default_set().with_rules({"round_limit": 9})
    start, notes = new_position(game_set), games.new_notes(18)
    search = new_search(bot_state_of("master", game_set, start), shipped_network())
    search.bot.dice.state = 1
    play_itself(start, search, notes)
    compiled = search.layers.chance
    infer(search.network, search.inputs, search.layers)
    assert search.layers.chance == pytest.approx(compiled, abs=1e-5)
    note_turn(notes, search.inputs)
    assert forward(shipped(), games.taken_from(notes)).last[-1, 0] == pytest.approx(
        compiled, abs=1e-4
    )


def test_each_gradient_is_the_slope_of_the_loss():
    batch, weights = noted_game(), shipped(np.float64)
    targets = np.tile([1.0, 0.5], (batch.shared.shape[0], 1))

    def loss():
        chance, glory = forward(weights, batch).last.T
        return np.mean(-np.log(chance) + 0.3 * (glory - 0.5) ** 2)

    for name, gradient in gradients(weights, batch, targets).items():
        place, before = np.unravel_index(abs(gradient).argmax(), gradient.shape), loss()
        weights[name][place] += 1e-7
        assert (loss() - before) / 1e-7 == pytest.approx(gradient[place], rel=1e-2)


def test_training_learns_who_is_ahead_and_goes_on_after_a_stop(tmp_path, monkeypatch):
    monkeypatch.setattr(
        games,
        "training_set",
        lambda rng: default_set().with_rules({"temples": 4, "round_limit": 12}),
    )
    learner = Learner.new(1)
    with ThreadPoolExecutor(1) as pool:
        list(islice(train(pool, learner, generations=6, games=200, seed=1), 3))
        learner.write(tmp_path / "checkpoint.npz")
        resumed = Learner.read(tmp_path / "checkpoint.npz")
        assert all(
            (resumed.squares[name] == layer).all() for name, layer in learner.squares.items()
        )
        assert len(list(train(pool, resumed, generations=6, games=200, seed=1))) == 3
    write_weights(resumed.average, tmp_path / "weights.npz")
    network_of(read_weights(tmp_path / "weights.npz"))
    turns = games.play_games(resumed.average, seed=99, noise=0.02)
    last = turns.turns_left == 0
    assert np.corrcoef(turns.values(resumed.average)[last, 0], turns.glories[last])[0, 1] > 0.5


def test_every_training_set_is_sound_and_fits_the_notes():
    rng = Random(1)
    for game_set in (training_set(rng) for _ in range(100)):
        assert GameSet.from_json(game_set.to_json()).rules.pawns <= PAWN_SLOTS


def test_the_weights_are_small():
    assert SHIPPED.stat().st_size < 2**20
