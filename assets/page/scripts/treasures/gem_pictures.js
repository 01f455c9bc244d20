// Draws gems with their crowns and skulls, the stripes over a region that a skull spoils, and chests.

import { recoloured, sprite } from "../art/sprites.js";
import { over } from "../art/tiles.js";
import { h } from "../dom.js";
import { distance, giantsOn, landOf } from "../squares.js";
import { arrangeBadges, centreOf, cornersBySquare, GEM_SIZE } from "./badge_layout.js";

/** The same as in game/table/treasures/gem_images.py. @type {Record<Gem, string>} */
const GEM_COLOURS = {
  yellow: "#FFD83A",
  green: "#22A866",
  pink: "#FF98D8",
  blue: "#3D74F2",
  red: "#D01F32",
  joker: "#FFFFFF",
};
const CROWN_RIM = "#F4E8CE";
const [BADGE, LARGE_BADGE] = [0.31, 0.47];

/** @param {import("./badge_layout.js").Place} place */
const at = ({ centre: [x, y], side }) => ({
  "--x": x + 0.5 - side / 2,
  "--y": y + 0.5 - side / 2,
  "--w": side,
  "--h": side,
});

/** @param {ReturnType<typeof arrangeBadges>["added"][0]} badge */
function addedBadge({ source: { gem, skull }, place }) {
  const props = { style: at(place) };
  return skull
    ? sprite("skull", ".at.skull", props)
    : recoloured("gem-crown", CROWN_RIM, GEM_COLOURS[gem], ".at.gem-crown", props);
}

/** A line in a gem's colour, from the gem to one of its badges. @param {ReturnType<typeof arrangeBadges>["added"][0]} badge */
function link({
  source: {
    gem,
    centre: [x, y],
  },
  place: { centre },
}) {
  const rotate = `${Math.atan2(centre[1] - y, centre[0] - x)}rad`;
  const style = { "--x": x + 0.5, "--y": y + 0.5, "--w": distance([x, y], centre), color: GEM_COLOURS[gem], rotate };
  return h("span.at.link", { style });
}

/** @param {{gem: Gem, block: Square}} move @param {number} side */
const gemOn = ({ gem, block }, side) =>
  sprite(`gem-${gem}`, ".at.gem", { style: at({ centre: centreOf(block), side }) });

/** The gems of a kingdom, and every crown and giant of the squares that they lie on. @param {Kingdom} kingdom @param {boolean} [isSmall] */
export function gemLayer(kingdom, isSmall) {
  const land = landOf(kingdom);
  const squares = [...cornersBySquare(kingdom.gems)].map(([key, corners]) => ({
    ...arrangeBadges(land.get(key)?.crowns ?? 0, corners, isSmall ? LARGE_BADGE : BADGE),
    giants: giantsOn(kingdom, corners[0].square),
  }));
  const added = squares.flatMap((square) => square.added);
  const spoiled = kingdom.regions.flatMap((region) => (region.hasSkull ? region.squares : []));
  return h(
    "span.gems",
    {},
    !isSmall && added.map(link),
    squares.map(({ printed, giants }) =>
      printed.map((place, index) => {
        const giant = giants[printed.length - 1 - index];
        return sprite(giant ? `giant-${giant.look + 1}-seated` : "crown", giant ? ".at.seated" : ".at.printed", {
          style: at(place),
        });
      }),
    ),
    added.filter(({ source }) => !source.skull).map(addedBadge),
    spoiled.map((square) => h("span.at.spoiled", { key: String(square), style: over(square) })),
    added.filter(({ source }) => source.skull).map(addedBadge),
    kingdom.gems.map((move) => gemOn(move, GEM_SIZE)),
  );
}

/** A gem that has not been set: a card of four quarters, each with what that corner shows. @param {Omit<SetGem, "block">} face */
export function gemCard({ gem, corners }) {
  const block = corners[0].square;
  const quarters = [...cornersBySquare([{ gem, block, corners }]).values()];
  return h(
    "span.gem-card",
    {},
    h(
      "span.at",
      { style: { "--x": -block[0], "--y": -block[1] } },
      quarters.map((quarter) => arrangeBadges(0, quarter, LARGE_BADGE).added.map(addedBadge)),
      gemOn({ gem, block }, 1.9 * GEM_SIZE),
    ),
  );
}

/** A chest stands on its block's centre, because printed crowns lie just below that. @param {Square} block @param {"chest" | "chest-open"} name */
export function chestOn(block, name) {
  const [x, y] = centreOf(block);
  return sprite(name, ".at.chest", { key: String(block), style: at({ centre: [x, y - 0.21], side: 0.56 }) });
}

/** @param {Square} block */
export const blockFrame = ([x, y]) => h("span.at.block", { key: String([x, y]), style: over([x, y], [x + 1, y + 1]) });
