"""/settings and /defaults: what was understood is shown, and what has two readings is asked."""

from tests.cogs.playing import start_game


async def test_a_zone_with_two_readings_is_asked_and_the_other_options_are_kept(world, ana):
    question = await ana.slash("settings", timezone="Spain", dms=True)
    assert question.buttons == ["Europe/Madrid (13:00)", "Atlantic/Canary (12:00)"]
    assert (await world.bot.referee.person(ana.id)).zone is None
    answer = await question.tap("Canary")
    assert "Atlantic/Canary, where it is now 12:00" in answer.text
    assert "Direct messages: on" in answer.text


async def test_a_misspelt_city_is_offered_and_not_taken(world, ana):
    question = await ana.slash("settings", timezone="Seatle")
    assert "do not know" in question.text
    assert (await world.bot.referee.person(ana.id)).zone is None
    assert "America/Los Angeles" in (await question.tap("Los Angeles")).text


async def test_an_offset_is_shown_with_the_sign_that_was_typed(world, ana):
    assert "UTC+2, where it is now 14:00" in (await ana.slash("settings", timezone="GMT+2")).text


async def test_quiet_hours_are_taken_as_the_night_with_the_day_a_tap_away(world, ana):
    answer = await ana.slash("settings", timezone="Lima", quiet="9-5")
    assert "21:00 to 05:00" in answer.text
    assert "09:00 to 17:00" in (await answer.tap("09:00 to 17:00")).text
    assert not (await ana.slash("settings", quiet="22-8")).buttons


async def test_a_moderator_is_asked_in_the_same_way_for_the_server(world, mod):
    question = await mod.slash("defaults", timezone="Valencia")
    await question.tap("Madrid")
    assert (await world.bot.referee.server(world.server.id)).zone == "Europe/Madrid"
    assert (await world.bot.referee.person(mod.id)).zone is None


async def test_settings_are_checked_and_a_servers_defaults_apply(world, ana, ben, mod):
    assert "America/New_York" in (await ana.suggest("settings", "timezone", "new y")).values()
    assert "do not know the time zone" in (await ana.slash("settings", timezone="Atlantis", dms=True)).text
    assert "cannot read" in (await ana.slash("settings", quiet="always")).text
    assert "Direct messages: off" in (await ana.slash("settings")).text

    await mod.slash("defaults", pace="relaxed", language="de", timezone="lima")
    assert "America/Lima" in (await ana.slash("settings")).text
    table = await (await start_game(world, [ana, ben])).table()
    assert (table.pace, table.language) == ("relaxed", "de")
