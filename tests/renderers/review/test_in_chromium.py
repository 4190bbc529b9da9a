"""The page in a real browser."""

from tests.bot.web.conftest import open_page  # noqa: F401
from tests.engine.rules.iwx.review.exercise import exercise
from tests.reviews import files_of

TITLE = "<script>document.title='run'</script><img src=x> {{ 7*7 }}"
IS_OPAQUE = """async (image) => {
  await image.decode();
  const pen = new OffscreenCanvas(40, 40).getContext("2d");
  pen.drawImage(image, 0, 0, 40, 40);
  return pen.getImageData(0, 0, 40, 40).data.every((value, place) => place % 4 < 3 || value === 255);
}"""


async def test_the_page_stands_alone_slides_prints_and_keeps_text_as_text(table, open_page, tmp_path):  # noqa: F811
    await table.play(exercise(turns=2).replace("Clear the coast road", TITLE))
    file = tmp_path / "review.html"
    (layered,) = await files_of(table, "html", most=3_000_000)
    file.write_bytes(layered.data)
    page = await open_page(file.as_uri(), phone=True)

    assert await page.locator(".action h3").first.inner_text() == TITLE
    assert await page.title() == "Exercise Harbour Light: after-action review"
    addresses = await page.evaluate(
        "[...document.querySelectorAll('[src], [href]')].map(e => e.getAttribute('src') ?? e.hash)"
    )
    assert all(address.startswith(("data:image/", "#")) for address in addresses)
    assert await page.evaluate("[...document.links].every(link => document.querySelector(link.hash))")
    assert await page.evaluate("document.documentElement.scrollWidth") == 375

    shown = page.locator("#boards figure")
    await page.get_by_role("slider").fill("1")
    await page.get_by_role("combobox").select_option("red")
    captions = await shown.locator("figcaption").all_inner_texts()
    assert captions == ["As RED saw it · After turn 1", "The truth · After turn 1"]
    assert "Turn 1" in await shown.locator("img").first.get_attribute("alt")
    assert await shown.locator("img").first.evaluate("image => image.decode().then(() => image.naturalWidth)") > 500

    await page.locator(".chapter img[data-ground]").last.press("Enter")
    assert await page.locator("#zoom[open] img").evaluate(IS_OPAQUE)
    await page.keyboard.press("Escape")

    await page.emulate_media(media="print")
    assert not await page.locator("#boards").is_visible()
    await page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert await page.locator(".chapter figure :is(img, canvas):visible").count() == 9
    assert not await page.locator(".chapter [data-ground]:visible").count()
