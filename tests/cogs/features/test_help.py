"""/help."""


async def test_help_lists_every_command(world, ana):
    text = (await ana.slash("help")).text
    for command in world.commands.values():
        subcommands = [option["name"] for option in command.get("options", ()) if option["type"] == 1]
        for name in [f"{command['name']} {sub}" for sub in subcommands] or [command["name"]]:
            assert f"`/{name}`" in text
