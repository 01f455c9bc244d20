// The time that is left for a move, at a table that has a limit.

import { icon } from "../art/sprites.js";
import { h } from "../dom.js";
import { session } from "../net/session.js";
import { redraw } from "../redraw.js";
import { clockWords } from "../words/pieces.js";

let timer = 0;

export function clock() {
  clearTimeout(timer);
  if (!session.deadline) return undefined;
  const seconds = Math.max(0, Math.ceil((session.deadline - Date.now()) / 1000));
  const hasHours = seconds > 3600;
  if (seconds) timer = setTimeout(redraw, hasHours ? 60_000 : 1000);
  const minutes = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return h("span.clock", { role: "timer" }, icon("clock"), hasHours ? clockWords(seconds - (seconds % 3600)) : minutes);
}
