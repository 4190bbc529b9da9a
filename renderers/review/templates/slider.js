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

const zoom = document.querySelector("#zoom");
const enlarge = ({ target }) => {
  if (zoom.open) return zoom.close();
  if (!target.matches("main img")) return;
  Object.assign(zoom.firstChild, { src: target.src, alt: target.alt });
  zoom.showModal();
};
document.addEventListener("click", enlarge);
document.addEventListener("keydown", (event) => event.key === "Enter" && enlarge(event));
