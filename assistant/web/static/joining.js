// From a code to a seat's token.

import { Refused, request } from "./connection.js";
import { showTemplate, tell } from "./screen.js";

const explain = (error) => tell(error instanceof Refused ? error.message : "Squire is not answering.");

export function join(code) {
  showTemplate("joining");
  const form = document.getElementById("knock");
  form.elements.code.value = code ?? "";

  return new Promise((seated) => {
    function sit(player) {
      request("join", { code: form.elements.code.value, player }).then(
        ({ token }) => seated(token),
        (error) => (explain(error), knock()), // somebody may have got there first
      );
    }

    function seatButton([player, taken]) {
      const button = document.createElement("button");
      button.textContent = taken ? `${player} (taken)` : player;
      button.disabled = taken;
      button.onclick = () => sit(player);
      return button;
    }

    function knock() {
      request("seats", { code: form.elements.code.value }).then(({ seats }) => {
        document.getElementById("seats").replaceChildren(...Object.entries(seats).map(seatButton));
        form.hidden = true;
        document.getElementById("sitting").hidden = false;
      }, explain);
    }

    form.onsubmit = (event) => (event.preventDefault(), knock());
    document.getElementById("newcomer").onsubmit = (event) => {
      event.preventDefault();
      sit(event.target.elements.player.value.trim());
    };
    if (code) knock();
  });
}
