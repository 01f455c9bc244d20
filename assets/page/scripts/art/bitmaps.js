// Turns an SVG image into a bitmap. A browser lays an SVG image out again wherever it paints it, and a kingdom has a
// hundred of them, which made up much of the time between a tap and its picture.

const SQUARE_UNITS = 100; // The side of a square in the sprites.
const FEWEST_SQUARES = 5; // A kingdom of this size at most fills the screen's shorter side.
const LARGEST_SCALE = 4;
const PAUSE_MS = 20; // Between two images, so that a tap never waits for more than one.

let queue = Promise.resolve();

/** A browser that resists fingerprinting scrambles what is read from a canvas. */
function isCanvasFaithful() {
  const context = document.createElement("canvas").getContext("2d");
  context?.fillRect(0, 0, 4, 4);
  return context?.getImageData(0, 0, 4, 4).data.every((value, index) => value === (index % 4 === 3 ? 255 : 0));
}

/** @type {boolean | undefined} */
let isFaithful;

/** @param {HTMLImageElement} svg */
async function bitmapOf(svg) {
  await svg.decode();
  const pixels = Math.min(screen.width, screen.height) * devicePixelRatio;
  const scale = Math.min(LARGEST_SCALE, Math.max(2, pixels / FEWEST_SQUARES / SQUARE_UNITS));
  const [width, height] = [svg.naturalWidth, svg.naturalHeight].map((units) => Math.round(units * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d", { willReadFrequently: true })?.drawImage(svg, 0, 0, width, height);
  const png = await new Promise((resolve) => canvas.toBlob(resolve));
  const image = Object.assign(new Image(), { src: URL.createObjectURL(png) });
  await image.decode();
  return image;
}

/** Calls `use` some time later. If the bitmap cannot be made, the SVG simply stays in use. @param {HTMLImageElement} svg @param {(bitmap: HTMLImageElement) => void} use */
export function makeBitmap(svg, use) {
  queue = queue.then(async () => {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    isFaithful ??= isCanvasFaithful();
    if (isFaithful) await bitmapOf(svg).then(use, () => {});
  });
}
