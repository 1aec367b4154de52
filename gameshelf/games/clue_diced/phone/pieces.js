// Cards and dice.

import { h } from "../../js/dom.js";
import { emblem, icon } from "../../js/shapes.js";

export function roleIcon(role) {
  return h("img.role", { src: `art/roles/${role}`, alt: "" });
}

export function mugshot(colour) {
  return h("span.mugshot", { class: colour }, h("img", { src: `art/portraits/${colour}`, alt: "" }), emblem(colour));
}

export function suspectCard({ role, colour, character, role_name, label }) {
  return h(
    "span.suspect",
    { key: label, role: "img", "aria-label": label },
    mugshot(colour),
    h("span.character", { dir: "auto" }, character),
    h("span.band", {}, roleIcon(role), role_name),
  );
}

export function bonusDie(face, name) {
  return h("span.die.bonus", { role: "img", "aria-label": name }, icon(face));
}
