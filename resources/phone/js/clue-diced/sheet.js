// The detective sheet. The table fills in what it is asked to, and keeps the player's own marks with the game.

import { h } from "../dom.js";
import { badge, icon } from "../shapes.js";
import { capitalised } from "../words.js";
import { roleIcon } from "./pieces.js";
import { character } from "./words.js";

const HELP = { hand: "By hand", certain: "Cross off", chances: "Chances" };
const FOLLOWING = { blank: "cross", cross: "tick", tick: "maybe", maybe: "blank" };
const MEANING = { blank: "not marked", cross: "no", tick: "yes", maybe: "maybe" };

export function markOf({ sheet }, cell) {
  const finding = sheet?.findings[cell];
  if (finding) return finding.present ? "tick" : "cross";
  return sheet?.marks[cell] ?? "blank";
}

export function sheet(session) {
  const { view, table } = session;
  if (!session.sheet) return h("p.aside", {}, "Sharpening the pencil…");
  const places = [...view.players.keys(), "envelope"];
  const heads = table.players.map((player, seat) => [
    badge(player.colour),
    h("bdi", {}, seat === view.seat ? "You" : player.name),
  ]);
  heads.push([h("img.envelope", { src: "art/envelope", alt: "" }), h("bdi", {}, "Envelope")]);
  const sections = view.rules.roles.map((role) =>
    h(
      "tbody",
      {},
      h(
        "tr.section",
        {},
        h("th", { colspan: places.length + 1, scope: "rowgroup" }, h("span", {}, roleIcon(role), capitalised(role))),
      ),
      Object.keys(view.rules.characters).map((colour) => row(session, role, colour, places)),
    ),
  );
  return [
    h(
      "table.sheet",
      {},
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          h("td"),
          heads.map((head) => h("th", { scope: "col" }, head)),
        ),
      ),
      sections,
    ),
    table.peeked && h("p.aside", {}, `You peeked: the front card is ${character(view, table.peeked)}.`),
    h("p.aside", {}, "Tap an empty box to mark it, or a filled one to learn why."),
    helpChoice(session),
  ];
}

function row(session, role, colour, places) {
  const card = `${role}:${colour}`;
  const name = h("span", {}, badge(colour), h("bdi", {}, session.view.rules.characters[colour]));
  const boxes = places.map((place) => h("td", {}, box(session, `${card}@${place}`)));
  return h("tr", {}, h("th", { scope: "row", class: markOf(session, `${card}@envelope`) }, name), boxes);
}

function box(session, cell) {
  const { findings, chances, marks } = session.sheet;
  const mark = markOf(session, cell);
  // Only what is certain may read as 0% or 100%.
  const percent =
    mark === "blank" && cell in chances && `${Math.min(99, Math.max(1, Math.round(chances[cell] * 100)))}%`;
  const onclick = () => {
    if (findings[cell]) return session.say(findings[cell].why);
    if (session.send({ type: "mark", cell, mark: FOLLOWING[mark] })) marks[cell] = FOLLOWING[mark];
    session.redraw();
  };
  const props = { "data-cell": cell, class: [mark, !findings[cell] && "own"], "--chance": percent ? chances[cell] : 0 };
  const face = { cross: icon("close"), tick: icon("check"), maybe: "?", blank: percent }[mark];
  return h("button.box", { ...props, "aria-label": percent || MEANING[mark], onclick }, face);
}

function helpChoice(session) {
  const options = Object.entries(HELP).map(([help, label]) => {
    const onclick = () => session.send({ type: "help", help });
    return h("button", { id: `help-${help}`, "aria-pressed": session.sheet.help === help, onclick }, label);
  });
  return h("div.segments", { role: "group", "aria-label": "Help with the sheet" }, options);
}
