import asyncio

from runtime import background
from runtime.metrics import Metrics


async def test_no_task_outlives_the_close_even_if_its_clean_up_is_slow(monkeypatch):
    monkeypatch.setattr(background, "_CLOSING_SECONDS", 0.01)
    work, steps = background.Background(Metrics()), []

    async def slow_to_stop():
        try:
            await asyncio.sleep(60)
        finally:
            steps.append("cleaning")
            try:
                await asyncio.sleep(60)
            finally:
                steps.append("ended")

    work.spawn(slow_to_stop())
    await asyncio.sleep(0)
    await work.close()
    assert steps == ["cleaning", "ended"]
