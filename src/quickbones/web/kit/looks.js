/** Each person's colour and emblem. The server deals their numbers, in `core/looks.py`. */

import { phrase } from "./wording.js";

/** @import { Look } from "../protocol.js" */

/** All are light, so that they stand out from the felt and carry dark text. The first few differ most. */
const COLOURS = [
  "#74c7ff",
  "#ffab5c",
  "#ff9fd0",
  "#bde662",
  "#c7a8ff",
  "#62e3d3",
  "#ffe36e",
  "#e3e9f0",
  "#ff968c",
  "#a5b4ff",
  "#dcb98f",
  "#a3f2b8",
];

/** @type {(x: number, y: number, radius: number) => string} */
const dot = (x, y, radius) => `M${x - radius} ${y}a${radius} ${radius} 0 1 0 0-.01z`;

/** Silhouettes on a 24 by 24 square. Where shapes overlap, they cut a hole. */
const EMBLEMS = Object.values({
  star: "M12 1.5l3.1 6.7 7.4.9-5.5 5 1.5 7.3-6.5-3.7-6.5 3.7L7 14.1l-5.5-5 7.4-.9z",
  cat: `M3 3l5.5 3.5q3.5-1 7 0L21 3v10c0 5-4 8-9 8s-9-3-9-8z${dot(8, 12.5, 1.5)}${dot(16, 12.5, 1.5)}M10.3 15.5h3.4L12 17.7z`,
  heart: "M12 21.5C5 16.5 2 13 2 8.8 2 3.5 9 1.5 12 7c3-5.5 10-3.5 10 1.8 0 4.2-3 7.7-10 12.7z",
  bolt: "M15 1L4 14h6.5L9 23l11-13.5h-6.5z",
  moon: "M11 2a10 10 0 1 0 10.5 13A8.5 8.5 0 0 1 11 2z",
  fish: `M1 12c4-8 12-8 16.5-2L23 6v12l-5.5-4C13 20 5 20 1 12z${dot(7, 11, 1.4)}`,
  rocket: `M12 1c4 3 5 8 4.3 12l3.7 3.5V21l-5-3H9l-5 3v-4.5L7.7 13C7 9 8 4 12 1zM10 19.2h4L12 23z${dot(12, 9, 1.9)}`,
  leaf: "M21.5 2.5c0 12-5 18-14.3 15.8L4 22l-1.5-1.5L15 9 5.5 15.5C2.5 7 10 2.5 21.5 2.5z",
  owl: `M4 2l4 2.5h8L20 2v12c0 5-3.5 8-8 8s-8-3-8-8z${dot(8.5, 10, 2.9)}${dot(15.5, 10, 2.9)}${dot(8.5, 10, 1.2)}${dot(15.5, 10, 1.2)}M10.5 14h3L12 17z`,
  boat: "M12.7 1.5L21 15h-8.3zM11.2 5v10H4.5zM2 16.5h20L18.5 21.5h-13z",
  mushroom: `M2 13.5C2 6.5 6.5 2.5 12 2.5s10 4 10 11zM9.3 14.7h5.4L16 22H8z${dot(8, 9, 1.8)}${dot(15, 7.5, 1.5)}`,
  gem: "M6.5 3.5h11L22 8.5H2zM2 9.8h20L12 22z",
});

/** A person who has typed no name is given the same one by the server. */
export const emblemNames = () => [
  phrase("Star"),
  phrase("Cat"),
  phrase("Heart"),
  phrase("Bolt"),
  phrase("Moon"),
  phrase("Fish"),
  phrase("Rocket"),
  phrase("Leaf"),
  phrase("Owl"),
  phrase("Boat"),
  phrase("Mushroom"),
  phrase("Gem"),
];

/** @param {Look} look */
export function colourOf({ colour = 0 }) {
  return COLOURS[colour % COLOURS.length];
}

/** @param {Pick<Look, "emblem">} look */
export function emblemPath({ emblem = 0 }) {
  return EMBLEMS[emblem % EMBLEMS.length];
}
