// The button that makes a turn's move. It has the focus, so Enter presses it.

import { momentOf, play } from "../net/session.js";
import { button } from "../widgets.js";

/** @param {View} view @param {Child} label @param {{move: string}} choice */
export function confirmButton(view, label, choice) {
  return button("primary", label, () => play(choice.move), { "data-focus": momentOf(view), "data-moves": true });
}
