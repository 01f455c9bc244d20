// Footprints: sending one of your giants to a rival, or keeping them all.

import { icon, sprite } from "../art/sprites.js";
import { over } from "../art/tiles.js";
import { h } from "../dom.js";
import { _, ngettext } from "../i18n.js";
import { play } from "../net/session.js";
import { distance, least, same } from "../squares.js";
import { button, gainBadge } from "../widgets.js";
import { gainWords } from "../words/moves.js";
import { sentences, squareName } from "../words/pieces.js";
import { confirmButton } from "./confirm_button.js";

/** @param {number} gain */
function rivalsWords(gain) {
  if (gain > 0) return ngettext("It could win them {count} point!", "It could win them {count} points!", gain);
  if (gain === 0) return _("It may cost them nothing.");
  return ngettext("It costs them at least {count} point.", "It costs them at least {count} points.", -gain);
}

/** @param {Game} game @returns {Turn} */
export function sendTurn({ view, players }) {
  const choices = view.choices
    .filter((choice) => choice.kind === "send")
    .sort((a, b) => b.gain - a.gain || a.rivalGain - b.rivalGain);
  const [keep] = view.choices.filter((choice) => choice.kind === "keep");
  let [chosen] = choices;
  const toSameRival = () => choices.filter(({ rival }) => rival === chosen.rival);
  const ofSameGiant = () =>
    choices.filter(({ square }) => same(square, chosen.square)).sort((a, b) => a.rival - b.rival);
  const step = (/** @type {SendChoice[]} */ among, /** @type {number} */ steps) => {
    chosen = among.at((among.indexOf(chosen) + steps) % among.length) ?? chosen;
  };
  const words = (/** @type {SendChoice} */ { square, rival, gain, rivalGain }) => {
    const fields = { square: squareName(square, view.size), name: players[rival].name };
    return sentences(_("Send the giant on {square} to {name}.", fields), gainWords(gain), rivalsWords(rivalGain));
  };
  return {
    title: _("Send a giant away?"),
    advice: () =>
      sentences(_("Send the giant to {name}.", { name: players[chosen.rival].name }), rivalsWords(chosen.rivalGain)),
    options: () => [
      ...choices.map((choice) => ({ move: choice.move, words: words(choice), squares: [choice.square] })),
      { move: keep.move, words: _("Send no giant") },
    ],
    chosen: () => words(chosen),
    overlay: () =>
      toSameRival().map((choice) =>
        h(
          "span.at.target",
          { key: String(choice.square), class: { chosen: choice === chosen }, style: over(choice.square) },
          choice === chosen && sprite("mark-footprints", ".mark"),
          gainBadge(choice.gain),
        ),
      ),
    buttons: () => [
      button("plain", _("Send no giant"), () => play(keep.move), {
        class: { first: true, wordy: true },
        "data-moves": true,
      }),
      confirmButton(view, [icon("footprints"), _("Send it")], chosen),
    ],
    press(spot) {
      chosen = least(toSameRival(), ({ square }) => distance(square, spot));
    },
    arrow: ([dx, dy]) => step(dx ? toSameRival() : ofSameGiant(), dx + dy),
    next: (steps) => step(choices, steps),
    rival(seat) {
      const choice = ofSameGiant().find(({ rival }) => rival === seat);
      const choose = () => {
        chosen = choice ?? chosen;
      };
      return choice && { words: words(choice), choose, isChosen: choice === chosen, gain: choice.rivalGain };
    },
  };
}
