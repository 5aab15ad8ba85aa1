// Putting Squire's HTML on the page, without losing what the reader was doing.

const LOG_LENGTH = 200;
const screen = document.getElementById("screen");
const notice = document.getElementById("notice");
let fading, framed;

export function tell(text, { lasting = false } = {}) {
  clearTimeout(fading);
  notice.textContent = text;
  if (!lasting) fading = setTimeout(() => (notice.textContent = ""), 5000);
}

export function markStale(stale) {
  if (stale === document.body.classList.contains("stale")) return;
  document.body.classList.toggle("stale", stale);
  tell(stale ? "Out of date. Looking for Squire…" : "", { lasting: true });
}

export function showTemplate(id) {
  framed = undefined;
  screen.replaceChildren(document.getElementById(id).content.cloneNode(true));
}

export function draw({ frame, panels, log }) {
  if (frame && frame !== framed) screen.innerHTML = framed = frame;
  for (const { dataset } of frame ? screen.querySelectorAll("[data-script]") : []) import(dataset.script);
  for (const [id, html] of Object.entries(panels)) fill(document.getElementById(id), html);
  const list = document.getElementById("log");
  if (frame) list.replaceChildren();
  list.insertAdjacentHTML("beforeend", log.join(""));
  while (list.children.length > LOG_LENGTH) list.firstElementChild.remove();
  screen.dispatchEvent(new CustomEvent("drawn", { bubbles: true, detail: { frame, log } }));
}

// An element with a `data-key` keeps its focus, its text and whether it is open.
function fill(panel, html) {
  const keyed = () => [...panel.querySelectorAll("[data-key]")];
  const before = new Map(keyed().map((element) => [element.dataset.key, element]));
  const focused = document.activeElement;
  panel.innerHTML = html;
  for (const element of keyed()) {
    const old = before.get(element.dataset.key);
    if (!old) continue;
    if (element.matches("details")) element.open = old.open;
    if (element.matches("input, textarea, select")) {
      Object.assign(element, { value: old.value, checked: old.checked });
    }
    if (old === focused) element.focus({ preventScroll: true });
  }
}
