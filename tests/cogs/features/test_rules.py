"""/rules."""

import pytest

from tests.cogs.playing import start_game


async def test_rules_are_found_by_name_and_can_be_read_through(ana):
    assert "Hula Dancer" in (await ana.slash("rules", topic="HULA")).text.splitlines()[0]
    assert "machu-picchu.sundial" in (await ana.suggest("rules", "topic", "sund")).values()
    assert "no topic" in (await ana.slash("rules", topic="chess")).text

    screen = await (await ana.slash("rules")).tap("Hawaii")
    titles = screen.options
    assert len(titles) > 25
    for title in titles:
        assert screen.text.startswith(f"## {title}\n")
        screen = await screen.tap("Read on")


async def test_rules_at_a_table_use_its_edition(world, ana, ben, editions):
    (editions / "low.toml").write_text(
        'format = 1\ngame = "machu-picchu"\nname = "low"\nextends = "standard"\n[days]\nlast = 17\n'
    )
    await start_game(world, [ana, ben], "machu-picchu", edition="low")
    assert "day 17" in (await ana.slash("rules")).text


async def test_what_is_selected_in_the_builder_is_one_tap_from_its_rule(world, ana, ben):
    game = await start_game(world, [ana, ben])
    builder = await (await game.to_move()).slash("move", move="fish")
    rule = await builder.tap("Rule")
    assert rule.text.startswith("## Fishing in the cove")
    assert (await rule.tap("Back to my move")).buttons == builder.buttons


async def test_a_search_with_no_match_offers_the_nearest_topics(ana):
    screen = await ana.slash("rules", topic="kitesurfer", game="hawaii")
    assert "no topic “kitesurfer”" in screen.text
    assert (await screen.tap("Surfer")).text.startswith("## Surfer")


async def test_the_game_in_hand_comes_first_and_the_other_is_still_found(world, ana, ben):
    await start_game(world, [ana, ben], "machu-picchu")
    screen = await ana.slash("rules", topic="who wins")
    assert screen.text.startswith("## The two endings")
    assert (await ana.slash("rules", topic="kahuna")).text.startswith("## Kahuna")
    for label, value in (await ana.suggest("rules", "topic", "priest")).items():
        assert (await ana.slash("rules", topic=label)).text == (await ana.slash("rules", topic=value)).text


@pytest.mark.world(pictures=True)
async def test_a_topic_has_its_picture_until_the_next_one_has_none(ana):
    screen = await ana.slash("rules", topic="legend", game="hawaii")
    [picture] = screen.files
    assert "A key to the board" in picture.alt and len(picture.data) > 10_000
    assert (await screen.pick("The story")).files == []
