"""The launcher, on a small project of its own. A real pip is slow, so it has a double."""

import ast
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path
from types import SimpleNamespace

import pytest

from hosting import launcher

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.skipif(os.name != "posix", reason="runs shell scripts")
BOT = """
import os, sys, library
if __name__ == "__main__":
    print("bot", *sys.argv[1:], file=open("log", "a"))
    if os.path.exists("stopped"):
        sys.exit(1)
    sys.exit(78 if sys.argv[1] == "run" and not open(".env").read() else 0)
"""
PIP = """
import pathlib, sys
print("pip", file=open("log", "a"))
if "missing" in open(sys.argv[-1]).read():
    sys.exit(1)
library = pathlib.Path(__file__).parents[1] / "library.py"
library.touch()
"""


@pytest.fixture
def project(tmp_path, monkeypatch):
    root = tmp_path / "Våra spel"
    root.mkdir()
    (root / "bot.py").write_text(BOT)
    (root / "requirements.txt").write_text("library")
    call = subprocess.call

    def make_quickly(command, **options):
        if command[1:3] != ["-m", "venv"]:
            return call(command, **options)
        venv.create(command[-1], clear="--clear" in command, symlinks=True)
        (pip := next(root.glob(".venv/lib/*/site-packages")) / "pip").mkdir()
        (pip / "__main__.py").write_text(PIP)
        with (root / "log").open("a") as log:
            log.write("venv\n")
        return 0

    monkeypatch.setattr(subprocess, "call", make_quickly)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.chdir(tmp_path)
    return root


def launch(root, *arguments):
    (root / "log").write_text("")
    return launcher.main(arguments, root), (root / "log").read_text().splitlines()


def test_it_sets_up_once_and_installs_only_when_the_requirements_change(project):
    assert launch(project) == (0, ["venv", "pip", "bot setup"])
    (project / ".env").write_text("DISCORD_TOKEN=any")
    assert launch(project) == (0, ["bot run"])
    (project / "requirements.txt").write_text("library>=2")
    assert launch(project, "restore", "a b") == (0, ["pip", "bot restore a b"])


def test_a_broken_environment_is_mended(project):
    launch(project)
    (project / ".venv/bin/python").unlink()
    assert launch(project) == (0, ["venv", "pip", "bot setup"])
    library = next(project.glob(".venv/lib/*/site-packages/library.py"))
    library.unlink()
    assert launch(project) == (0, ["pip", "bot setup"])
    library.write_text("damaged(")
    assert launch(project) == (0, ["pip", "venv", "pip", "bot setup"])


def test_a_failed_install_is_told_and_tried_again(project, capsys):
    (project / "requirements.txt").write_text("missing")
    assert launch(project) == (1, ["venv", "pip"])
    assert "installation failed" in capsys.readouterr().err
    assert launch(project) == (1, ["pip"])


def test_a_bad_token_leads_back_to_set_up(project, monkeypatch):
    (project / ".env").write_text("")
    assert launch(project) == (78, ["venv", "pip", "bot run"])
    monkeypatch.setattr(sys, "stdin", SimpleNamespace(isatty=lambda: True))
    monkeypatch.setattr("builtins.input", lambda question: "")
    assert launch(project) == (0, ["bot run", "bot setup"])


def test_a_set_up_that_was_stopped_is_taken_up_again(project, monkeypatch):
    monkeypatch.setattr(sys, "stdin", SimpleNamespace(isatty=lambda: True))
    (project / "stopped").touch()
    assert launch(project)[0] == 1
    (project / "stopped").rename(project / ".env")
    (project / ".env").write_text("DISCORD_TOKEN=any")
    assert [launch(project), launch(project)] == [(0, ["bot setup"]), (0, ["bot run"])]


def test_an_old_python_is_told_so():
    for name in ("__init__.py", "__main__.py"):
        source = (ROOT / "hosting" / name).read_text("utf-8")
        ast.parse(source, feature_version=(3, 4))
        assert source.isascii() or source.startswith("# coding: utf-8")
    code = "import runpy, sys; sys.version_info = (3, 9); runpy.run_module('hosting')"
    ran = subprocess.run([sys.executable, "-S", "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert (ran.returncode, "too old" in ran.stderr, "python.org" in ran.stderr) == (1, True, True)


def test_the_logic_needs_nothing_installed():
    subprocess.run([sys.executable, "-S", "-c", "import hosting.launcher"], cwd=ROOT, check=True)


@pytest.mark.parametrize("script", ["linux.sh", "macos.command"])
def test_a_script_finds_python_from_any_folder_or_says_where_to_get_it(tmp_path, script):
    root, tools = tmp_path / "Våra spel", tmp_path / "tools"
    shutil.copytree(ROOT / "start", root / "start")
    (root / "hosting.py").write_text("import sys; print(sys.argv[1:]); sys.exit(3)")
    tools.mkdir()
    for tool in ("sh", "dirname"):
        (tools / tool).symlink_to(shutil.which(tool))

    def run():
        command = [root / "start" / script, "a b"]
        options = {"cwd": tools, "env": {"PATH": str(tools)}, "stdin": subprocess.DEVNULL}
        return subprocess.run(command, capture_output=True, text=True, **options)

    assert ((ran := run()).returncode, "python.org" in ran.stderr) == (1, True)
    (tools / "python3").symlink_to(sys.executable)
    assert ((ran := run()).returncode, ran.stdout) == (3, "['a b']\n")
