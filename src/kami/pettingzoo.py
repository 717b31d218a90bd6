"""The game as a PettingZoo AEC environment with action masks. See docs/research.md."""

from collections.abc import Mapping
from random import Random
from typing import Any, ClassVar

import numpy as np

from kami.research import missing_extra

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ModuleNotFoundError as error:
    raise missing_extra(__name__) from error

from kami.game import Game
from kami.research.actions import actions_of
from kami.research.episode import Episode
from kami.research.observation import LARGEST, Observation, view_text
from kami.sets import CLANS, GameSet, edition_set

__all__ = ["env", "raw_env"]

AGENTS = ("player_0", "player_1")
_CLANS = dict(zip(AGENTS, CLANS, strict=True))


class KamiEnv(AECEnv):
    """Chance is rolled between steps, so an agent is always to act."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "kami_v1",
        "render_modes": ["ansi"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        rules: Mapping[str, Any] | None = None,
        game_set: GameSet | None = None,
        render_mode: str | None = None,
        edition: str | None = None,
    ) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f'render_mode is None or "ansi", not {render_mode!r}.')
        self.render_mode = render_mode
        self._set = edition_set(edition, game_set).with_rules({} if rules is None else rules)
        self._rng = Random()
        self.possible_agents = list(AGENTS)
        actions, shape = len(actions_of(self._set).choices), Observation(self._set).tensor.shape
        self.action_spaces: dict[str, Any] = {agent: spaces.Discrete(actions) for agent in AGENTS}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-LARGEST, LARGEST, shape, np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in AGENTS
        }

    def action_space(self, agent: str) -> spaces.Space[Any]:
        space: spaces.Space[Any] = self.action_spaces[agent]
        return space

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng = Random(int(seed))
        self._episode = Episode(self._set)
        self.agents = list(AGENTS)
        self.rewards = dict.fromkeys(AGENTS, 0.0)
        self._cumulative_rewards = dict.fromkeys(AGENTS, 0.0)
        self.terminations = dict.fromkeys(AGENTS, False)
        self.truncations = dict.fromkeys(AGENTS, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in AGENTS}
        self._advance()

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        # A policy's output may be a NumPy number, or an array that holds one.
        self._episode.apply(np.asarray(action).item())
        self._advance()

    def _advance(self) -> None:
        self._episode.roll(self._rng)
        if clan := self._episode.game.to_act:
            self.agent_selection: str = AGENTS[CLANS.index(clan)]
            return
        self.rewards = dict(zip(AGENTS, self._episode.returns(), strict=True))
        self.terminations = dict.fromkeys(AGENTS, True)
        self._accumulate_rewards()

    def observe(self, agent: str) -> dict[str, Any]:
        game, observation = self._episode.game, Observation(self._set)
        observation.fill(game.view(_CLANS[agent]))
        mask = np.zeros(len(self._episode.actions.choices), np.int8)
        if game.to_act == _CLANS[agent]:
            mask[list(self._episode.legal())] = 1
        return {"observation": observation.tensor, "action_mask": mask}

    def legal_events(self) -> dict[int, str]:
        """The event that each legal action stands for."""
        return dict(self._episode.legal())

    def to_game(self) -> Game:
        """A copy of the game so far, with both hands."""
        return self._episode.game.copy()

    def render(self) -> str | None:
        return view_text(self._episode.game.view(None)) if self.render_mode else None

    def close(self) -> None:
        """PettingZoo asks for this beside `render`. Nothing is held open."""


raw_env = KamiEnv


def env(
    rules: Mapping[str, Any] | None = None,
    game_set: GameSet | None = None,
    render_mode: str | None = None,
    edition: str | None = None,
) -> Any:
    return OrderEnforcingWrapper(KamiEnv(rules, game_set, render_mode, edition))
