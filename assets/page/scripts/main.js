// Starts the page, and chooses the screen to draw.

import { notice } from "./announce.js";
import { preloadTiles } from "./art/tiles.js";
import { byId, h, patch } from "./dom.js";
import { settleFocus } from "./focus.js";
import { _ } from "./i18n.js";
import { session, sitDown } from "./net/session.js";
import { onNews } from "./news.js";
import { playersOf } from "./players.js";
import { applyAddress, preferences } from "./preferences.js";
import { drawWith } from "./redraw.js";
import { countScreen } from "./screens/count.js";
import { lobbyScreen } from "./screens/lobby.js";
import { connectingScreen, knockingScreen, problemScreen } from "./screens/problem.js";
import { welcomeScreen } from "./screens/welcome.js";
import { drawSheet } from "./sheets/sheet.js";
import { wakeSound } from "./sound.js";
import { listenAtTable } from "./table/input.js";
import { watchMat } from "./table/large_kingdom.js";
import { tableScreen } from "./table/table.js";
import { documentScreen } from "./without_sight/document.js";
import { introduceKeys } from "./without_sight/keys.js";

/** @returns {Game | undefined} */
function currentGame() {
  const { status, table, view, saved, problem } = session;
  // A table at home closes when its host leaves the last scores, which the guests may still be reading.
  const isOpen = status !== "failed" || (problem === "table_closed" && view?.phase === "over");
  return isOpen && table && view ? { view, table, players: playersOf(table), me: saved.seat } : undefined;
}

/** @param {Game | undefined} game */
function screen(game) {
  const { status, table, saved } = session;
  if (game && preferences.withoutSight) return documentScreen(game);
  if (game) return game.view.phase === "over" ? countScreen(game) : tableScreen(game);
  if (status === "failed") return problemScreen();
  if (status === "knocking") return knockingScreen();
  if (table) return lobbyScreen(table);
  return saved.token ? connectingScreen() : welcomeScreen();
}

function draw() {
  const game = currentGame();
  patch(byId("screen"), [screen(game), notice && h("p.notice", { "aria-hidden": true }, notice)]);
  drawSheet(game);
  introduceKeys(game !== undefined && preferences.withoutSight);
  watchMat();
  settleFocus();
  const title = game && game.view.seat === game.me ? `${_("Your turn")} – Kingdomino` : "Kingdomino";
  if (document.title !== title) document.title = title;
  if (session.table) preloadTiles();
}

for (const event of ["pointerup", "keydown"]) addEventListener(event, wakeSound, true);
// A held Enter would otherwise play on through every screen.
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault(), true);
listenAtTable(currentGame);
session.onNews = onNews;
applyAddress();
if (session.saved.token) sitDown();
drawWith(draw);
