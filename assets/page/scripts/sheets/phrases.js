// The sheet of phrases to say.

import { h } from "../dom.js";
import { _ } from "../i18n.js";
import { request } from "../net/session.js";
import { button } from "../widgets.js";
import { PHRASES } from "../words/phrases.js";
import { closeSheet, openSheet } from "./sheet.js";

export function openPhrases() {
  const say = (/** @type {string} */ phrase) => () => {
    closeSheet();
    request({ op: "say", phrase });
  };
  const buttons = Object.entries(PHRASES).map(([phrase, words], index) =>
    button("plain", words, say(phrase), { key: phrase, autofocus: index === 0 }),
  );
  openSheet(_("Say something"), () => h(".choices", {}, buttons));
}
