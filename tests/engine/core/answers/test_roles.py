from tests.engine.core.answers.games import on_record, texts

TO_THE_ROLE = "cam: role press officer\numa: inject-send F\n"


async def test_a_roles_inject_is_its_holders_alone_until_they_share_it(ward):
    heard = await ward.play(TO_THE_ROLE + "cam: respond p1 No comment.")
    assert {one.to for one in heard if "Is it true?" in one.text} == {"dm:cam", "room:control", "reply:uma"}
    assert await on_record(ward, "comms") == []
    assert "no inject" in await ward.refused("cy: respond P1 Yes.")
    shared = await ward.play("cam: share\ncy: respond 1 We will call back.")
    assert (
        "Inject 1 · From Mara Quill" in shared.to("room:comms").text
        and "cam: No comment." in shared.to("room:comms").text
    )
    (exchange,) = await on_record(ward)
    assert (exchange.role, [one.name for one in exchange.responses]) == ("press officer", ["cam", "cy"])


async def test_an_inject_for_an_empty_role_waits_and_goes_to_whoever_takes_it(ward):
    heard = await ward.play("uma: next\nwait 3m")
    assert "Nobody has the role of press officer" in heard.kind("injects-held").text
    assert "Is it true?" not in heard.text
    assert "Nobody has the role" in await ward.refused("uma: inject-send F")
    assert texts(await ward.play("cy: role the press officer"), "dm:cy") == ["Is it true?"]
    assert texts(await ward.play("uma: undo\numa: inject-send F to=*"), "room:comms") == ["Is it true?"]


async def test_a_replacement_or_a_new_holder_gets_the_roles_injects_with_the_time_left(ward):
    heard = await ward.play(TO_THE_ROLE + "wait 4m\numa: replace cam dee")
    assert texts(heard, "dm:dee") == ["Is it true?"] and "6 min left" in heard.to("dm:dee").text
    assert "dee is the press officer" in await ward.refused("cy: role press officer")
    heard = await ward.play("dee: role press officer person=cy\nwait 7m")
    assert {one.to for one in heard.kind("overdue")} == {"dm:cy", "room:control"}
    assert "no inject" in await ward.refused("dee: respond P1 Mine.")


async def test_whoever_changes_sides_leaves_their_role_and_its_injects_behind(ward):
    heard = await ward.play(TO_THE_ROLE + "uma: assign cam wards\nwait 11m")
    assert not heard.kind("overdue").to("dm:cam", "room:comms")
    assert "no inject P1" in await ward.refused("cam: respond P1 Still mine.")
    assert texts(await ward.play("cy: role press officer"), "dm:cy") == ["Is it true?"]


async def test_a_person_is_named_by_control_and_never_by_chance(ward):
    assert texts(await ward.play("uma: inject to=cy One\numa: inject to=@cy Two"), "dm:cy") == ["One", "Two"]
    assert 'Did you mean "press officer"' in await ward.refused("uma: inject to=press Hello")
    await ward.play("uma: role writer person=ian\ncy: role writer")
    assert "could be more than one" in await ward.refused("uma: inject to=writer Hello")
    assert texts(await ward.play('uma: inject to="Communications writer" Three'), "dm:cy") == ["Three"]


async def test_a_list_reaches_a_person_only_with_an_at_sign_and_saving_keeps_a_role(ward, tmp_path):
    (tmp_path / "list.csv").write_text("ID,Time,To,Message\nX,+1m,cy,Plain\nY,+1m,@cy,Marked\nZ,+1m,Writer,Role\n")
    heard = await ward.play(f"cam: role writer\numa: load-injects confirm=yes attach={tmp_path / 'list.csv'}\nwait 2m")
    assert (texts(heard, "dm:cy"), texts(heard, "dm:cam"), texts(heard, "room:comms")) == (["Marked"], ["Role"], [])
    assert (
        "To: Communications / press officer"
        in (await ward.play('uma: inject-edit F to="press officer" due=1m\numa: inject-show F')).text
    )
