"""Gymnasium environments. Importing this registers them."""

try:
    import gymnasium
except ImportError as error:
    _ADVICE = 'palehorse.gym needs gymnasium. In a clone of palehorse, run: pip install ".[gym]"'
    raise ImportError(_ADVICE) from error

_ENTRY = "palehorse.gym.environment:Environment"
gymnasium.register("palehorse/Dungeon-v0", _ENTRY, max_episode_steps=100_000)
gymnasium.register(
    "palehorse/Astral-v0", _ENTRY, max_episode_steps=10_000, kwargs={"scenario": "astral"}
)
