// The different gems that a player has collected, and the celebration of the fifth.

import { icon, sprite } from "../art/sprites.js";
import { h } from "../dom.js";
import { _ } from "../i18n.js";

/** A row of sockets. The one that would win has a flag. @param {View} view @param {number} seat */
export function collection({ treasures, kingdoms }, seat) {
  if (!treasures) return undefined;
  const { collected, winningGems } = kingdoms[seat];
  const isClose = winningGems.length > 0;
  const socket = (/** @type {unknown} */ _none, /** @type {number} */ key) =>
    collected[key] ? sprite(`gem-${collected[key]}`, "", { key }) : h("i.socket", { key }, isClose && icon("flag"));
  return h("span.collection", { class: { close: isClose } }, Array.from({ length: treasures.toWin }, socket));
}

/** The winning gems circle over the kingdom. @param {Kingdom} kingdom */
export function fiveGems({ collected }) {
  const circling = (/** @type {Gem} */ gem, /** @type {number} */ index) =>
    h(
      "span",
      { key: gem, style: { "--share": index / collected.length } },
      sprite(`gem-${gem}`),
      sprite("sparkle", ".sparkle"),
    );
  return h(".five-gems", {}, h(".ring", {}, collected.map(circling)), h("p", {}, _("Five gems!")));
}
