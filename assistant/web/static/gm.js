// The GM's screen: the line has the keyboard, and the log follows the play.

import { attendLine } from "./line.js";
import { tell } from "./screen.js";

const NEAR = 80; // pixels from the end of the log, within which it goes on following

function setUp() {
  const [list, line] = ["log", "line"].map((id) => document.getElementById(id));
  if (!line || line.dataset.attended) return;
  line.dataset.attended = true;
  attendLine(line);
  follow(list);
  if (!matchMedia("(pointer: coarse)").matches) line.focus(); // on a tablet it would raise the keys
}

// A GM who has scrolled back is left to read, until their own next line.
function follow(list) {
  const log = list.parentElement;
  let following = true, top = 0;
  const keepUp = () => following && (top = log.scrollTop = log.scrollHeight - log.clientHeight);
  log.onscroll = () => {
    const atTheEnd = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR;
    following = atTheEnd || (following && log.scrollTop >= top - 1);
  };
  document.addEventListener("replied", () => ((following = true), keepUp()));
  new MutationObserver(keepUp).observe(list, { childList: true });
  new ResizeObserver(keepUp).observe(log);
  keepUp();
}

// Typing after a tap goes to the line, with no need to find it first.
document.addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
  const isWriting = key.length === 1 && key !== " " && !(ctrlKey || metaKey || altKey);
  if (isWriting && !target.matches("input, textarea, select")) document.getElementById("line")?.focus();
});

document.addEventListener("replied", ({ detail: { status, text, intents } }) => {
  if (status === "ignored" && text) tell(text.split("\n")[0]); // it has no place in the log
  if (status === "done" && intents[0]?.name === "share") document.getElementById("invitation").showPopover();
});

document.addEventListener("drawn", setUp);
setUp();
