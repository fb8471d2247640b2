"""The docs' links lead somewhere, and their commands and examples run."""

import re
import shlex
import sys
from pathlib import Path

import pytest

from chasqui.cli.arguments import parse
from chasqui.cli.main import run
from chasqui.cli.settings import NAMES
from cogs import app
from cogs.messages import command_names
from tests.cogs.playing import start_game

ROOT = Path(__file__).parents[1]
PAGES = {
    path: path.read_text("utf-8") for path in [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
}


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", PAGES[page])
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere_and_every_page_and_picture_is_linked():
    broken, linked = [], {ROOT / "README.md"}
    for page, text in PAGES.items():
        for target, anchor in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]*)#?([^)"]*)', text):
            linked.add(path := (page.parent / target).resolve() if target else page)
            if not path.exists() or (anchor and anchor not in anchors(path)):
                broken.append(f"{page.name}: {target}#{anchor}")
    assert broken == []
    assert {path for path in (ROOT / "docs").rglob("*") if path.is_file()} - linked == set()


def test_every_file_and_module_that_is_named_is_there():
    text = "\n".join(PAGES.values())
    files = re.findall(
        r"`((?:bench|chasqui|cli|cogs|db|engine|model|referee|render|tests|trainer)/[a-z_0-9/.]*)`", text
    )
    modules = [
        name.replace(".", "/") + ".py"
        for name in re.findall(r"-m ((?:bench|chasqui|render|cogs)\.[\w.]+)", text)
    ]
    assert len(files) > 20 and [name for name in (*files, *modules) if not (ROOT / name).exists()] == []


def test_the_command_lines_page_has_every_command_flag_and_setting(capsys):
    def help_of(*words):
        with pytest.raises(SystemExit):
            parse([*words, "--help"])
        return capsys.readouterr().out

    commands = re.findall(r"(?m)^    ([a-z]+) ", help_of())
    flags = re.findall(r"--[a-z-]+", help_of() + "".join(map(help_of, commands)))
    code = re.findall(r"`([^`\n]+)`", PAGES[ROOT / "docs" / "develop" / "command-line.md"])
    assert "simulate" in commands
    assert {*commands, *flags, *NAMES} - set(re.findall(r"[\w-]+", " ".join(code))) == set()


def command_lines(page):
    lines = (line for block in re.findall(r"(?s)```sh\n(.*?)```", PAGES[page]) for line in block.splitlines())
    return [shlex.split(line, comments=True)[1:] for line in lines if line.startswith("chasqui-bot ")]


@pytest.mark.parametrize(
    "page", [page for page in PAGES if command_lines(page)], ids=lambda page: str(page.relative_to(ROOT))
)
def test_a_pages_commands_run(page, tmp_path, monkeypatch, capsys):
    """With one game in place of many. Those that would run for long or for ever are only parsed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    for name in NAMES:
        monkeypatch.delenv(name, raising=False)
    for file, text in re.findall(r"(?s)as `([\w-]+\.\w+)`[.:]\s+```\w+\n(.*?)```", PAGES[page]):
        Path(file).write_text(text)
    for line in command_lines(page):
        words, output = (line[:-2], line[-1]) if line[-2:-1] == [">"] else (line, "output")
        arguments = parse(words)
        if arguments.command == "simulate":
            words += ["--games", "1", "--jobs", "1"]
        if arguments.command in ("simulate", "replay", "doctor") and "expert" not in " ".join(words):
            assert run(words) == 0, capsys.readouterr().err
            Path(output).write_text(capsys.readouterr().out)


async def test_the_example_of_a_command_works(world, ana, ben, monkeypatch):
    [example] = re.findall(r"(?s)```python\n(.*?)```", PAGES[ROOT / "docs" / "develop" / "README.md"])
    exec(example, made := {"__name__": "count"})
    monkeypatch.setattr("cogs.app.FEATURES", (*app.FEATURES, made["Count"]))
    names = command_names.names
    monkeypatch.setattr(command_names, "names", lambda tr: names(tr) | {"count": "count"})
    await world.restart()
    await (await start_game(world, [ana, ben])).type_move()
    assert (await ana.slash("count")).text == "1 move so far."
