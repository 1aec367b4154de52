// Dice for roles, or a suspect for each role. Each shows its mark on the sheet, to save switching tabs.

import { picking } from "../../js/blocks.js";
import { h } from "../../js/dom.js";
import { optionOf, picked } from "../../js/draft.js";
import { icon } from "../../js/shapes.js";
import { mugshot, roleIcon } from "./pieces.js";
import { markOf } from "./sheet.js";

export function suspectPicker(block, session) {
  const rows = block.rows.map((row) => {
    const label = h("span.role-label", {}, roleIcon(row[0].role), row[0].role_name);
    const buttons = row.map((suspect) => suspectButton(session, block, suspect));
    return h("div.role-row", {}, label, buttons);
  });
  const names = block.rows[0].map(({ character }) => h("span.die-name", { dir: "auto" }, character));
  const stamps = new Map(
    block.rows.flat().map((each) => stampOf(session, block, each)).map((each) => [each?.kind, each]),
  );
  const legend = [...stamps.values()].map((each) => each && h("li", {}, stamp(each), each.text));
  return h(
    "section.board",
    { key: "board", class: [block.is_line_up && "wide", block.is_final && "final"], "--columns": names.length },
    block.title && h("h2", {}, block.title),
    h("div.role-row.names", {}, h("span.role-label"), names),
    rows,
    h("ul.legend", {}, legend, block.peek && h("li", {}, stamp({ kind: "peek", icon: "eye" }), block.peek)),
  );
}

function stampOf(session, block, { option, cell }) {
  const { note } = optionOf(session.step, option);
  if (note) return { kind: "own", icon: "cards", text: note };
  return {
    cross: { kind: "cross", icon: "close", text: block.ruled_out },
    tick: { kind: "tick", icon: "check", text: block.guilty },
  }[markOf(session, cell)];
}

function stamp({ kind, icon: name }) {
  return h("span.stamp", { class: kind }, icon(name));
}

function suspectButton(session, block, suspect) {
  const option = optionOf(session.step, suspect.option);
  const rival = block.is_line_up ? "place" : "thing"; // A pick that shares this with it dims it.
  const isSpent = picked(session.draft, session.step).some((each) => each !== option && each[rival] === option[rival]);
  const mark = stampOf(session, block, suspect);
  const props = { class: isSpent && "spent", "aria-label": suspect.label, "aria-description": mark?.text };
  return h("button.die", { ...picking(session, option.key), ...props }, mugshot(suspect.colour), mark && stamp(mark));
}
