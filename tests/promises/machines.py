"""How the state machines are run: the same way every time."""

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st

SEEDS = st.integers(0, 2**32)


def seeded(examples):
    return settings(
        max_examples=examples,
        stateful_step_count=50,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
        phases=[Phase.generate],  # Shrinking takes minutes, and the notes tell the story without it.
        report_multiple_bugs=False,
    )
