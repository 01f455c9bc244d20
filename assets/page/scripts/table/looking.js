// What the player is looking at: whose kingdom fills the large frame, and which of its squares they have touched.

import { redraw } from "../redraw.js";

/** @type {{seat?: number, square?: Square}} */
export const looking = {};

/** @param {number} [seat] A rival's seat, or nothing for the player's own kingdom. @param {Square} [square] */
export function lookAt(seat, square) {
  Object.assign(looking, { seat, square });
  redraw();
}
