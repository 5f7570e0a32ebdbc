// Every command, to search and tap.

import { $, button, element, isTouch, keycap, span } from "../dom.js";
import { forGood } from "../stored.js";

const USUAL = ["pray", "apply", "throw", "wield", "wear", "puton", "engrave", "kick", "drop", "travel"];

export function offerPalette(order, commands) {
  const { search, times } = $("palette").querySelector("form").elements;
  const recent = () => [...new Set([...forGood.get("recent") ?? [], ...USUAL])].slice(0, USUAL.length);

  function choose(name) {
    if (!times.reportValidity()) return;
    forGood.set("recent", [name, ...recent()]);
    $("palette").close();
    order({ name, count: times.valueAsNumber || 1 });
  }

  /** The best fit comes first; with nothing to fit, those that were used last. */
  function fits() {
    const wanted = search.value.trim().toLowerCase().replace(/^#/, ""), first = recent();
    const rank = wanted
      ? ([name, text]) => (name === wanted ? 0 : name.startsWith(wanted) ? 1 : `${name} ${text}`.toLowerCase().includes(wanted) ? 2 : 3)
      : ([name]) => (first.includes(name) ? first.indexOf(name) : first.length);
    return commands()
      .filter(([name, text, , uses]) => wanted.split(/\s+/).every((word) => `${name} ${text} ${uses}`.toLowerCase().includes(word)))
      .sort((one, other) => rank(one) - rank(other));
  }

  function draw() {
    const rows = fits().map(([name, text, key]) => (
      Object.assign(button("row", () => choose(name), element("b", {}, name), " ", span("words", text), keycap(key)), { value: name })
    ));
    $("matches").replaceChildren(...(rows.length ? rows : [element("p", { className: "none" }, "No command mentions that.")]));
    $("matches").scrollTop = 0;
  }

  search.addEventListener("input", draw);
  search.form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || !event.target.matches("input")) return;
    event.preventDefault();
    if (search.value.trim() && fits().length) choose(fits()[0][0]);
  });
  $("more").addEventListener("click", () => {
    search.form.reset();
    draw();
    $("palette").showModal();
    // On a phone, the keyboard would cover the list.
    if (!isTouch()) search.focus();
  });
}
