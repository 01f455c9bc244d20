// What the host wrote into the page: the game's pieces, and the texts in the player's language.

/** @type {Catalogue} */
export const catalogue = JSON.parse(document.getElementById("catalogue")?.textContent ?? "");

/** The address of the server's root, which may have a proxy's prefix. */
export const root = new URL("../../../", import.meta.url);
