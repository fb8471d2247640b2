"""/help."""

import re


def mentions(screen):
    return re.findall(r"</([a-z ]+):(\d+)>", screen.text)


async def test_help_leads_with_a_few_commands_that_can_be_tapped_after_a_restart_too(world, ana):
    await world.restart()
    front = mentions(await ana.slash("help"))
    assert front[0] == ("game new", world.commands["game"]["id"])
    assert 3 <= len(front) <= 5


async def test_each_command_is_in_one_topic_with_discords_id(world, ana):
    screen, found = await ana.slash("help"), []
    for topic in screen.options:
        screen = await screen.pick(topic)
        found += mentions(screen)
    wanted = []
    for command in world.commands.values():
        subcommands = [option["name"] for option in command.get("options", ()) if option["type"] == 1]
        names = [f"{command['name']} {sub}" for sub in subcommands] or [command["name"]]
        wanted += [(name, command["id"]) for name in names]
    assert sorted(found) == sorted(wanted)
    assert "game new" in (await screen.tap("Back")).text
