// Draws the detective sheet that presenters/sheet/ sends. A tap shows at once, before the table has confirmed it.

import { h } from "../../js/dom.js";
import { badge, icon } from "../../js/shapes.js";
import { instruction, noteList, notesOf, oneOfButton, pickForNote } from "./one_of_notes.js";
import { mugshot, roleIcon } from "./pieces.js";

let explained = null; // The cell that was tapped last. Only a second tap marks one that has something to explain.

export function markOf({ sheet, unconfirmed }, cell) {
  return sheet?.findings[cell]?.mark ?? unconfirmed[cell]?.mark ?? sheet?.marks[cell] ?? "blank";
}

export function detectiveSheet(block, session) {
  if (!session.sheet) return h("p.aside", {}, block.waiting);
  const notes = notesOf(session, block);
  const heads = block.columns.map(([, title], at) => {
    const player = session.table.players[at];
    const mark = player ? badge(player) : h("img.envelope", { src: "art/envelope", alt: "" });
    return h("th", { scope: "col" }, mark, h("bdi", {}, title));
  });
  const sections = block.sections.map((suspects) => {
    const title = h("span", {}, roleIcon(suspects[0].role), suspects[0].role_name);
    const heading = h("tr.section", {}, h("th", { colspan: heads.length + 1, scope: "rowgroup" }, title));
    return h("tbody", {}, heading, suspects.map((suspect) => row(session, block, notes, suspect)));
  });
  return [
    h("table.sheet", {}, h("thead", {}, h("tr", {}, h("td", {}, oneOfButton(session, block)), heads)), sections),
    instruction(session),
    noteList(session, block, notes),
    block.notes.map((note) => h("p.aside", {}, note)),
    helpChoice(session, block),
  ];
}

function row(session, block, notes, { role, colour, character, cell }) {
  const name = h("span", {}, mugshot(colour), h("bdi", {}, character));
  const boxes = block.columns.map(([place]) => h("td", {}, box(session, block, notes, `${role}:${colour}@${place}`)));
  const props = { class: block.rolled.includes(`${role}:${colour}`) && "rolled" };
  return h("tr", props, h("th", { scope: "row", class: markOf(session, cell) }, name), boxes);
}

function box(session, block, notes, cell) {
  const noted = notes.filter(({ cells }) => cells.includes(cell));
  const { findings, chances, percentages, chance_sentences } = session.sheet;
  const mark = markOf(session, cell);
  const [, label, following] = block.marks.find(([each]) => each === mark);
  const percent = mark === "blank" && percentages[cell];
  const why = [findings[cell]?.why, percent && chance_sentences[cell], ...noted.map((each) => each.why)]
    .filter(Boolean).join(" ");
  const onclick = () => {
    const isExplained = explained === cell && (session.notice || mark !== "blank");
    explained = session.noteDraft ? null : cell;
    if (session.noteDraft) pickForNote(session, cell);
    else if (findings[cell]) session.say(why);
    else if (why && !isExplained) session.say(`${why} ${block.tap_again}`);
    else {
      session.notice = "";
      session.writeNote(cell, { type: "mark", cell, mark: following });
    }
  };
  const props = { "data-cell": cell, class: [mark, !findings[cell] && "own"], "--chance": percent ? chances[cell] : 0 };
  const face = { cross: icon("close"), tick: icon("check"), maybe: "?", blank: percent }[mark];
  const numbers = noted.length > 0 &&
    h("span.numbers", { class: face && "cornered" }, noted.map((each) => each.number).join(" "));
  const said = findings[cell] || percent ? why : `${label} ${why}`;
  return h(
    "button.box",
    { ...props, "aria-label": said, "data-once": mark === "blank" && Boolean(why), onclick },
    face,
    numbers,
  );
}

function helpChoice(session, { helps, help_title }) {
  const chosen = session.unconfirmed.help?.help ?? session.sheet.help;
  const options = helps.map(([help, label]) => {
    const onclick = () => session.writeNote("help", { type: "help", help });
    return h("button", { id: `help-${help}`, "aria-pressed": chosen === help, onclick }, label);
  });
  return [
    h("div.segments", { key: "help", role: "group", "aria-label": help_title }, options),
    h("p.aside", { key: "meaning" }, helps.find(([help]) => help === chosen)[2]),
  ];
}
