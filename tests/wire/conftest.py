import pytest

from tests.kit.standin.harness import wired


@pytest.fixture
async def wire(tmp_path):
    async with wired(tmp_path) as wire:
        yield wire
