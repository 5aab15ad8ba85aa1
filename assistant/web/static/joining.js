// From a code to a seat's token.

import { Refused, request } from "./connection.js";
import { showTemplate, tell } from "./screen.js";

const explain = (error) => tell(error instanceof Refused ? error.message : "Squire is not answering.");

export function join(code) {
  showTemplate("joining");
  const form = document.getElementById("knock");
  form.elements.code.value = code ?? "";

  return new Promise((seated) => {
    function seatButton([player, taken]) {
      const button = document.createElement("button");
      button.textContent = taken ? `${player} (taken)` : player;
      button.disabled = taken;
      button.onclick = () =>
        request("join", { code: form.elements.code.value, player })
          .then(({ token }) => seated(token), explain);
      return button;
    }

    function knock() {
      request("seats", { code: form.elements.code.value }).then(({ seats }) => {
        document.getElementById("seats").replaceChildren(...Object.entries(seats).map(seatButton));
      }, explain);
    }

    form.onsubmit = (event) => (event.preventDefault(), knock());
    if (code) knock();
  });
}
