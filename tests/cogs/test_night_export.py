import csv
import io

from storage.boards import spreadsheets
from tests.kit.evening import Evening
from tests.kit.rigged_game import rigged_game


async def exported(sim):
    await sim.command(moderator := sim.moderator(), "export")
    files = [file for message in sim.private(moderator) for file in message.attachments]
    return {file["filename"].removeprefix("hollywood-"): sim.env.download(file["url"]) for file in files}


def rows(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


async def test_a_night_is_exported_once_it_is_over_and_joins_the_results(database_url):
    async with rigged_game({"DATABASE_URL": database_url}) as sim:
        evening = Evening(sim)
        await evening.begin(6, games=2)
        await evening.finish_game()
        assert list(await exported(sim)) == ["results-1.csv", "results-1.xlsx"]
        await sim.wait(120)
        await evening.finish_game()
        files = await exported(sim)
    assert list(files) == ["results-1.csv", "nights-1.csv", "results-1.xlsx", "nights-1.xlsx"]
    results = {
        (row["game"], row["user_id"], row["name"], row["place"]) for row in rows(files["results-1.csv"])
    }
    night = rows(files["nights-1.csv"])
    assert len(night) == 12
    assert {(row["game"], row["user_id"], row["name"], row["game_place"]) for row in night} == results


async def test_both_csvs_are_sent_when_no_workbook_can_be_made(sim, monkeypatch):
    def full(*args):
        raise OSError("the disk is full")

    evening = Evening(sim)
    await evening.begin(2, games=1)
    await evening.finish_game()
    monkeypatch.setattr(spreadsheets, "_workbook", full)
    moderator = sim.moderator()
    assert "The CSV is complete" in await sim.say(moderator, "export")
    names = [file["filename"] for message in sim.private(moderator) for file in message.attachments]
    assert names == ["hollywood-results-1.csv", "hollywood-nights-1.csv"]
