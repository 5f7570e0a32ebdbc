// Paints the server's cells, at the largest size that the window has room for.

const [game, stage, board, screen, cursor] =
  ["game", "stage", "board", "screen", "cursor"].map((id) => document.getElementById(id));
const BARE = [80, 24], WITH_SIDEBAR = [128, 28];
const SMALLEST = 11, SMALLEST_WITH_SIDEBAR = 15, ON_A_PHONE = 20;
const ROW = 1.16; // of the font's size: box-drawing characters join at this
const MARK_DELAY = 18;
let cell = { width: 8, height: 16 };

function widthOfACell() {
  const pen = document.createElement("canvas").getContext("2d");
  pen.font = `100px ${getComputedStyle(board).fontFamily}`;
  return pen.measureText("@").width / 100;
}

/** Sets the font, and returns how many columns and rows to ask for. */
export function fit() {
  game.classList.remove("narrow");
  const across = widthOfACell(), { clientWidth: width, clientHeight: height } = stage;
  const largest = ([columns, rows]) => Math.floor(Math.min(width / columns / across, height / rows / ROW));
  const narrow = largest(BARE) < SMALLEST, roomy = largest(WITH_SIDEBAR) >= SMALLEST_WITH_SIDEBAR;
  const size = narrow ? ON_A_PHONE : largest(roomy ? WITH_SIDEBAR : BARE);
  cell = { width: size * across, height: Math.floor(size * ROW) };
  game.classList.toggle("narrow", narrow);
  board.style.fontSize = `${size}px`;
  board.style.setProperty("--row", `${cell.height}px`);
  return narrow ? BARE : [roomy ? WITH_SIDEBAR[0] : BARE[0], Math.floor(height / cell.height)];
}

export function cellUnder(event) {
  const { left, top } = screen.getBoundingClientRect();
  const within = (n) => Math.max(0, Math.floor(n));
  return [within((event.clientX - left) / cell.width), within((event.clientY - top) / cell.height)];
}

export function element(tag, textContent, className = "") {
  return Object.assign(document.createElement(tag), { textContent, className });
}

function place(node, [x, y]) {
  node.style.left = `${x * cell.width}px`;
  node.style.top = `${y * cell.height}px`;
}

function flash([x, y, symbol, colour], index) {
  const mark = element("div", symbol, `mark ${colour}`);
  place(mark, [x, y]);
  mark.style.animationDelay = `${index * MARK_DELAY}ms`;
  board.append(mark);
}

export function paint(frame) {
  while (screen.children.length > frame.size[1]) screen.lastChild.remove();
  while (screen.children.length < frame.size[1]) screen.append(element("div", ""));
  for (const [y, runs] of Object.entries(frame.rows)) {
    screen.children[y].replaceChildren(...runs.map(([text, style]) => element("span", text, style)));
  }
  place(cursor, game.classList.contains("narrow") ? frame.focus : frame.cursor);
  board.querySelectorAll(".mark").forEach((mark) => mark.remove());
  frame.flight.forEach(flash);
  const [x, y] = frame.focus;
  stage.scrollTo(x * cell.width - stage.clientWidth / 2, y * cell.height - stage.clientHeight / 2);
}
