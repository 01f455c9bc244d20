// Arranges the crowns and skulls on a square that a gem lies on, as game/table/treasures/badge_layout.py does, so that
// nothing hides anything else. All lengths are fractions of a square, and a square's centre is its own coordinates.

import { distance, least } from "../squares.js";

export const GEM_SIZE = 0.52;
const MARGIN = 0.03;

/** @typedef {Corner & {gem: Gem, centre: Square}} GemCorner */
/** @typedef {{centre: Square, side: number}} Place */

/** @param {Square} block Its top left square. @returns {Square} */
export const centreOf = ([x, y]) => [x + 0.5, y + 0.5];

/** Returns the corners of these gems by `String(square)`. @param {SetGem[]} gems @returns {Map<string, GemCorner[]>} */
export function cornersBySquare(gems) {
  const found = new Map();
  for (const { gem, block, corners } of gems) {
    for (const corner of corners) {
      const key = String(corner.square);
      found.set(key, [...(found.get(key) ?? []), { ...corner, gem, centre: centreOf(block) }]);
    }
  }
  return found;
}

/**
 * Returns places for a square's `printed` crowns, and for each badge that its gems add, as near its gem as it can be.
 * @param {number} printed @param {GemCorner[]} corners @param {number} size The badges are smaller if they must be.
 */
export function arrangeBadges(printed, corners, size) {
  const sources = corners.flatMap((corner) =>
    Array.from({ length: corner.crowns + Number(corner.skull) }, () => corner),
  );
  /** @type {Place[]} */
  let free = [];
  for (let across = Math.floor(1 / size); free.length < printed + sources.length; across++) {
    free = freePlaces(across, size, corners);
  }
  const first = free.splice(0, printed);
  const added = sources.map((source) => {
    const place = least(free, ({ centre }) => Math.round(10 * distance(centre, source.centre)));
    free.splice(free.indexOf(place), 1);
    return { source, place };
  });
  return { printed: first, added };
}

/** @param {number} across @param {number} size @param {GemCorner[]} corners @returns {Place[]} */
function freePlaces(across, size, corners) {
  const [left, top] = corners[0].square;
  const pitch = (1 - 2 * MARGIN) / across;
  const side = Math.min(size, pitch);
  const middles = Array.from({ length: across }, (_, index) => MARGIN + (index + 0.5) * pitch - 0.5);
  const isClear = (/** @type {Square} */ [x, y]) =>
    corners.every(({ centre }) => Math.max(Math.abs(x - centre[0]), Math.abs(y - centre[1])) >= (GEM_SIZE + side) / 2);
  const centres = middles.flatMap((y) => middles.map((x) => /** @type {Square} */ ([left + x, top + y])));
  return centres.filter(isClear).map((centre) => ({ centre, side }));
}
