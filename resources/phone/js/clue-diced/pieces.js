// Cards and dice.

import { h } from "../dom.js";
import { badge, icon } from "../shapes.js";
import { capitalised } from "../words.js";
import { bonusLine, cardNames, colourOf, roleOf } from "./words.js";

export function roleIcon(role) {
  return h("img.role", { src: `art/roles/${role}`, alt: "" });
}

export function mugshot(colour) {
  return h("span.mugshot", { class: colour }, h("img", { src: `art/portraits/${colour}`, alt: "" }), badge(colour));
}

export function suspectCard(view, card) {
  const [role, colour] = [roleOf(card), colourOf(card)];
  return h(
    "span.suspect",
    { key: card, role: "img", "aria-label": cardNames(view, [card]) },
    mugshot(colour),
    h("span.character", { dir: "auto" }, view.rules.characters[colour]),
    h("span.band", {}, roleIcon(role), capitalised(role)),
  );
}

export function cardRow(view, cards, kind) {
  return h(
    "div.suspects",
    { key: kind, class: kind },
    cards.map((card) => suspectCard(view, card)),
  );
}

export function bonusDie(face) {
  return h("span.die.bonus", { role: "img", "aria-label": `Bonus: ${face}` }, icon(face));
}

export function rolledDice(view) {
  const dice = view.dice.suspects.map((colour, at) =>
    h("span.die", { "--order": at, role: "img", "aria-label": view.rules.characters[colour] }, mugshot(colour)),
  );
  return h("div.dice", { key: `dice ${view.turn}` }, dice, bonusDie(view.dice.bonus));
}

export function bonusPanel(view) {
  const text = h("p", {}, h("b", {}, `${capitalised(view.dice.bonus)}. `), bonusLine(view));
  return h("div.bonus-panel", { key: "bonus" }, bonusDie(view.dice.bonus), text);
}
