// Completions above the line. Squire finds them, as it does for the terminal.

import { request } from "./connection.js";
import { seat } from "./main.js";

const MOST_SHOWN = 8;
const LONGEST_TAIL = 200;

export function attendEndings(line, list) {
  let found = [], chosen = -1, before = "", after = "";
  let asking = null; // the newest request, while it is on its way

  function show(endings) {
    [found, chosen] = [endings, -1];
    list.replaceChildren(...endings.map(option));
    list.hidden = !endings.length;
    line.removeAttribute("aria-activedescendant");
  }

  function option({ text, note }, index) {
    const element = document.createElement("span");
    Object.assign(element, { id: `ending-${index}`, role: "option", textContent: text, title: note });
    element.onmousedown = (event) => event.preventDefault(); // so that the line keeps the focus
    element.onclick = () => (take(index), close());
    return element;
  }

  function take(index) {
    const { text, replaces } = found[(chosen = index)];
    const start = before.slice(0, before.length - replaces.length) + text;
    line.value = start + after;
    line.setSelectionRange(start.length, start.length);
    for (const [place, element] of [...list.children].entries()) element.ariaSelected = place === index;
    line.setAttribute("aria-activedescendant", `ending-${index}`);
  }

  function next() {
    if (found.length) take((chosen + 1) % found.length);
    if (found.length === 1) close();
  }

  function close() {
    asking = null;
    show([]);
  }

  line.addEventListener("input", () => {
    [before, after] = [line.value.slice(0, line.selectionStart), line.value.slice(line.selectionEnd)];
    if (!/\S$/.test(before)) return close();
    const asked = (asking = request("complete", { typed: before.slice(-LONGEST_TAIL) }, seat.token)
      .catch(() => ({ endings: [] }))
      .then(({ endings }) => {
        if (asking !== asked) return false;
        asking = null;
        show(endings.filter(({ text, replaces }) => text !== replaces).slice(0, MOST_SHOWN));
        return true;
      }));
  });

  // With nothing to complete, Tab leaves the line as it does any field.
  line.addEventListener("keydown", (event) => {
    if (["Escape", "ArrowLeft", "ArrowRight", "Home", "End"].includes(event.key)) close();
    if (event.key !== "Tab" || event.shiftKey || !(asking || found.length)) return;
    event.preventDefault();
    if (asking) asking.then((isNewest) => isNewest && next());
    else next();
  });
  line.addEventListener("blur", close);
  line.addEventListener("pointerdown", close);
  return { close };
}
