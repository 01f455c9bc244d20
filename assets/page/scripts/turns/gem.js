// Setting a gem on a treasure. The choices are told in words, with the richest first.

import { outline } from "../art/kingdom.js";
import { icon } from "../art/sprites.js";
import { _ } from "../i18n.js";
import { redraw } from "../redraw.js";
import { button } from "../widgets.js";
import { gainWords } from "../words/moves.js";
import { crownsWords, sentences, squareName } from "../words/pieces.js";
import { confirmButton } from "./confirm_button.js";

/** @param {GemMove} choice @param {number} size */
function words({ corners, gain }, size) {
  const marked = corners.filter(({ crowns, skull }) => crowns || skull);
  const each = marked.map(
    ({ square, crowns, skull }) => `${squareName(square, size)}: ${skull ? _("a skull") : crownsWords(crowns)}.`,
  );
  return sentences(...each, gainWords(gain));
}

/** @param {Game} game @returns {Turn} */
export function gemTurn({ view }) {
  const choices = view.choices.filter((choice) => choice.kind === "gem").sort((a, b) => b.gain - a.gain);
  let [chosen] = choices;
  const next = (/** @type {number} */ steps) => {
    chosen = choices.at((choices.indexOf(chosen) + steps) % choices.length) ?? chosen;
    redraw();
  };
  return {
    title: _("You find a treasure!"),
    advice: () => words(chosen, view.size),
    options: () => choices.map((choice) => ({ move: choice.move, words: words(choice, view.size) })),
    chosen: () => words(chosen, view.size),
    overlay: () => outline(chosen.corners.map(({ square }) => square)),
    buttons: () => [
      button("plain", icon("next"), () => next(1), { class: { first: true }, "aria-label": _("Next") }),
      confirmButton(view, _("Take it"), chosen),
    ],
    rotate: next,
    next,
  };
}
