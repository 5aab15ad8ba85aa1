// A player's page: which page and which character are in view, and the latest news.

import { request } from "./connection.js";
import { tell } from "./screen.js";

const all = (selector) => [...document.querySelectorAll(selector)];
const byId = (id) => document.getElementById(id);

let page = "moves";
let character, firstAsked;

function show() {
  const ours = all("#who [data-of]").map((part) => part.dataset.of);
  if (!ours.includes(character)) character = ours[0];
  for (const part of all("[data-of]")) part.hidden = part.dataset.of !== character;
  for (const button of all("[data-shows]")) button.ariaPressed = button.dataset.shows === character;
  for (const part of all("[data-page]")) part.hidden = part.id !== page;
  for (const button of all("[data-opens]")) button.ariaCurrent = button.dataset.opens === page;
}

function scroll() {
  const main = document.querySelector(".phone > main");
  main.scrollTop = page === "story" ? main.scrollHeight : 0;
}

// What has just happened is shown on every page. One's own reply is not pushed out by the next.
function showNews(count) {
  const latest = byId("latest");
  const fresh = all("#log > li").slice(-count).slice(-2);
  const own = latest.querySelector(".own:last-child");
  latest.replaceChildren(...fresh.map((entry) => entry.cloneNode(true)));
  if (own && fresh.length === 1 && !latest.querySelector(".own")) latest.prepend(own);
  const last = latest.lastElementChild;
  latest.scrollTop = last.offsetTop - latest.firstElementChild.offsetTop;
}

export function runPhone(seat) {
  document.addEventListener("drawn", ({ detail: { frame, log } }) => {
    if (!byId("who")) return;
    show();
    if (log.length && !frame) showNews(log.length);
    // A question that opens takes room from the log, though it may add no line to it.
    if (page === "story" && byId("story").dataset.following !== "false") scroll();
    const asked = document.querySelector("#asked [data-asked]")?.dataset.asked;
    if (asked !== firstAsked) byId("asked").scrollTop = 0;
    firstAsked = asked;
  });

  document.addEventListener("replied", ({ detail: { status, question, intents } }) => {
    const passedOn = status === "asked" && !question && intents[0]?.actor;
    if (passedOn && byId("who")) tell("That now waits for the GM.");
  });

  // Somebody who has scrolled back through the log is left where they are.
  document.addEventListener("scroll", ({ target }) => {
    if (!target.matches?.(".phone > main")) return;
    byId("story").dataset.following = target.scrollHeight - target.scrollTop - target.clientHeight < 80;
  }, true);

  document.addEventListener("click", ({ target }) => {
    const button = target.closest(".phone button");
    if (!button) return;
    const { opens, shows, leaves } = button.dataset;
    if (button.id === "dismiss") byId("latest").replaceChildren();
    if (leaves && confirm("Give up this seat? Anybody with the code can then take it.")) {
      request("free", { player: leaves }, seat.token).catch(() => tell("Squire is not answering."));
    }
    if (!opens && !shows) return;
    page = opens ?? page;
    character = shows ?? character;
    show();
    scroll();
  });
}
