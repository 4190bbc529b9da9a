"""A form saves only what its user changed, and loses none of their words."""

import random

import pytest

from bot.files.uploads import Upload
from bot.host.commands import reopening
from bot.host.messages import Command
from engine.core.injects.schedule import Schedule
from tests.bot.host.test_reception import text
from tests.engine.rules.iwx import games
from tests.scripted import on_both_stores, payloads

PLAN = 'bob: propose title="Clear the road" effect=Calm purpose=Supply reason=one reason=two turn=2\n'
INJECTS = b'ID,Time,From,To,Title,Message\nA,+5h,Mayor,all,"Two\nlines","It  \xe2\x80\x9cfloods\xe2\x80\x9d"\n'


class Open:
    """One person's open form. It is sent as an adapter sends it: every field, changed or not."""

    def __init__(self, table, person, answer):
        assert answer.form, text(answer)
        self.table, self.person, self.token, self.form = table, person, answer.form.token, answer.form.form

    def __getitem__(self, name):
        return self.form.values.get(name, [])

    async def send(self, files=(), event="", **changes):
        values = {spec.name: self[spec.name] or [""] for spec in self.form.fields if spec.kind != "file"}
        assert set(changes) <= set(values)
        values |= {name: value if isinstance(value, list) else [value] for name, value in changes.items()}
        origin = self.table.origin(self.person, event_id=event)
        return await self.table.host.reception.submitted(origin, self.token, values, files)


async def opens(table, person, line):
    return Open(table, person, await table.host.reception.typed(table.origin(person), line))


async def presses(table, person, answer, label):
    return await table.press(person, payloads(answer.replies[0])[label])


async def plan(table):
    return (await games.look(table)).state.actions["B1"].plan


async def with_injects(table):
    await table.play(games.planning() + "erin: assign dee deputy\n" + PLAN)
    await table.host.reception.typed(table.origin("erin"), "load-injects confirm=yes", [Upload("list.csv", INJECTS)])


@pytest.fixture
async def team(table):
    await table.play(games.planning() + PLAN)
    return table


@pytest.fixture
async def clash(team):
    """Bea has changed the effect and the audience, and Bob has changed the effect before her."""
    first, second = await opens(team, "bob", "edit B1"), await opens(team, "bea", "edit B1")
    await first.send(effect="Bob's effect")
    return await second.send(effect="Bea's effect", audience="Farmers")


# Merging

DEPUTY = "erin: assign dee deputy\n"
FORMS = {
    "action": (games.planning() + PLAN, "bob bea", "edit B1", {"effect": "New"}, {"secret": "yes"}),
    "options": (games.lobby() + DEPUTY, "erin dee", "options", {"turns": "4"}, {"actions": "3"}),
    "schedule": (
        games.lobby("pace=async zone=Paris") + DEPUTY,
        "erin dee",
        "schedule",
        {"at": "18:00"},
        {"missed": "pass"},
    ),
    "brief": (games.lobby() + DEPUTY, "erin dee", "brief blue", {"enemy": "Close"}, {"task": "Hold"}),
    "story": (games.presenting() + DEPUTY, "erin dee", "story full", {"performance": "Done"}, {"effect": "Felt"}),
    "storyline": (games.planning() + DEPUTY, "erin dee", "storyline", {"track": "red"}, {"move": "repeat"}),
    "sheet": (games.scoring() + "jo: score 4 2 -1\n", "jo jo", "score", {"difficulty": "5"}, {"debate": "1"}),
    "head to head": (games.opposed() + "jo: score blue=1 red=1\n", "jo jo", "score", {"blue": "2"}, {"red": "3"}),
    "standing": (
        "erin: new wck\nbob: join blue\nbea: join blue\n",
        "bob bea",
        "standing",
        {"air": "never"},
        {"reserve": "3"},
    ),
}


@pytest.mark.parametrize("name", FORMS)
async def test_two_people_change_different_fields_of_one_thing(table, name):
    script, people, line, *changes = FORMS[name]
    await table.play(script)
    both = [await opens(table, person, line) for person in people.split()]
    for form, change in zip(both, changes, strict=True):
        answer = await form.send(**change)
        assert answer.carried_out, text(answer)
    now = await opens(table, people.split()[0], line)
    assert now.form.saved == both[0].form.saved | {name: [value] for one in changes for name, value in one.items()}


WORDS = ["road", "“Go”", "don’t", "a=b", "Reason: x", "ü", "🙂", "two  spaces"]


def changes_to(form, chance):
    """Two people's changes, to fields that they do not share."""
    options = {"to": ["red", "blue"], "when": ["+2h", "turn 3"], "secret": ["yes", "no", ""], "turn": ["3", "4", ""]}
    fields = [spec for spec in form.fields if spec.kind != "file" and spec.name not in ("side", "if")]
    chance.shuffle(fields)

    def value(spec):
        words = [" ".join(chance.sample(WORDS, 3)) for _ in range(chance.randint(spec.name in ("title", "text"), 2))]
        return chance.choice(options[spec.name]) if spec.name in options else "\n".join(words)

    cut = chance.randint(1, len(fields) - 1)
    return [{spec.name: value(spec) for spec in part[: chance.randint(1, 3)]} for part in (fields[:cut], fields[cut:])]


@pytest.mark.parametrize(("people", "line"), [(["bob", "bea"], "edit B1"), (["erin", "dee"], "inject-edit A")])
async def test_two_edits_of_different_fields_commute(new_table, people, line):
    """Each order gives what the two changes give when they are made one after the other, in fresh forms."""
    tables, chance = [await new_table() for _ in range(3)], random.Random(16)
    for table in tables:
        await with_injects(table)
    for _ in range(12):
        changes = changes_to((await opens(tables[0], people[0], line)).form, chance)
        for table, order in zip(tables, ([0, 1], [1, 0]), strict=False):
            forms = [await opens(table, person, line) for person in people]
            for who in order:
                await forms[who].send(**changes[who])
        for person, change in zip(people, changes, strict=True):
            await (await opens(tables[2], person, line)).send(**change)
        plays = [await games.look(table) for table in tables]
        ends = [(play.state.actions, Schedule(play).injects) for play in plays]
        assert ends[0] == ends[1] == ends[2], changes


async def test_a_text_that_only_looks_different_is_left_as_it_is(table):
    await with_injects(table)
    before = Schedule(await games.look(table)).named("A")
    form = await opens(table, "erin", "inject-edit A")
    await form.send(to="red", title=form["title"][0].replace("\n", ""), text=form["text"][0] + " \r\n")
    assert Schedule(await games.look(table)).named("A") == before.model_copy(update={"to": ["red"]})


async def test_a_sides_own_version_of_an_inject_is_not_overwritten_unseen(table):
    await with_injects(table)
    form = await opens(table, "dee", "inject-edit A")
    await table.play("erin: inject-edit A side=red text=Rain")
    assert "Rain" in text(await form.send(side="red", text="Snow"))
    assert (await opens(table, "erin", "inject-edit A side=red"))["text"] == ["Rain"]


async def test_clearing_a_field_is_a_change(team):
    await team.play("bob: edit B1 secret=yes")
    await (await opens(team, "bob", "edit B1")).send(effect="", reason="", secret="", turn="")
    action = (await games.look(team)).state.actions["B1"]
    assert (action.plan.effect, action.plan.reasons, action.secret, action.turn) == ("", [], False, 0)
    assert action.plan.purpose == "Supply"


async def test_capabilities_are_merged_as_a_set_and_can_be_cleared(team):
    await team.play("bob: use B1 Leaflets, Local radio")
    form = await opens(team, "bea", "use B1")
    await team.play("bob: use B1 Leaflets")
    await form.send(capability=form["capability"][::-1])
    assert (await plan(team)).assets == ["Leaflets"]
    form = await opens(team, "bea", "use B1")
    await form.send(capability=form.form.fields[0].choices[-1].value)
    assert (await plan(team)).assets == []


async def test_a_proposal_of_modules_does_not_undo_one_agreed_meanwhile(table):
    await table.play("erin: new soldier-chess scenario=chess\nbob: join white\nerin: assign computer black")
    first, second = await opens(table, "bob", "modules"), await opens(table, "bob", "modules")
    await first.send(combat="yes")
    await second.send(murphy="yes")
    now = await opens(table, "bob", "modules")
    assert (first["combat"], now["combat"], now["murphy"]) == (["no"], ["yes"], ["yes"])


async def test_a_cleared_option_goes_back_to_its_default(table):
    await table.play("erin: new wck turns=3")
    await (await opens(table, "erin", "options")).send(turns="")
    assert (await games.look(table)).options.turns is None


async def test_a_cleared_score_is_not_filled_in_unseen(table):
    await table.play(games.scoring() + "jo: score 4 2 -1")
    assert "cannot be left empty" in text(await (await opens(table, "jo", "score")).send(planning=""))


async def test_a_drafted_sheet_is_handed_in_as_it_stands(table):
    await table.play(games.approval() + "jo: score 4 2 1 action=B1\n" + games.scoring().removeprefix(games.approval()))
    assert "difficulty 4, planning 2, debate +1" in text(await (await opens(table, "jo", "score")).send())


async def test_a_suggestion_is_sent_as_it_is_on_screen(table):
    await table.play(games.rolling() + "erin: story full performance=First\ndice 6 4 2\nbob: roll")
    form = await opens(table, "erin", "narrate")
    await table.play("erin: story full performance=Second")
    await form.send()
    assert "First" in (await table.play("wait 1s")).to("room:engagement").text


async def test_a_suggestion_that_was_left_alone_gives_way_to_someones_choice(table):
    await table.play(games.lobby("pace=async") + DEPUTY)
    form = await opens(table, "dee", "schedule")
    await table.play("erin: schedule quiet=23:00-06:00")
    await form.send(phase="2d")
    now = await opens(table, "erin", "schedule")
    assert (form["quiet"], now["quiet"]) == (["22:00-08:00"], ["23:00-06:00"]) and now["phase"] != form["phase"]


# One field, two people


async def test_the_second_sees_both_texts_and_nothing_is_saved_yet(team, clash):
    assert "Bob's effect" in text(clash) and "Bea's effect" in text(clash)
    assert list(payloads(clash.replies[0])) == ["Keep mine", "Keep theirs", "Combine them"]
    assert ((await plan(team)).effect, (await plan(team)).audience) == ("Bob's effect", "")


@pytest.mark.parametrize(("label", "kept", "other"), [("Keep mine", "Bea", "Bob"), ("Keep theirs", "Bob", "Bea")])
async def test_either_choice_saves_the_other_changes_and_shows_the_other_text(team, clash, label, kept, other):
    await team.play("restart")
    assert f"{other}'s effect" in text(await presses(team, "bea", clash, label))
    assert ((await plan(team)).effect, (await plan(team)).audience) == (f"{kept}'s effect", "Farmers")
    for again in ("Keep mine", "Keep theirs"):
        assert "answered already" in text(await presses(team, "bea", clash, again))
    assert not (await opens(team, "bea", "edit B1")).form.restored


async def test_the_two_texts_can_be_combined(team, clash):
    form = Open(team, "bea", await presses(team, "bea", clash, "Combine them"))
    await form.send()
    assert ((await plan(team)).effect, (await plan(team)).audience) == ("Bob's effect\n\nBea's effect", "Farmers")


@pytest.mark.parametrize("label", ["Keep mine", "Keep theirs"])
async def test_a_third_change_is_asked_about_too(team, clash, label):
    await team.play("bob: edit B1 effect=Third")
    again = await presses(team, "bea", clash, label)
    assert "Third" in text(again) and "Bea's effect" in text(again) and (await plan(team)).effect == "Third"
    await presses(team, "bea", again, "Keep mine")
    assert (await plan(team)).effect == "Bea's effect"


async def test_each_field_is_chosen_by_itself(team):
    form = await opens(team, "bea", "edit B1")
    await team.play("bob: edit B1 effect=Theirs purpose=Theirs title=Same")
    first = await form.send(effect="Mine", purpose="", title="Same")
    second = await presses(team, "bea", first, "Keep theirs")
    assert "(empty)" in text(second)
    await presses(team, "bea", second, "Keep mine")
    assert ((await plan(team)).effect, (await plan(team)).purpose) == ("Theirs", "")


async def test_giving_way_on_the_only_change_is_no_refusal_and_stores_nothing(table):
    await with_injects(table)
    form = await opens(table, "dee", "inject-edit A")
    await table.play("erin: inject-edit A to=red")
    question, before = await form.send(to="blue"), await table.stored()
    answer = await presses(table, "dee", question, "Keep theirs")
    assert [parcel.notice.kind for parcel in answer.replies] == ["note"] and await table.stored() == before


async def test_someone_who_has_changed_sides_is_shown_no_newer_text(team, clash):
    form = await opens(team, "bea", "edit B1")
    await team.play("erin: assign bea red\nbob: edit B1 effect=Hush purpose=Hush")
    answers = [await presses(team, "bea", clash, label) for label in payloads(clash.replies[0])]
    for answer in (*answers, await form.send()):
        assert not answer.form and "Hush" not in text(answer) and "Bea's effect" in text(answer)
    assert "someone else's" in text(await presses(team, "rita", clash, "Keep mine"))


async def test_a_form_opened_on_one_side_is_not_sent_on_another(team):
    form = await opens(team, "bea", "propose")
    await team.play("erin: assign bea red")
    assert "another seat" in text(await form.send(title="Blue's idea"))
    assert not (await opens(team, "bea", "propose"))["title"]


# Unsent text


@on_both_stores
async def test_a_form_sent_too_late_is_offered_again_to_its_writer_alone(table):
    await table.play(games.rebutting())
    form = Open(table, "ray", await table.press("ray", (await table.buttons("ray"))["Make a rebuttal"]))
    await table.play("erin: next skip=yes")
    assert "Too late" in text(await form.send(text="Too late"))
    await table.play("restart")
    assert not (await opens(table, "rita", "argue"))["text"]
    again = await opens(table, "ray", "argue")
    assert again["text"] == ["Too late"] and "unsent" in again.form.fields[0].help


async def test_a_draft_goes_once_it_is_sent(team):
    await (await opens(team, "bob", "propose")).send(title="x" * 3001, effect="Ten minutes of typing")
    await (await opens(team, "bob", "propose")).send(title="Short")
    assert (await games.look(team)).state.actions["B2"].plan.effect == "Ten minutes of typing"
    assert not (await opens(team, "bob", "propose"))["effect"]


async def test_two_half_written_forms_of_one_kind_are_both_kept(team):
    forms = [await opens(team, "bob", "propose") for _ in range(3)]
    for form, title in zip(forms, ["First", "Second"], strict=False):
        await team.host.reception.saved(team.origin("bob"), form.token, {"title": [title]})
    await forms[2].send(title="Third")
    for title in ("Second", "First"):
        form = await opens(team, "bob", "propose")
        assert form["title"] == [title]
        await form.send()


async def test_a_draft_of_an_edit_still_notices_what_was_saved_since(team, clash):
    await team.play("bob: edit B1 purpose=Newer\nbob: propose Other")
    assert not (await opens(team, "bea", "edit B2")).form.restored
    form = await opens(team, "bea", "edit b1")
    assert (form["effect"], form["audience"], form["purpose"]) == (["Bea's effect"], ["Farmers"], ["Newer"])
    assert "Bob's effect" in text(await form.send())


@pytest.mark.usefixtures("clash")
async def test_a_draft_that_hides_saved_text_can_be_thrown_away(team):
    before = await team.stored()
    fresh = Open(team, "bea", await (await opens(team, "bea", "edit B1")).send(**{reopening.AFRESH: "yes"}))
    assert fresh["effect"] == (await opens(team, "bea", "edit B1"))["effect"] == ["Bob's effect"]
    assert await team.stored() == before


async def test_a_draft_for_one_side_is_not_offered_in_a_form_for_another(team):
    await (await opens(team, "erin", "inject to=red")).send(text="x" * 3001)
    assert not (await opens(team, "erin", "inject to=blue"))["text"]
    assert (await opens(team, "erin", "inject to=red"))["text"] == ["x" * 3001]


async def test_going_back_to_a_form_shows_every_field_and_the_newest_saved_text(team):
    refused = await (await opens(team, "bea", "edit B1")).send(audience="Mine", turn="99")
    await team.play("bob: edit B1 effect=Newer")
    form = Open(team, "bea", await presses(team, "bea", refused, "Back to the form"))
    assert (form["audience"], form["turn"], form["effect"]) == (["Mine"], ["99"], ["Newer"])
    refused = await (await opens(team, "erin", "inject")).send(to="red", text="x" * 3001)
    form = Open(team, "erin", await presses(team, "erin", refused, "Back to the form"))
    assert form.form.fields[0].name == "to" and form["to"] == ["red"]


async def test_files_from_a_refused_form_are_shown_and_can_be_left_out(team):
    files = [Upload("a.txt", b"a"), Upload("b.txt", b"b")]
    await (await opens(team, "bob", "edit B1")).send(files, title="x" * 3001)
    form = await opens(team, "bob", "edit B1")
    menu = next(spec for spec in form.form.fields if spec.name == reopening.ATTACHED)
    assert [choice.label for choice in menu.choices] == ["a.txt", "b.txt"]
    await form.send(title="Short", **{menu.name: menu.choices[1].value})
    (kept,) = (await plan(team)).mock_ups
    assert (kept.name, await team.host.store.file(kept.hash)) == ("b.txt", b"b")


async def test_words_put_into_a_form_that_was_sent_already_are_handed_back(team):
    form = await opens(team, "bob", "propose")
    await form.send(event="form:1", title="Once")
    assert (await form.send(event="form:1", title="Once")).duplicate
    assert "Afterthought" in text(await form.send(event="form:1", title="Once", effect="Afterthought"))


async def test_an_expired_form_hands_back_every_word(team):
    form = await opens(team, "bob", "propose")
    await team.host.store.forget_stashed(team.session.now + 1)
    answer = text(await form.send(effect="a" * 3000, audience="b" * 3000, reason="The end"))
    assert "expired" in answer and "b" * 3000 in answer and "The end" in answer


async def test_a_form_that_the_release_stashed_is_still_sent(team):
    body = (
        '{"table_id":"TABLE","verb":"edit","text":"","message":"edit B1","values":{"id":["B1"],"effect":["Calm"]},'
        '"attachments":[],"prompt":"","ask_first":false,"wants_form":false,"form":{"verb":"edit","title":"Edit",'
        '"fields":[{"name":"effect","label":"Effect","kind":"long"}],"values":{"id":["B1"],"effect":["Calm"]}}}'
    ).replace("TABLE", (await games.look(team)).table.id)
    assert Command.model_validate_json(body).form.saved == {}
    origin = team.origin("bob")
    await team.host.store.stash("old", origin.person.key, team.session.now, body)
    await team.host.reception.submitted(origin, "old", {"effect": ["Newer"]})
    assert (await plan(team)).effect == "Newer"
