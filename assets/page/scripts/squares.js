// Geometry on a kingdom's squares, which are counted from the castle: x to the right, and y down.

import { catalogue } from "./catalogue.js";

/** Right, down, left and up, which is also the order of a domino's quarter turns. @type {Square[]} */
export const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** @param {Square} a @param {Square} b */
export const same = (a, b) => a[0] === b[0] && a[1] === b[1];

/** @param {Square[]} squares @param {Square} square */
export const includes = (squares, square) => squares.some((each) => same(each, square));

/** @param {Square} a @param {Square} b @returns {Square} */
export const plus = (a, b) => [a[0] + b[0], a[1] + b[1]];

/** @param {Square} a @param {Square} b */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @param {Square} spot @returns {Square} */
export const squareAt = (spot) => [Math.round(spot[0]), Math.round(spot[1])];

/** @param {Square[]} squares */
export const distinct = (squares) => [...new Map(squares.map((square) => [String(square), square])).values()];

/** @param {[Square, Square]} squares A domino's first half and its second. */
export const turnOf = ([a, b]) => SIDES.findIndex((side) => same(plus(a, side), b));

/** @param {Bounds} bounds @param {Square} square */
export const holds = ([left, top, right, bottom], [x, y]) => left <= x && x <= right && top <= y && y <= bottom;

/** @param {Bounds} bounds @returns {Square[][]} */
export function rowsOf([left, top, right, bottom]) {
  const run = (/** @type {number} */ from, /** @type {number} */ to) =>
    Array.from({ length: to - from + 1 }, (_, index) => from + index);
  return run(top, bottom).map((y) => run(left, right).map((x) => /** @type {Square} */ ([x, y])));
}

/** Returns the first of the items for which `cost` is least. @template T @param {T[]} items @param {(item: T) => number} cost */
export function least(items, cost) {
  return items.reduce((best, item) => (cost(item) < cost(best) ? item : best));
}

/** Returns the square that an arrow key leads to, or `from` if none lies that way. @param {Square[]} squares @param {Square} from @param {Square} direction */
export function towards(squares, from, [dx, dy]) {
  const along = (/** @type {Square} */ [x, y]) => (x - from[0]) * dx + (y - from[1]) * dy;
  const across = (/** @type {Square} */ [x, y]) => Math.abs((x - from[0]) * dy + (y - from[1]) * dx);
  const ahead = squares.filter((square) => along(square) > 0);
  return ahead.length ? least(ahead, (square) => along(square) + 2.1 * across(square)) : from;
}

/** Returns what lies on each square of a kingdom, by `String(square)`. @param {Kingdom} kingdom */
export function landOf(kingdom) {
  return new Map(
    kingdom.laid.flatMap(({ domino, squares }) =>
      squares.map((square, half) => [String(square), catalogue.dominoes[domino].halves[half]]),
    ),
  );
}

/** @param {Kingdom} kingdom @param {Square} square */
export const regionAt = (kingdom, square) => kingdom.regions.find((region) => includes(region.squares, square));

/** @param {Kingdom} kingdom @param {Square} square */
export const giantsOn = (kingdom, square) => kingdom.giants.filter((giant) => same(giant.square, square));

/** The corners of gems that lie on a square. @param {Kingdom} kingdom @param {Square} square */
export const cornersOn = ({ gems }, square) =>
  gems.flatMap(({ corners }) => corners.filter((corner) => same(corner.square, square)));
