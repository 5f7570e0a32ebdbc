// From a keyboard event to the name that the server has for that key.

const NAMED = {
  ArrowLeft: "LEFT", ArrowRight: "RIGHT", ArrowUp: "UP", ArrowDown: "DOWN",
  Home: "HOME", End: "END", PageUp: "PGUP", PageDown: "PGDOWN",
  Enter: "\r", Escape: "\x1b", Backspace: "\x7f", Delete: "\x7f",
};
// With Ctrl, these copy, paste, reload, reach the address bar, and open and close tabs.
const BROWSERS = "cvrlntw";

/** Returns "" for a key that is left to the browser. */
export function keyOf(event) {
  if (event.metaKey || event.isComposing) return "";
  if (event.key in NAMED) return event.ctrlKey || event.altKey ? "" : NAMED[event.key];
  if (event.altKey && !event.ctrlKey && event.code.startsWith("Key")) {
    // On a Mac, Option turns a letter into a symbol.
    const letter = /^[a-z]$/i.test(event.key) ? event.key : event.code[3];
    return "M-" + (event.shiftKey ? letter.toUpperCase() : letter.toLowerCase());
  }
  if ([...event.key].length !== 1) return "";
  // Ctrl with Alt is AltGr, which types a plain character.
  if (!event.ctrlKey || event.altKey) return event.key;
  const ours = /^[a-z]$/.test(event.key) && !BROWSERS.includes(event.key);
  return ours ? String.fromCharCode(event.key.charCodeAt(0) & 0x1f) : "";
}
