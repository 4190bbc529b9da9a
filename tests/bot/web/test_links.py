import aiohttp
import pytest

from bot.files.uploads import Upload
from bot.host.messages import Origin
from bot.script.session import ScriptPlatform, identity
from renderers.text import card_text
from tests.bot.web.served import table_id
from tests.on_disk import readable


@pytest.mark.parametrize("path", ["/games", "/rehearsals", "/takeovers"])
async def test_making_a_game_needs_the_operators_link(served, game, path):
    for visitor in (await served.visitor(), game.bob):
        response = await visitor.post(path, lead="Oscar", rules="iwx", game="x")
        assert response.status == 403
    assert await served.host.store.count() == 1


async def test_a_seat_cannot_make_a_game_by_typing_or_by_a_button(served, game):
    assert "first page" in await game.erin.refused("new iwx")
    assert "may not start" in await game.erin.refused("new iwx", do="ask")
    assert await served.host.store.count() == 1


async def test_a_refused_game_gives_back_what_was_typed_as_text(served):
    operator = await served.visitor(served.operator_link)
    scenario = Upload("mine.yaml", b"title: [")
    response = await operator.post("/games", [scenario], lead="Erin", name='"><b>Tide', rules="iwx/default")
    assert response.status == 400
    assert b"That scenario cannot be used" in response.body
    assert b'value="&#34;&gt;&lt;b&gt;Tide"' in response.body


async def test_options_can_be_given_with_a_new_game(served):
    lead = await served.lead(options="turns=2 actions=1")
    options = (await served.host.store.load(table_id(lead))).table.game.options
    assert (options["turns"], options["actions"]) == (2, 1)


async def test_a_link_is_exchanged_for_a_cookie_and_neither_is_stored(served):
    erin = await served.lead()
    link = await erin.link_from("invite blue Bob Smith")
    bob = await (await served.visitor(link)).look()
    assert bob.state["me"]["name"] == "Bob Smith"
    secrets = [url.rpartition("/")[2] for url in (link, served.operator_link)]
    secrets += [cookie.value for visitor in (erin, bob) for cookie in visitor.http.cookie_jar]
    stored = readable(served.database.parent.iterdir())
    assert b"Bob Smith" in stored
    assert [len(secret) >= 32 and secret.encode() not in stored for secret in secrets] == [True] * 4
    assert secrets[0] not in bob.path


async def test_a_wrong_link_gives_nothing(served):
    link = await (await served.lead()).link_from("invite blue Bob")
    for wrong in (link[:-1], f"{served.base}/join/none/x", f"{served.base}/operator/%ff"):
        response = await (await served.visitor()).visit(wrong)
        assert response.status == 403
        assert "Set-Cookie" not in response.headers


async def test_a_cookie_opens_only_its_own_seat(served, game):
    other_game = await served.lead("Olga")
    for path in (game.bob.path, game.erin.path, other_game.path, f"/t/{table_id(game.bob)}/you"):
        for method, end in (("GET", ""), ("GET", "/live"), ("GET", "/complete"), ("POST", "/orders")):
            assert (await game.rita.request(method, path + end)).status == 403


async def test_a_seat_reaches_no_other_game(served, game):
    olga = await served.lead("Olga")
    await olga.look()
    assert "another game" in await game.rita.refused(f"wc|{table_id(olga)}|||join blue", do="press")
    assert "no game called" in await (await served.guest(game.erin, "lobby", "Newt")).refused("join blue game=Other")
    assert [person["name"] for person in (await olga.look()).state["people"]] == ["Olga"]


async def test_one_browser_can_hold_several_seats(served):
    erin = await served.lead()
    own_page = erin.path
    await erin.visit(await erin.link_from("invite blue Bob"))
    assert erin.path != own_page
    assert (await erin.visit(own_page)).status == 200
    page = (await erin.visit("/")).body
    assert b"Erin (lead)" in page
    assert b"Bob (BLUE)" in page


async def test_revoking_shuts_an_open_page_at_once_and_a_new_link_brings_the_seat_back(served):
    erin = await served.lead()
    link = await erin.link_from("invite blue Bob")
    bob = await (await served.visitor(link)).look()
    await erin.type("revoke bob")
    closing = await bob.socket.receive(timeout=60)
    assert (closing.type, closing.data) == (aiohttp.WSMsgType.CLOSE, 4403)
    assert (await bob.request("POST", f"{bob.path}/orders")).status == 403
    assert (await bob.visit(link)).status == 403

    await erin.type("undo")
    assert (await bob.visit(link)).status == 403
    await erin.type("assign Bob blue")
    await bob.visit(await erin.link_from("reinvite Bob"))
    assert "Erin made a new browser link for Bob" in await bob.reads()
    assert bob.state["me"]["role"] == "BLUE"


async def test_the_leads_own_new_link_shuts_out_other_browsers_but_not_this_one(served):
    erin = await served.lead()
    phone = await served.visitor(await erin.link_from("reinvite Erin"))
    await erin.link_from("reinvite Erin")
    assert (await phone.request("GET", phone.path)).status == 403
    assert (await erin.look()).state["lead"]
    assert "shut you out" in await erin.refused("revoke Erin")


async def test_only_the_lead_hands_out_seats(served, game):
    deputy = await served.guest(game.erin, "deputy", "Dee")
    for command in ("invite blue Oscar", "reinvite Rita", "revoke Rita"):
        for visitor in (game.bob, deputy):
            assert "Only the lead" in await visitor.refused(command)


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("invite red bob", "already"),
        ("invite red #p2", "plain name"),
        ("invite red computer", "plain name"),
        ("invite rde Ray", "Did you mean red"),
        (f"invite red {'R' * 41}", "limit is 40"),
        ("revoke Oscar", "do not know who"),
    ],
)
async def test_a_bad_invitation_is_refused_with_a_sentence(game, command, words):
    assert words in await game.erin.refused(command)


async def test_seats_outlive_a_restart_and_the_operators_link_does_not(served, game):
    await game.bob.order("say", "Before the restart", room="blue")
    old_link = served.operator_link
    await served.stop()
    await served.start()
    assert "Before the restart" in await game.bob.reads()
    assert (await game.erin.post("/games", lead="Erin", rules="iwx")).status == 403
    assert (await game.erin.visit(old_link)).status == 403


async def test_the_operator_can_take_over_a_game_and_everyone_is_told(served, game):
    operator = await served.visitor(served.operator_link)
    assert b"led by Erin" in (await operator.visit("/")).body
    await operator.post("/takeovers", game=table_id(game.erin), lead="Olga")
    assert (await operator.look()).state["lead"]
    assert "Olga now leads the game" in await game.rita.reads()


@pytest.mark.parametrize("rooms", ["channels", "dms"])
async def test_a_browser_seat_sits_in_a_game_held_elsewhere(served, rooms):
    heard = []
    served.host.attach(ScriptPlatform(lambda to, parcel: heard.append((to, card_text(parcel.notice.card)))))

    async def elsewhere(person, text):
        origin = Origin(identity(person), "server", "lobby", may_start=True)
        answer = await served.host.reception.typed(origin, text)
        await served.host.drain()
        return answer.replies

    for person, text in [("erin", f"new iwx rooms={rooms}"), ("bob", "join blue"), ("rita", "join red")]:
        await elsewhere(person, text)
    await elsewhere("bob", "say Said before she came")
    (invitation,) = await elsewhere("erin", "invite blue Bea")
    bea = await (await served.visitor(invitation.notice.data["url"])).look()
    await elsewhere("bob", "say For BLUE alone")
    await elsewhere("rita", "say For RED alone")
    await bea.order("say", "Heard you", room="blue")
    await served.host.drain()

    read = await bea.reads()
    assert "For BLUE alone" in read
    assert "For RED alone" not in read
    assert ("Said before she came" in read) is (rooms == "channels")
    readers = {to for to, text in heard if text == "Bea: Heard you"}
    assert readers == ({"room:blue"} if rooms == "channels" else {"dm:erin", "dm:bob"})
    assert not [text for _, text in heard if "/join/" in text]
    operator = await served.visitor(served.operator_link)
    assert (await operator.post("/takeovers", game=table_id(bea), lead="Olga")).status == 400
