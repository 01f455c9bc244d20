// Shows a player's phrase in a bubble for a few seconds.

import { announce } from "../announce.js";
import { portrait } from "../art/sprites.js";
import { h } from "../dom.js";
import { _ } from "../i18n.js";
import { tint } from "../players.js";
import { redraw } from "../redraw.js";
import { playSound } from "../sound.js";
import { PHRASES } from "../words/phrases.js";

const SHOWN_MS = 3500;

/** By seat. @type {Map<number, {player: Player, words: string}>} */
const bubbles = new Map();

/** @param {Player} player @param {string} phrase */
export function showSpeech(player, phrase) {
  const bubble = { player, words: PHRASES[phrase] };
  bubbles.set(player.seat, bubble);
  announce(_("{name} says: {phrase}", { name: player.name, phrase: bubble.words }));
  playSound("speech");
  setTimeout(() => {
    if (bubbles.get(player.seat) === bubble) bubbles.delete(player.seat);
    redraw();
  }, SHOWN_MS);
}

export function speechBubbles() {
  const bubble = (/** @type {{player: Player, words: string}} */ { player, words }) =>
    h("p.bubble", { key: player.seat, style: tint(player) }, portrait(player.character, "glad"), words);
  return h(".bubbles", { "aria-hidden": true }, [...bubbles.values()].map(bubble));
}
