"""The campaign file by itself is the campaign, whatever is done to it or left beside it."""

import json
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from assistant import Table
from assistant.storage import backups
from tests.helpers import GM, ROOT, SQUIRE, environment, run_squire

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="moves files that are open")


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "synced" / "ours.squire"
    evening(path, "add Lux the fighter")
    return path


def squire(path, *words, stdin=""):
    return run_squire(*words, "--campaign", path, home=path.parent.parent, stdin=stdin)


def evening(path, *lines):
    return squire(path, "run", stdin="\n".join(lines))


@contextmanager
def in_play(path):
    """Gives a way to say a line to a real Squire, which is killed at the end."""
    command = [*SQUIRE, "run", "--json", "--campaign", str(path)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(
        command, env=environment(path.parent.parent), bufsize=0, **pipes
    ) as child:

        def say(line):
            child.stdin.write(f"{line}\n".encode())
            return json.loads(child.stdout.readline())

        try:
            yield say
        finally:
            child.kill()


def coins(path, name="Lux"):
    with Table(path) as table:
        table._session.ledger.file.check()
        return table.state()["sheets"][name]["coins"]


def caught_up(path):
    """Waits until the write-ahead log has gone into the file, which takes a moment."""
    for _ in range(1000):
        if not Path(f"{path}-wal").stat().st_size:
            return
        time.sleep(0.01)
    pytest.fail("the file stays behind its log")


def killed_after(path, sql):
    """Leaves the side files of a process that died with this done."""
    program = f"import os, sqlite3; db = sqlite3.connect({str(path)!r}); db.executescript({sql!r})"
    subprocess.run([sys.executable, "-c", f"{program}; os._exit(0)"], check=True)


@pytest.mark.parametrize(
    "last", ["note all is well", "search coin", "recap", "what happened last?"]
)
def test_a_copy_made_in_play_holds_every_answered_line(path, tmp_path, last):
    with in_play(path) as say:
        for _ in range(20):
            say("give Lux 1 coin")
        say(last)
        caught_up(path)
        copy = shutil.copy(path, tmp_path / "copy.squire")
    assert coins(copy) == 20


@pytest.mark.parametrize(
    "mishap",
    [
        lambda path: path.rename(path.with_name("renamed.squire")),
        Path.unlink,
        lambda path: shutil.rmtree(path.parent),
    ],
)
def test_a_file_that_goes_in_play_is_noticed_and_written_again(path, mishap):
    with in_play(path) as say:
        say("give Lux 1 coin")
        mishap(path)
        assert "moved or deleted" in say("give Lux 2 coins")["text"]
        assert "moved" not in say("give Lux 4 coins")["text"]
        assert "another Squire" in evening(path, "show Lux").stderr
    assert coins(path) == 7


def test_a_file_that_goes_after_the_last_line_is_written_again(path):
    with GM(campaign=path) as gm:
        gm.say("give Lux 3 coins")
        path.unlink()
    assert coins(path) == 3


def test_a_file_that_is_swapped_in_play_is_kept_too(path, tmp_path):
    evening(other := Path(shutil.copy(path, tmp_path / "other.squire")), "give Lux 50 coins")
    with in_play(path) as say:
        say("give Lux 1 coin")
        other.replace(path)
        assert "replaced-1.old" in say("give Lux 1 coin")["text"]
    assert (coins(path), coins(f"{path}.backups/replaced-1.old")) == (2, 50)


# So small a cache spills pages into the file before the commit, as a kill inside one would.
HALF_A_SAVE = """
    PRAGMA journal_mode = DELETE; PRAGMA cache_size = 1; BEGIN;
    UPDATE campaign SET saves = saves + 1; DELETE FROM entities;
    UPDATE journal SET gist = zeroblob(200000);
"""


def test_a_save_that_was_cut_short_is_taken_back(path):
    evening(path, "give Lux 3 coins")
    killed_after(path, HALF_A_SAVE)
    assert coins(path) == 3


def test_a_stale_journal_does_not_take_a_newer_file_back(path):
    killed_after(path, HALF_A_SAVE)
    stale = (journal := Path(f"{path}-journal")).read_bytes()
    evening(path, *["give Lux 1 coin"] * 5)
    journal.write_bytes(stale)
    assert coins(path) == 5
    assert Path(f"{path}.backups/stale-log-1.old").read_bytes() == stale


def killed_before_a_checkpoint(path, *lines):
    """Returns the log, which alone has these lines."""
    program = f"""if True:
        import os
        from assistant import Table
        from assistant.storage import checkpoints
        checkpoints._DELAY = 1000
        table = Table({str(path)!r})
        for line in {lines!r}:
            table.say(line)
        os._exit(0)
    """
    subprocess.run([sys.executable, "-c", program], check=True, cwd=ROOT)
    return Path(f"{path}-wal").read_bytes()


def test_lines_that_a_kill_left_in_the_log_go_into_the_file(path, tmp_path):
    killed_before_a_checkpoint(path, "give Lux 3 coins", "give Lux 4 coins", "undo")
    assert coins(shutil.copy(path, tmp_path / "before.squire")) == 0
    with in_play(path) as say:
        say("show Lux")
        assert coins(shutil.copy(path, tmp_path / "after.squire")) == 3


def test_a_checkpoint_that_was_cut_short_is_finished(path, tmp_path):
    log = killed_before_a_checkpoint(path, "give Lux 3 coins")
    behind = path.read_bytes()
    assert coins(path) == 3
    path.write_bytes(path.read_bytes()[:8192] + behind[8192:])  # as far as the count of saves
    Path(f"{path}-wal").write_bytes(log)
    assert coins(path) == 3


@pytest.mark.parametrize("later", [1, 30])
def test_a_stale_log_does_not_take_a_newer_file_back(path, later):
    stale = killed_before_a_checkpoint(path, "give Lux 100 coins")
    evening(path, *["give Lux 1 coin"] * later)
    Path(f"{path}-wal").write_bytes(stale)
    assert coins(path) == 100 + later
    assert Path(f"{path}.backups/stale-log-1.old").read_bytes() == stale


def test_a_log_is_not_mixed_into_a_file_from_before_it_began(path):
    older = path.read_bytes()
    evening(path, "add Avon the wizard")
    killed_before_a_checkpoint(path, "give Lux 3 coins")
    path.write_bytes(older)
    assert coins(path) == 0


def test_a_program_that_never_closes_its_table_leaves_the_file_whole(path, tmp_path):
    program = f"from assistant import Table; t = Table({str(path)!r}); t.say('give Lux 3 coins')"
    subprocess.run([sys.executable, "-c", program], check=True, cwd=ROOT)
    assert coins(shutil.copy(path, tmp_path / "copy.squire")) == 3


def test_a_checkpoint_waits_for_a_read_that_is_under_way(path):
    with GM(campaign=path) as gm:
        gm.say("give Lux 1 coin", "give Lux 2 coins")
        lines = gm.ledger.file.looking_back()
        next(lines)
        gm.ledger.file._held.log.make()
        assert next(lines).said == "give Lux 1 coin"
        lines.close()
        caught_up(path)
        assert "-wal" not in gm.say("give Lux 1 coin").text


def test_a_file_that_cannot_catch_up_with_its_log_is_reported(path):
    import resource

    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    evening(path, *[f"note {'the salt road ' * 100}"] * 100)
    with GM(campaign=path) as gm:
        gm.ledger.file._held.log.make_soon = lambda: (
            None
        )  # so that only this test makes a checkpoint
        gm.say(*[f"note {'the high pass ' * 100}"] * 3, "give Lux 3 coins")
        resource.setrlimit(resource.RLIMIT_FSIZE, (path.stat().st_size, usual[1]))
        try:
            gm.ledger.file._held.log.make()
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, usual)
        assert "copy both files" in gm.say("give Lux 1 coin").text
    assert coins(path) == 4


def first_release_line(coins):
    return f"""
        PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; BEGIN;
        UPDATE entities SET body = json_set(body, '$.coins', {coins}) WHERE kind = 'sheet';
        INSERT INTO journal SELECT max(line) + 1, max(at) + 1, '', '', '[]', '[]' FROM journal;
        UPDATE campaign SET head = (SELECT max(line) FROM journal); COMMIT;
    """


@pytest.fixture
def killed_first_release(tmp_path):
    (folder := tmp_path / "old").mkdir()
    path = Path(shutil.copy(ROOT / "tests/formats/version_1/classic.squire", folder))
    killed_after(path, first_release_line(104))
    return path, Path(f"{path}-wal").read_bytes()


def test_the_log_of_a_killed_first_release_is_played_in(killed_first_release):
    path, _ = killed_first_release
    assert coins(path) == 104


def test_a_stale_log_does_not_win_over_later_play(killed_first_release):
    path, stale = killed_first_release
    with in_play(path) as say:
        say("give Lux 51 coins")
        caught_up(path)
    Path(f"{path}-wal").write_bytes(stale)
    assert coins(path) == 155


def test_nor_over_later_play_in_the_first_release(killed_first_release):
    path, stale = killed_first_release
    with closing(sqlite3.connect(path)) as db:
        db.executescript(first_release_line(155))
    Path(f"{path}-wal").write_bytes(stale)
    assert coins(path) == 155


def test_a_file_that_was_cut_short_pushes_no_backup_out(path):
    evening(path, *["give Lux 1 coin"] * 30)
    before = [file.read_bytes() for file in backups.newest_first(path)]
    path.write_bytes(path.read_bytes()[:-100])
    assert "squire restore" in evening(path, "give Lux 1 coin").stderr
    assert [file.read_bytes() for file in backups.newest_first(path)] == before
    assert squire(path, "restore").returncode == 0
    assert coins(path) == 30


@pytest.mark.parametrize(
    "spoiled",
    [
        "UPDATE journal SET changes = '[[1,'",
        "UPDATE journal SET changes = 'null'",
        """UPDATE journal SET changes = '[["ghost", 1, {}, {}]]'""",
        "UPDATE journal SET changes = x'00ff'",
        "UPDATE campaign SET head = 90",
        "UPDATE entities SET body = json_set(body, '$.playbook', 'plumber') WHERE kind = 'sheet'",
    ],
)
def test_a_bad_row_is_called_damage_and_is_not_backed_up(path, spoiled):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(spoiled)
    played = evening(path, "undo", "note still here")
    told = played.stdout + played.stderr
    assert "damaged" in told
    assert "squire restore" in told
    assert not {"Traceback", "bug"} & set(told.split())
    assert len(backups.newest_first(path)) == 1


def test_a_script_is_told_of_the_backups_of_a_missing_file(path):
    evening(path, "give Lux 3 coins")
    path.unlink()
    assert "squire restore" in squire(path, "recap").stderr
    played = evening(path, "add Avon the wizard")
    assert (played.returncode, "squire restore" in played.stderr) == (0, True)
    squire(path, "restore")
    assert coins(path) == coins(f"{path}.backups/missing-1.old") == 3
