import signal
import sqlite3
import sys
import time
from contextlib import closing
from random import Random

import pytest

from storage import snapshot
from tests.test_command_line import TOKEN, run


def position(text):
    return tuple(map(int, text.split(".")))


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("kills", [3, pytest.param(200, marks=pytest.mark.slow)])
def test_kill_9_loses_no_accepted_move_and_repeats_none(tmp_path, kills):
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN={TOKEN}")
    rng, seen, moves = Random(kills), {"clicked": {}, "accepted": {}}, 0
    for kill in range(kills):
        with run(tmp_path, "-m", "tests.kit.offline_bot", "play") as process:
            process.stdout.readline()
            # Every other kill waits for play to begin. The rest may also hit the start-up.
            out = ""
            while kill % 2 == 0 and "accepted" not in out and process.poll() is None:
                out += process.stdout.readline()
            time.sleep(rng.random() ** 2)
            process.send_signal(signal.SIGKILL)
            out, err = out + process.stdout.read(), process.stderr.read()
        assert (process.returncode, "Traceback" in err) == (-signal.SIGKILL, False), err
        for what, table_id, at in map(str.split, out.splitlines()):
            latest = seen[what].get(int(table_id), (-1, -1))
            assert what == "clicked" or position(at) > latest, (
                "a move that had been accepted was offered again"
            )
            seen[what][int(table_id)] = max(latest, position(at))
            moves += what == "accepted"

        with closing(sqlite3.connect(f"file:{tmp_path / 'hollywood.db'}?mode=ro", uri=True)) as database:
            assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            saved = {
                id: snapshot.decode(state)
                for id, state in database.execute("SELECT id, state FROM live_tables")
            }
            recorded = dict(database.execute("SELECT game_id, COUNT(*) FROM results GROUP BY game_id"))
            (counted,) = database.execute(
                "SELECT TOTAL(games) FROM standings WHERE period = 'all'"
            ).fetchone()
        assert counted == sum(recorded.values()) == 3 * len(recorded)
        for table_id, accepted in seen["accepted"].items():
            if table_id not in recorded:
                stored, (played, steps) = position(saved[table_id].step_key), seen["clicked"][table_id]
                assert stored > accepted
                # One click is one step, or two when it lays down and lays off, or it ends the round.
                assert stored <= (played, steps + 2) or stored == (played + 1, 0)
    assert moves >= kills / 2
    print(f"{kills} kills, {moves} moves seen accepted, {len(recorded)} games finished")
