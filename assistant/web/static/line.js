// The line that the GM types: sending it, calling back earlier ones, and completing it.

import { attendEndings } from "./endings.js";
import { say } from "./main.js";

const REMEMBERED = 200;

export function attendLine(line) {
  const earlier = JSON.parse(localStorage.lines ?? "[]");
  let place = earlier.length, draft = "", sent = Promise.resolve();
  const endings = attendEndings(line, document.getElementById("endings"));

  function fit() {
    line.rows = line.value.split("\n").length;
    if (line.scrollHeight > line.clientHeight) line.rows += 1;
  }

  function write(words) {
    line.value = words;
    endings.close();
    fit();
  }

  function remember(words) {
    if (words !== earlier.at(-1)) earlier.push(words);
    place = earlier.length;
    localStorage.lines = JSON.stringify(earlier.slice(-REMEMBERED));
  }

  function recall(step) {
    if (place + step < 0 || place + step > earlier.length) return;
    if (place === earlier.length) draft = line.value;
    write(earlier[(place += step)] ?? draft);
  }

  // The box is free at once for the next line, and lines arrive in the order typed.
  line.form.onsubmit = (event) => {
    event.preventDefault();
    const words = line.value.trim();
    if (!words) return;
    remember(words);
    write("");
    sent = sent.then(async () => (await say(words, line)) || line.value || write(words));
  };

  line.addEventListener("input", fit);
  line.addEventListener("keydown", (event) => {
    if (event.isComposing || event.shiftKey) return;
    const [before, after] = [line.value.slice(0, line.selectionStart), line.value.slice(line.selectionEnd)];
    const isRecalled = line.value === earlier[place];
    if (event.key === "Enter") line.form.requestSubmit();
    else if (event.key === "ArrowUp" && (isRecalled || !before.includes("\n"))) recall(-1);
    else if (event.key === "ArrowDown" && (isRecalled || !after.includes("\n"))) recall(1);
    else return;
    event.preventDefault();
  });
}
