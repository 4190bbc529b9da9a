"""A list that nothing recognises is loaded with buttons and menus alone."""

from bot.files.uploads import Upload
from engine.core.injects.menus import field_for
from tests.conformance.driver import LEAD

EXTRAS = [f"Divers {number}" for number in range(1, 21)]
HEADER = ["Heure", *EXTRAS, "Emetteur", "Destinataire", "Contenu"]
ROW = ["+1m", *["x"] * len(EXTRAS), "Mairie", "Préfecture", "Le pont est fermé jusqu'à demain."]


async def newest(driver, person=LEAD):
    return (await driver.seen(person))[-1]


async def test_a_wide_list_in_french_is_loaded_by_buttons_alone(driver):
    await driver.introduce(LEAD)
    await driver.type(LEAD, "new iwx scenario=starter")
    await driver.type(
        LEAD, "load-injects", files=[Upload("liste.csv", f"{';'.join(HEADER)}\n{';'.join(ROW)}".encode())]
    )
    assert "Load the list" not in (await newest(driver)).buttons
    await driver.press(LEAD, "Contenu")
    await driver.press(LEAD, "Change columns")
    await driver.press(LEAD, "21 to 24")
    await driver.fill(LEAD, {"column-22": ["from"], "column-23": ["to"]})
    await driver.press(LEAD, "Map recipients")
    await driver.fill(LEAD, {field_for("Préfecture"): ["red"]})
    await driver.press(LEAD, "Load the list")
    await driver.type(LEAD, "inject-show L1")
    seen = "\n".join(shown.text for shown in await driver.seen(LEAD))
    assert "From Mairie" in seen and "A preview, for RED." in seen
