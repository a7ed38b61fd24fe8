"""Every package that is imported is declared, and the bot needs no extra."""

import ast
import re
import sys
import tomllib
from functools import cache
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
BOT = ("bot.py", "cogs", "game", "hosting", "runtime", "storage")
EVERYTHING = (*BOT, "demo", "tests", "benchmarks", "docs")
PACKAGES = {
    "discord": "discord.py",
    "dotenv": "python-dotenv",
    "fluent": "fluent.runtime",
    "PIL": "pillow",
    "pyspiel": "open_spiel",
}
# What a file may import besides requirements.txt. The first prefix that fits decides.
EXTRAS = {
    "storage/databases/postgres.py": ("postgres",),
    "demo/": ("demo",),
    "tests/kit/browser.py": ("dev",),
    "tests/": ("test",),
    "benchmarks/tests/": ("test",),
    "benchmarks/": ("dev", "peers"),
    "docs/": ("dev",),
}


def normal(name):
    return re.sub(r"[-_.]+", "-", name).lower()


def installed_by(requirements):
    found = set()
    for name, extras in re.findall(r"(?m)^([\w.-]+)(?:\[(.+)\])?", "\n".join(requirements)):
        found |= in_extras(extras.split(",")) if name == PROJECT["name"] else {normal(name)}
    return found


def in_extras(extras):
    return installed_by(each for extra in extras for each in PROJECT["optional-dependencies"][extra])


def files_in(parts):
    paths = (file for part in parts for file in (ROOT / part, *(ROOT / part).rglob("*.py")))
    return [path.relative_to(ROOT).as_posix() for path in paths if path.suffix == ".py"]


def imports(node, handled=False):
    """Each dotted name that is imported, and whether its absence is caught."""
    if isinstance(node, ast.Import):
        yield from ((each.name, handled) for each in node.names)
    elif isinstance(node, ast.ImportFrom):
        yield from ((f"{node.module}.{each.name}", handled) for each in node.names if not node.level)
    catches = isinstance(node, ast.Try) and any(
        each.type and "ModuleNotFoundError" in ast.unparse(each.type) for each in node.handlers
    )
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            yield from imports(child, handled or (catches and child in node.body))


@cache
def imports_of(file):
    return list(imports(ast.parse((ROOT / file).read_text("utf-8"))))


@pytest.mark.parametrize("part", EVERYTHING)
def test_every_package_that_is_imported_is_declared(part):
    required = installed_by((ROOT / "requirements.txt").read_text("utf-8").splitlines())
    known = sys.stdlib_module_names | {Path(each).stem for each in EVERYTHING}
    files, undeclared = files_in([part]), []
    for file in files:
        extras = next((extras for prefix, extras in EXTRAS.items() if file.startswith(prefix)), ())
        modules = {name.partition(".")[0] for name, _ in imports_of(file)} - known
        packages = {normal(PACKAGES.get(module, module)) for module in modules}
        undeclared += [(file, package) for package in packages - required - in_extras(extras)]
    assert files
    assert undeclared == []


def test_the_bot_reaches_what_needs_an_extra_only_where_it_can_say_so():
    needy = tuple(prefix.removesuffix(".py").strip("/").replace("/", ".") + "." for prefix in EXTRAS)
    reached = {
        (file, handled)
        for file in files_in(BOT)
        for name, handled in imports_of(file)
        if f"{name}.".startswith(needy)
    }
    assert reached == {("bot.py", True), ("storage/schema.py", True)}
