// The sheet of the dominoes that have not been shown yet.

import { looseDomino } from "../art/tiles.js";
import { h } from "../dom.js";
import { _ } from "../i18n.js";
import { dominoWords } from "../words/pieces.js";
import { openSheet } from "./sheet.js";

export function openUnseen() {
  const item = (/** @type {number} */ number) =>
    h("li", { key: number }, h("span.unseen", {}, dominoWords(number)), looseDomino(number));
  openSheet(_("Dominoes not yet seen"), (game) =>
    game?.view.unseen.length
      ? [h("p", {}, _("The next rows are drawn from these dominoes.")), h("ul.deck", {}, game.view.unseen.map(item))]
      : h("p", {}, _("Every domino has been shown.")),
  );
}
