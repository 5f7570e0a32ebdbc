// The tiles beside the encyclopedia's entries, painted as the board paints them.

import { Sprites, TileSet } from "./board/sprites.js";

const main = document.querySelector("main"), canvases = [...main.querySelectorAll("canvas.tile")];
const tiles = await TileSet.fetch(main.dataset.tiles), painters = new Map();
// Measured first, since sizing one would lay the page out again for the next.
const sizes = canvases.map((canvas) => Math.round(canvas.clientWidth * devicePixelRatio));

canvases.forEach((canvas, n) => {
  const size = canvas.width = canvas.height = sizes[n];
  if (!painters.has(size)) painters.set(size, new Sprites(tiles, size));
  for (const sprite of JSON.parse(canvas.dataset.sprites)) canvas.getContext("2d").drawImage(painters.get(size).of(sprite), 0, 0);
});
