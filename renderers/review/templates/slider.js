// The boards stand once in the page, each in its turn. The slider shows copies of them.
const panel = document.querySelector("#boards");
if (panel) {
  const frames = document.querySelectorAll(".chapter .boards");
  const slider = panel.querySelector("input");
  const choice = panel.querySelector("select");
  const show = () => {
    const frame = frames[slider.value].cloneNode(true);
    for (const figure of frame.querySelectorAll("figure")) {
      if (choice?.value && ![choice.value, "control"].includes(figure.dataset.room)) figure.remove();
    }
    frame.dataset.count = frame.children.length;
    panel.querySelector(".stage").replaceChildren(frame);
    panel.querySelector("output").value = slider.ariaValueText = frame.dataset.label;
  };
  panel.addEventListener("input", show);
  panel.hidden = false;
  show();
}

// In a long page a board holds only what differs from its ground. It is made whole to be copied, saved or printed.
const grounds = new Map();
for (const board of document.querySelectorAll("[data-ground]")) {
  if (grounds.has(board.dataset.ground)) continue;
  const src = getComputedStyle(board).backgroundImage.slice(5, -2);
  grounds.set(board.dataset.ground, Object.assign(new Image(), { src }));
}
const layersOf = (board) => [grounds.get(board.dataset.ground), board];
const drawWhole = (board, width = board.naturalWidth) => {
  const heightOf = (layer) => (layer.naturalHeight * width) / layer.naturalWidth;
  const canvas = Object.assign(document.createElement("canvas"), { width, height: heightOf(board) });
  const pen = Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: "high" });
  for (const layer of layersOf(board)) pen.drawImage(layer, 0, 0, width, heightOf(layer));
  pen.putImageData(pen.getImageData(0, 0, width, canvas.height), 0, 0); // or Chromium prints the two steps, and not the pixels
  return Object.assign(canvas, { role: "img", ariaLabel: board.alt });
};
const joined = new WeakMap();
const makeWhole = ({ target }) => {
  if (target.dataset?.ground && !joined.has(target)) {
    const loaded = Promise.all(layersOf(target).map((layer) => layer.decode()));
    joined.set(target, loaded.then(() => (target.src = drawWhole(target).toDataURL())));
  }
  return joined.get(target);
};
document.addEventListener("pointerover", makeWhole);
// A PDF would show a hairline around each layer.
const dropPrints = () => document.querySelectorAll("main canvas").forEach((canvas) => canvas.remove());
addEventListener("afterprint", dropPrints);
addEventListener("beforeprint", () => {
  dropPrints();
  for (const board of document.querySelectorAll("main [data-ground]")) {
    if (layersOf(board).every((layer) => layer.naturalWidth)) board.after(drawWhole(board, board.closest("[data-count='3']") ? 800 : 1200));
  }
});

const zoom = document.querySelector("#zoom");
const enlarge = async ({ target }) => {
  if (zoom.open) return zoom.close();
  if (!target.matches("main img")) return;
  await makeWhole({ target });
  Object.assign(zoom.firstChild, { src: target.src, alt: target.alt });
  zoom.showModal();
};
document.addEventListener("click", enlarge);
document.addEventListener("keydown", (event) => event.key === "Enter" && enlarge(event));
