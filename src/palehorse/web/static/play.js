// Sends keys to the server and shows what comes back. The game itself runs there.

import { cellUnder, element, fit, paint } from "./board.js";
import { narrow } from "./choices.js";
import { keyOf } from "./keys.js";

const $ = (id) => document.getElementById(id);
const FIRST_RETRY = 250, LAST_RETRY = 4000, HOVER_DELAY = 60, NOTICE_LASTS = 6000;
let socket, retry = FIRST_RETRY, dismissed = false, fitted = false, lastMenu = "", hovering, resizing, fading;

function send(message) {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

function notify(text, lasting = true) {
  clearTimeout(fading);
  $("notice").textContent = text;
  $("notice").hidden = !text;
  if (!lasting) fading = setTimeout(() => notify(""), NOTICE_LASTS);
}

function show(part) {
  for (const id of ["lobby", "game", "over"]) $(id).hidden = id !== part;
}

function resize() {
  if (!$("game").hidden) send({ size: fit() });
}

/** The same as the grid says, in text that wraps and that a screen reader follows. */
function narrate(frame) {
  const menu = frame.window.join("\n");
  const news = [frame.top, frame.hint, menu === lastMenu ? "" : menu].filter(Boolean).join("\n");
  lastMenu = menu;
  $("said").textContent = news;
  $("status").textContent = frame.status.join("\n").replace(/ +/g, " ");
  $("menu").hidden = !menu;
  // With nothing asked, y and n would be steps.
  for (const answer of $("commands").querySelectorAll("[data-key=y], [data-key=n]")) {
    answer.disabled = !frame.asking;
  }
  $("menu").replaceChildren(...frame.window.map((line) => element("div", line)));
}

/** It stays out of the address bar, where a screenshot would give it away. */
function keepLink(path) {
  $("reveal").href = path;
  $("reveal").hidden = false;
  $("link").value = $("reveal").href;
}

const HANDLERS = {
  frame(frame) {
    if ($("game").hidden || !fitted) {
      fitted = true;
      notify("");
      show("game");
      resize();
    }
    if (frame.link) keepLink(frame.link);
    narrate(frame);
    paint(frame);
  },
  lobby() {
    show("lobby");
    $("choices").elements.name.focus();
  },
  over({ lines, dump }) {
    show("over");
    $("farewell").textContent = lines.join("\n");
    Object.assign($("dump"), { href: dump, hidden: !dump });
  },
  hover({ text }) { $("look").textContent = text; },
  refused({ text }) { notify(text, false); },
  dismissed({ text }) {
    dismissed = true;
    notify(`${text} `);
    $("notice").append(Object.assign(element("a", "Play here"), { href: "/" }));
  },
};

function connect() {
  socket = new WebSocket(`${location.protocol.replace("http", "ws")}//${location.host}/ws`);
  socket.onopen = () => {
    [retry, fitted] = [FIRST_RETRY, false];
    notify("");
  };
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    HANDLERS[message.type](message);
  };
  socket.onclose = () => {
    if (dismissed || !$("over").hidden) return;
    notify("The connection is lost, and your game is safe. Trying again...");
    setTimeout(connect, retry);
    retry = Math.min(LAST_RETRY, 2 * retry);
  };
}

narrow($("choices"));
$("choices").addEventListener("change", () => narrow($("choices")));
$("choices").addEventListener("submit", (event) => {
  event.preventDefault();
  const chosen = Object.fromEntries(new FormData(event.target));
  send({ start: { ...chosen, explore: "explore" in chosen } });
});
$("reveal").addEventListener("click", (event) => {
  event.preventDefault();
  $("keepsake").showModal();
  $("link").select();
});
$("copy").addEventListener("click", () => {
  $("link").select();
  // Over plain HTTP there is no navigator.clipboard.
  $("copy").textContent = document.execCommand("copy") ? "Copied" : "Copy";
});
// Or the next Enter would open it again.
$("keepsake").addEventListener("close", () => $("reveal").blur());
document.addEventListener("keydown", (event) => {
  const key = $("game").hidden || $("keepsake").open ? "" : keyOf(event);
  if (!key || (key === "\r" && event.target.matches("a"))) return;
  event.preventDefault();
  send({ key });
});
// A phone's keyboard names no keys; it only puts text in a box.
$("typing").addEventListener("input", ({ target }) => {
  for (const key of target.value) send({ key });
  target.value = "";
});
$("touch").addEventListener("click", ({ target }) => {
  if (target.dataset.key) send({ key: decodeURIComponent(target.dataset.key) });
});
$("menu").addEventListener("click", ({ target }) => {
  const row = [...$("menu").children].indexOf(target);
  if (row >= 0) send({ key: `CLICK 79 ${row}` });
});
$("screen").addEventListener("click", (event) => send({ key: `CLICK ${cellUnder(event).join(" ")}` }));
$("screen").addEventListener("contextmenu", (event) => {
  event.preventDefault();
  send({ key: `LOOK ${cellUnder(event).join(" ")}` });
});
$("screen").addEventListener("mousemove", (event) => {
  clearTimeout(hovering);
  hovering = setTimeout(() => send({ hover: cellUnder(event) }), HOVER_DELAY);
});
window.addEventListener("resize", () => {
  clearTimeout(resizing);
  resizing = setTimeout(resize, HOVER_DELAY);
});
connect();
