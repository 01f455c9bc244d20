// The sheet that explains a game's quests and bonuses, and shows how everyone stands in them.

import { shield, sprite } from "../art/sprites.js";
import { catalogue } from "../catalogue.js";
import { h } from "../dom.js";
import { _ } from "../i18n.js";
import { goalName } from "../words/pieces.js";
import { standingWords } from "../words/standings.js";
import { openSheet } from "./sheet.js";

export function openGoals() {
  openSheet(_("Extra points"), (game) =>
    game?.view.kingdoms[game.me].goals.map(({ key }, index) => {
      const standing = (/** @type {Player} */ { seat, name, colours }) =>
        h(
          "li",
          { key: seat },
          shield(colours),
          h("bdi", {}, name),
          h("b", {}, standingWords(game.view.kingdoms[seat].goals[index])),
        );
      return h(
        ".explained",
        { key },
        sprite(catalogue.goals[key].picture),
        h("h3", {}, goalName(key)),
        h("p", {}, _(catalogue.goals[key].rule)),
        h("ul.standings", {}, game.players.map(standing)),
      );
    }),
  );
}
