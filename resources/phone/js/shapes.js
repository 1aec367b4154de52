// Colour is never alone: each player has an animal, and each character an emblem, as on the big screen.

import { h } from "./dom.js";

const SHAPES = {
  red: "M0 47C-85-12-30-68 0-24C30-68 85-12 0 47Z",
  yellow: "M0-52L15-17L52-14L24 11L32 47L0 28L-32 47L-24 11L-52-14L-15-17Z",
  green: "M-23-14A25 25 0 1 1 23-14A25 25 0 1 1 6 28L11 50H-11L-6 28A25 25 0 1 1-23-14Z",
  blue: "M0-53C12-28 38-10 38 13A38 38 0 0 1-38 13C-38-10-12-28 0-53Z",
  purple: "M6-48A48 48 0 1 0 45 17A38 38 0 0 1 6-48Z",
  white: "M0-53L42 0L0 53L-42 0Z",
};

const ICONS = {
  bot: "M7 8h10a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2zM12 8V4M9.3 13v1M14.7 13v1",
  bulb: "M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6.5a6 6 0 0 1 12 0c0 3.5-3 4.5-3 6.5z",
  camera:
    "M4 7h3.5L9 4.5h6L16.5 7H20a1 1 0 0 1 1 1v10a1 1 0 0 1-1 1H4a1 1 0 0 1-1-1V8a1 1 0 0 1 1-1zM12 9.5a3.2 3.2 0 1 0 0 6.4a3.2 3.2 0 0 0 0-6.4z",
  cards:
    "M10 4h8a1.5 1.5 0 0 1 1.5 1.5v11A1.5 1.5 0 0 1 18 18h-8a1.5 1.5 0 0 1-1.5-1.5v-11A1.5 1.5 0 0 1 10 4zM5 8v11a2 2 0 0 0 2 2h7",
  check: "M5 12.5l5 5L19 7",
  close: "M6 6l12 12M18 6L6 18",
  dice: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5v.1M12 12v.1M15.5 15.5v.1",
  eye: "M2 12c5-8.5 15-8.5 20 0c-5 8.5-15 8.5-20 0zM12 9a3 3 0 1 0 0 6a3 3 0 0 0 0-6z",
  finger: "M9 13V4.5a1.75 1.75 0 0 1 3.5 0V10l5 1a2 2 0 0 1 1.5 2.3L18 21H9.5L5 14.5a1.6 1.6 0 0 1 2.4-2L9 14",
  folder: "M3 7a2 2 0 0 1 2-2h4l2 2.5h8a2 2 0 0 1 2 2V17a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2z",
  list: "M9 6h11M9 12h11M9 18h11M4.5 6v.1M4.5 12v.1M4.5 18v.1",
  magnifier: "M10.5 4a6.5 6.5 0 1 0 0 13a6.5 6.5 0 0 0 0-13zM15.5 15.5L20.5 20.5",
  next: "M9 5l7 7-7 7",
  pencil: "M4 20l1-4.5L16.5 4L20 7.5L8.5 19zM14 6.5l3.5 3.5",
  picture: "M3 5h18v14H3zM3 17l6-6 5 5 2.5-2.5L21 18M16 9h.01",
  play: "M8 5l11 7-11 7z",
  plus: "M12 5v14M5 12h14",
  previous: "M15 5l-7 7 7 7",
  question: "M7.5 8.5a4.5 4.5 0 1 1 6.7 3.9C12.7 13.2 12 14 12 15.5M12 20v.1",
  screen: "M4 5h16a1 1 0 0 1 1 1v10a1 1 0 0 1-1 1H4a1 1 0 0 1-1-1V6a1 1 0 0 1 1-1zM8 21h8M12 17v4",
  star: "M12 3.5l2.6 5.6 6 .7-4.5 4.1 1.2 6-5.3-3-5.3 3 1.2-6L3.4 9.8l6-.7z",
  zoom: "M10.5 4a6.5 6.5 0 1 0 0 13a6.5 6.5 0 0 0 0-13zM15.5 15.5L20.5 20.5M8 10.5h5M10.5 8v5",
};

/** A person's animal on a disc, or a bot's face in a ring of its colour. */
export function badge({ colour, character }) {
  if (character) {
    return h("img.badge.bot", { class: colour, src: `art/${character.face}`, alt: "", title: character.manner });
  }
  return h("img.badge", { class: colour, src: `art/badges/${colour}`, alt: "" });
}

export function pawn({ colour, character }) {
  return h("img.pawn", { src: character ? `art/${character.face}` : `art/pawns/${colour}`, alt: "" });
}

/** A character's shape on a disc. Never for a player. */
export function emblem(colour) {
  const props = { class: colour, viewBox: "-83 -83 166 166", "aria-hidden": true };
  return h("svg.badge", props, h("path", { d: SHAPES[colour] }));
}

export function icon(name) {
  return h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: ICONS[name] }));
}
