// The buttons and labels that several screens share.

import { icon, shield, sprite } from "./art/sprites.js";
import { catalogue } from "./catalogue.js";
import { h } from "./dom.js";
import { _, signed } from "./i18n.js";
import { tint } from "./players.js";
import { chooseLanguage, prefer, preferences } from "./preferences.js";

const LONG_HEADING = 15;

/** @param {"primary" | "plain" | "quiet"} look @param {Child} label @param {() => void} onclick @param {Props} [props] */
export function button(look, label, onclick, props = {}) {
  return h(`button.${look}`, { type: "button", onclick, ...props }, label);
}

/** @param {"plain" | "quiet"} look @param {string} name @param {string} label @param {() => void} onclick @param {Props} [props] */
export function iconButton(look, name, label, onclick, props = {}) {
  const named = { key: name, type: "button", "aria-label": label, title: label };
  return h(`button.${look}.square`, { ...named, onclick, ...props }, icon(name));
}

/** @param {string} label @param {boolean} checked @param {(isOn: boolean) => void} change @param {string} [note] */
export function toggle(label, checked, change, note) {
  return h(
    "label.toggle",
    { key: label },
    h("span", {}, h("b", {}, label), note && h("small", {}, note)),
    h("input", { type: "checkbox", role: "switch", checked, onchange: () => change(!checked) }),
  );
}

/** @param {string} label @param {[value: string, words: string][]} options @param {string} value @param {(value: string) => void} change */
export function select(label, options, value, change) {
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => change(target.value);
  const items = options.map(([each, words]) => h("option", { key: each, value: each }, words));
  return h("select", { "aria-label": label, value, onchange }, items);
}

/** @param {string} value @param {(name: string) => void} change @param {Props} props */
export function nameField(value, change, props) {
  return h(
    "label.field",
    {},
    h("span", {}, _("Your name")),
    h("input", {
      type: "text",
      name: "name",
      value,
      maxlength: catalogue.longestName,
      autocomplete: "nickname",
      autocapitalize: "words",
      spellcheck: "false",
      enterkeyhint: "go",
      oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => change(target.value),
      ...props,
    }),
  );
}

export function languageSelect() {
  return select(_("Language"), Object.entries(catalogue.languages), catalogue.language, chooseLanguage);
}

export function withoutSightToggle() {
  const change = (/** @type {boolean} */ withoutSight) => prefer({ withoutSight });
  return toggle(
    _("Play without sight"),
    preferences.withoutSight,
    change,
    _("The table in words, for a screen reader."),
  );
}

/** The heading of a screen, in a player's colours. @param {string} words @param {{colours: Colours}} player @param {Props} [props] */
export function ribbon(words, player, props = {}) {
  return h(
    ".ribbon",
    { class: { long: words.length > LONG_HEADING }, style: tint(player) },
    h("h1", props, shield(player.colours), h("span", {}, words)),
  );
}

/** @param {number} points */
export function gainBadge(points) {
  return h("b.gain", { class: { loss: points < 0, nothing: points === 0 } }, signed(points));
}

/** A paragraph of a sheet, beside a sprite. @param {string} picture @param {string} heading @param {string} words */
export const explained = (picture, heading, words) =>
  h(".explained", { key: picture }, sprite(picture), h("h3", {}, heading), h("p", {}, words));
