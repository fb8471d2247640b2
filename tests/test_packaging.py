"""The wheel holds all that the bot needs, and works away from the checkout."""

import configparser
import json
import os
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

from engine.games import KEYS

ROOT = Path(__file__).parents[1]
PACKAGES = ("chasqui", "cogs", "db", "engine", "model", "referee", "render")


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder / "site")
    return folder / "site"


def files_in(root, packages):
    paths = (path for package in packages for path in (root / package).rglob("*"))
    return {path.relative_to(root) for path in paths if path.is_file() and "__pycache__" not in path.parts}


def test_the_wheel_holds_fonts_editions_catalogues_and_migrations(installed):
    shipped = files_in(installed, PACKAGES)
    assert shipped == files_in(ROOT, PACKAGES)
    assert {path.suffix for path in shipped} >= {".py", ".ttf", ".toml", ".po", ".sql"}


def test_it_installs_its_packages_and_neither_tests_nor_benches(installed):
    assert {path.name for path in installed.iterdir() if not path.suffix} == set(PACKAGES)


def test_its_command_works_outside_the_checkout(installed, tmp_path):
    entries = configparser.ConfigParser()
    entries.read(installed.glob("*.dist-info/entry_points.txt"))
    module, function = entries["console_scripts"]["chasqui-bot"].split(":")
    # -S leaves out .pth files, through which an editable install would find the checkout.
    command = [sys.executable, "-S", "-c", f"import {module}; {module}.{function}()"]
    env = {name: value for name, value in os.environ.items() if not name.startswith(("CHASQUI", "DISCORD"))}
    env["PYTHONPATH"] = os.pathsep.join([str(installed), sysconfig.get_path("purelib")])

    def chasqui(line):
        return subprocess.run(
            [*command, *line.split()], cwd=tmp_path, env=env, stdout=subprocess.PIPE, check=True
        )

    assert chasqui("--version").stdout.startswith(b"chasqui-bot ")
    assert b"fonts" in chasqui("doctor").stdout
    for key in KEYS:
        record = chasqui(f"simulate {key} --seats easy,random --seed 1 --json").stdout
        (tmp_path / "game.json").write_bytes(record)
        assert json.loads(chasqui(f"replay game.json --image {key}.jpg --json").stdout) == json.loads(record)
        assert (tmp_path / f"{key}.jpg").stat().st_size > 10_000
