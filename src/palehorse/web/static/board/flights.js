// Missiles, rays and blasts, one after another, on a canvas over the map. Play never waits for them.

import { columnOf, rowOf } from "./grid.js";

/** In milliseconds. */
const A_SQUARE = 32, A_BLAST = 280, FADING = 160, LONGEST = 1100;
const STROKES = { "-": 0, "\\": 1, "|": 2, "/": 3 };
const EIGHTH = Math.PI / 4;

function lengthOf({ kind, marks }) {
  return kind === "blast" || kind === "sparkle" ? A_BLAST : (marks.length + 1) * A_SQUARE + (kind === "ray" ? FADING : 0);
}

export class Flights {
  #request = 0;

  constructor(canvas, painter) {
    Object.assign(this, { canvas, painter, pen: canvas.getContext("2d") });
    canvas.hidden = true;
  }

  play(flights) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const haste = Math.max(1, flights.reduce((sum, flight) => sum + lengthOf(flight), 0) / LONGEST);
    let start;
    const step = (now) => {
      start ??= now;
      this.canvas.hidden = !this.draw(flights, (now - start) * haste);
      if (!this.canvas.hidden) this.#request = requestAnimationFrame(step);
    };
    cancelAnimationFrame(this.#request);
    this.#request = requestAnimationFrame(step);
  }

  /** Whichever is under way at that time. Returns whether one is. */
  draw(flights, time) {
    const { canvas, pen } = this, { width, height } = this.painter.camera;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    pen.clearRect(0, 0, width, height);
    for (const flight of flights) {
      if (time < lengthOf(flight)) {
        ({ missile: this.#missile, ray: this.#ray, blast: this.#blast, sparkle: this.#sparkle })[flight.kind].call(this, flight, time);
        return true;
      }
      time -= lengthOf(flight);
    }
    return false;
  }

  #missile(flight, time) {
    const { marks } = flight, { camera, sprites } = this.painter, last = marks.length - 1;
    const along = Math.min(last, time / A_SQUARE), at = Math.floor(along), leg = Math.max(0, Math.min(at, last - 1));
    const [from, to] = [marks[leg][0], marks[Math.min(last, leg + 1)][0]];
    const [across, down] = [columnOf(to) - columnOf(from), rowOf(to) - rowOf(from)];
    // It is not drawn crossing squares where it was out of sight.
    const part = sprites && Math.max(Math.abs(across), Math.abs(down)) === 1 ? along - at : 0;
    const [x, y] = camera.middleOf(marks[at][0]);
    // Weapons are drawn pointing up and to the right.
    const angle = from === to ? 0 : Math.atan2(down, across) + EIGHTH;
    this.#put(flight, marks[at], [x + part * across * camera.cell.width, y + part * down * camera.cell.height], { angle });
  }

  #ray(flight, time) {
    const { marks } = flight, alpha = Math.min(1, (lengthOf(flight) - time) / FADING);
    for (const mark of marks.slice(0, 1 + time / A_SQUARE)) {
      const eighths = STROKES[mark[1]] ?? 0, stretch = eighths % 2 ? Math.SQRT2 : 1;
      this.#put(flight, mark, this.painter.camera.middleOf(mark[0]), { angle: eighths * EIGHTH, alpha, stretch });
    }
  }

  #blast(flight, time) {
    const part = time / A_BLAST, scale = 0.6 + 0.9 * Math.sqrt(part), alpha = Math.min(1, 2.5 * (1 - part));
    for (const mark of flight.marks) this.#put(flight, mark, this.painter.camera.middleOf(mark[0]), { scale, alpha });
  }

  #sparkle(flight, time) {
    const part = time / A_BLAST, mark = flight.marks[Math.floor(part * flight.marks.length)];
    this.#put(flight, mark, this.painter.camera.middleOf(mark[0]), { scale: 1 + 0.3 * Math.sin(4 * Math.PI * part) });
  }

  #put({ sprite, turns }, [, symbol, colour], [x, y], { angle = 0, alpha = 1, scale = 1, stretch = 1 }) {
    const { pen } = this, { sprites, lettering, camera: { cell: { width, height } } } = this.painter;
    pen.save();
    pen.globalAlpha = alpha;
    pen.translate(x, y);
    if (sprites) {
      pen.rotate(turns ? angle : 0);
      pen.scale(scale * stretch, scale);
      pen.drawImage(sprites.of(sprite), -width / 2, -height / 2);
    } else {
      pen.fillRect(-width / 2, -height / 2, width, height);
      lettering.draw(pen, [symbol, colour, false], -width / 2, -height / 2);
    }
    pen.restore();
  }
}
