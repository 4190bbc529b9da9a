// A card's picture at full size.

import { $ } from "./dom.js";
import { Viewport } from "./viewport.js";

const [dialog, image] = [$("#zoom"), $("#stage img")];
const viewport = new Viewport($("#stage"), image);

$("[data-zoom=in]", dialog).onclick = () => viewport.step(1);
$("[data-zoom=out]", dialog).onclick = () => viewport.step(-1);
$("[data-zoom=fit]", dialog).onclick = () => viewport.fit();
image.onload = () => viewport.show(image.naturalWidth, image.naturalHeight);

export function showPicture(url, alt) {
  Object.assign(image, { src: url, alt });
  dialog.showModal();
  viewport.fit();
}
