// The player's own configuration file: editing it, and showing what the server made of it.

import { $, element } from "./dom.js";
import { on, send } from "./socket.js";

let kept = null;

function say(text, isProblem = false) {
  $("rc-verdict").textContent = text;
  $("rc-verdict").classList.toggle("problem", isProblem);
}

function report(sections) {
  $("rc-report").replaceChildren(...Object.entries(sections).flatMap(([title, rows]) => [
    element("h3", {}, title),
    element("dl", {}, ...rows.flatMap(([name, said]) => [element("dt", {}, name), element("dd", {}, said)])),
  ]));
}

/** A choice that the role rules out is passed over. */
function prefill({ name, classic, ...choices }) {
  const form = $("choices");
  if (name) form.elements.name.value = name;
  if (classic && form.elements.classic) form.elements.classic.checked = true;
  for (const [field, wanted] of Object.entries(choices)) {
    const box = form.elements[field];
    const options = [...box].filter((each) => !each.disabled && !each.parentElement.hidden);
    const fit = options.find(({ value }) => value === wanted);
    if (!fit) continue;
    box.value = fit.value;
    form.dispatchEvent(new Event("change"));
  }
}

/** Returns the server's answer, or says why there is none. */
async function ask(options) {
  try {
    const response = await fetch("/rc", options);
    if (response.ok) return await response.json();
    say(`${options ? "Not saved. " : ""}${await response.text()}`, true);
  } catch {
    say("The server cannot be reached. Try again in a moment.", true);
  }
  return null;
}

/** What has been typed and not saved is left alone. */
async function load() {
  const found = await ask();
  if (!found) return null;
  if (kept === null || $("rc").value === kept) $("rc").value = found.text;
  kept = found.text;
  $("rc").disabled = false;
  say($("rc").value === kept ? found.verdict : "Your changes are not saved yet.");
  report(found.sections);
  return found;
}

async function save(body) {
  say("");
  const found = await ask({ method: "POST", body });
  if (!found) return;
  $("rc").value = kept = found.text;
  say(found.text ? `Saved. ${found.verdict}` : "Cleared.", "Errors" in found.sections);
  report(found.sections);
  if ($("game").hidden) prefill(found.hero);
  else send({});
}

$("rc-form").addEventListener("submit", (event) => {
  event.preventDefault();
  if (kept !== null) save($("rc").value);
});
$("rc-clear").addEventListener("click", () => save(""));
$("rc-open").addEventListener("click", () => $("rc-file").click());
$("rc-file").addEventListener("change", async ({ target }) => {
  if (target.files.length) await save(target.files[0]);
  target.value = "";
});
document.addEventListener("click", ({ target }) => target.closest("[data-opens=settings]") && load());

// The lobby takes the file's hero, unless the player has begun to choose another.
let isUntouched = true;
$("choices").addEventListener("input", () => { isUntouched = false; });
on("lobby", async () => {
  const found = kept === null && await load();
  if (found && isUntouched) prefill(found.hero);
});
