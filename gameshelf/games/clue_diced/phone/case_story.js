// The case: its file, and at the end its solution.

import { h } from "../../js/dom.js";
import { roleIcon, suspectCard } from "./pieces.js";

export function caseBriefing({ picture, where, title, story, wanted, goal }) {
  const roles = wanted.map(([role, heading, question]) =>
    h("li", {}, roleIcon(role), h("p", {}, h("b", {}, heading), question))
  );
  return h(
    "section.case-file",
    { key: "case-file" },
    h("figure", {}, h("img", { src: `art/${picture}`, alt: "" }), h("figcaption", {}, where)),
    h("div", {}, h("h2", {}, title), h("p", {}, story), h("ul", {}, roles), h("p.goal", {}, goal)),
  );
}

export function caseSolution({ title, parts }) {
  const told = parts.map(([card, text], at) => h("li", { "--order": at }, suspectCard(card), h("p", {}, text)));
  return h("section.solution", { key: "solution" }, h("h2", {}, title), h("ul", {}, told));
}
