// A tap is a line. `data-say` on a button holds it; on a form, `{name}` stands for a field.

import { Refused, request } from "./connection.js";
import { tell } from "./screen.js";

const TRIES = 3;

// `crypto.randomUUID` is missing on a plain http address.
const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

// Its panel may have been drawn again before the reply came, with the words carried over.
function empty(form) {
  const key = form.querySelector("[data-key]")?.dataset.key;
  const redrawn = key && document.querySelector(`[data-key="${CSS.escape(key)}"]`)?.form;
  (redrawn || form).reset();
}

export function sendTaps(seat) {
  async function say(line, source) {
    const tap = { line, id: newId(), asked: source.closest("[data-asked]")?.dataset.asked };
    const run = seat.run;
    // A Squire that has restarted would not know the id, and might play the line again.
    for (let tries = 0; tries < TRIES && seat.run === run; tries++) {
      try {
        const reply = await request("say", { ...tap, run }, seat.token);
        document.dispatchEvent(new CustomEvent("replied", { detail: reply }));
        return true;
      } catch (error) {
        if (error instanceof Refused) return void tell(error.message);
        await new Promise((resume) => setTimeout(resume, 500));
      }
    }
    tell("That may not have reached Squire. Look at the log before you try again.");
  }

  // While one is on its way, a second touch of the same button does nothing.
  async function once(source, send) {
    if (source.ariaBusy === "true") return;
    source.ariaBusy = "true";
    await send();
    source.ariaBusy = null;
  }

  document.addEventListener("click", ({ target }) => {
    const button = target.closest("button[data-say]");
    if (button) once(button, () => say(button.dataset.say, button));
  });

  document.addEventListener("click", (event) => {
    const { target } = event;
    const form = target.matches("input") && target.form;
    if (!form) return;
    // Touching the last die sends them all. Arrow keys also click, and must only move.
    if ("eager" in form.dataset && event.detail && form.checkValidity()) form.requestSubmit();
    if (form.querySelectorAll(":checked").length > Number(form.dataset.most)) {
      event.preventDefault();
      tell(`Pick no more than ${form.dataset.most}.`);
    }
  });

  document.addEventListener("submit", (event) => {
    const form = event.target;
    if (!form.dataset.say) return;
    event.preventDefault();
    if (form.dataset.most && !form.querySelector(":checked")) return tell("Pick one first.");
    const fields = new FormData(form, event.submitter);
    const line = form.dataset.say.replace(/\{(\w+)\}/g, (whole, name) =>
      form.elements[name] ? fields.getAll(name).join(" and ") : whole,
    );
    once(form, async () => (await say(line, form)) && empty(form));
  });

  return say;
}
