// A kingdom as a grid, which the arrow keys or a screen reader's table keys explore square by square.

import { announce } from "../announce.js";
import { h } from "../dom.js";
import { _ } from "../i18n.js";
import { redraw } from "../redraw.js";
import { holds, includes, plus, regionAt, rowsOf, SIDES, same } from "../squares.js";
import { regionWords, squareWords } from "../words/kingdom.js";
import { sentences } from "../words/pieces.js";

const ARROW_KEYS = ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"];

/** The square that has the focus in each seat's grid. @type {Map<number, Square>} */
const cursors = new Map();

/**
 * @param {View} view @param {number} seat @param {string} name
 * @param {{choose(square: Square): boolean, refusal: string}} [own] For the player's own kingdom. `choose` returns
 * whether it used the square, and `refusal` says why an open square is of no use.
 */
export function kingdomGrid(view, seat, name, own) {
  const kingdom = view.kingdoms[seat];
  const bounds = kingdom.nextReach;
  const stored = cursors.get(seat);
  /** @type {Square} */
  const cursor = stored && holds(bounds, stored) ? stored : [0, 0];
  const cell = (/** @type {Square} */ square) => {
    const words = squareWords(kingdom, square, view.size);
    const region = regionAt(kingdom, square);
    const isOpen = !includes([[0, 0], ...kingdom.holes], square);
    const reading = () => (region ? regionWords(kingdom, region, view) : sentences(words, isOpen && own?.refusal));
    const activate = () => own?.choose(square) || announce(reading());
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      const side = SIDES[ARROW_KEYS.indexOf(event.key)];
      if (!side && event.key !== "Enter") return;
      event.preventDefault();
      if (!side) activate();
      else if (holds(bounds, plus(square, side)))
        document.getElementById(`square/${seat}/${plus(square, side)}`)?.focus();
      else announce(_("The next domino cannot reach any farther."));
    };
    const onfocus = () => {
      cursors.set(seat, square);
      redraw();
    };
    const props = {
      key: square[0],
      id: `square/${seat}/${square}`,
      role: "gridcell",
      tabindex: same(square, cursor) ? 0 : -1,
    };
    return h(
      "td",
      { ...props, class: { [region?.terrain ?? "bare"]: true }, onclick: activate, onkeydown, onfocus },
      words,
    );
  };
  const rows = rowsOf(bounds).map((row) => h("tr", { key: row[0][1] }, row.map(cell)));
  return h(".grid", {}, h("table", { role: "grid", "aria-label": name }, h("tbody", {}, rows)));
}
