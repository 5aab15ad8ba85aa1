// The address may bring `#gm=TOKEN` or `#join=CODE`. A fragment is never sent over the network.

import { stayConnected } from "./connection.js";
import { join } from "./joining.js";
import { runPhone } from "./player.js";
import { draw, markStale } from "./screen.js";
import { sendTaps } from "./taps.js";

const given = new URLSearchParams(location.hash.slice(1));
history.replaceState(null, "", "/");

export const seat = { token: given.get("gm") ?? localStorage.token, run: undefined };

async function sitDown() {
  localStorage.token = seat.token ??= await join(given.get("join"));
  stayConnected(seat.token, {
    news(message) {
      seat.run = message.run ?? seat.run;
      markStale(false);
      draw(message);
    },
    stale: () => markStale(true),
    unseated() {
      localStorage.removeItem("token");
      seat.token = undefined;
      markStale(false);
      sitDown();
    },
  });
}

export const say = sendTaps(seat);
runPhone(seat);
sitDown();
