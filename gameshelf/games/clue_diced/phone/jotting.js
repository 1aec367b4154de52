// Notes that a player showed one of several cards. The boxes of a note share a number, which counts from 1 in each column.

import { h } from "../../js/dom.js";
import { icon } from "../../js/shapes.js";

const columnOf = (cell) => cell.split("@")[1];
const keyOf = ({ cells }) => [...cells].sort().join();

/** The table's notes, the player's own, and the one in the making. */
export function notesOf({ sheet, unconfirmed, jotting }) {
  const own = new Map(sheet.jotted.map((note) => [keyOf(note), note]));
  for (const note of Object.values(unconfirmed).filter(({ type }) => type === "one-of")) {
    if (note.kept) own.set(keyOf(note), note);
    else own.delete(keyOf(note));
  }
  const all = new Map(sheet.shows.map((note) => [keyOf(note), note]));
  own.forEach((note, key) => all.set(key, { ...note, isOwn: true }));
  const counts = {};
  return [...all.values(), ...(jotting?.length ? [{ cells: jotting }] : [])].map((note) => {
    const column = columnOf(note.cells[0]);
    counts[column] = (counts[column] ?? 0) + 1;
    return { ...note, number: counts[column] };
  });
}

/** A box that is in the note already is taken out, and one in another column starts afresh. */
export function jot(session, { one_of }, cell) {
  if (!one_of.columns.includes(columnOf(cell))) return;
  const others = session.jotting.filter((each) => each !== cell && columnOf(each) === columnOf(cell));
  session.set({ jotting: session.jotting.includes(cell) ? others : [...others, cell] });
  if (session.jotting.length === one_of.instructions.length) finish(session);
}

function finish(session) {
  const cells = session.jotting;
  session.set({ jotting: null });
  if (cells.length > 1) write(session, cells, true);
}

function write(session, cells, kept) {
  session.writeNote(keyOf({ cells }), { type: "one-of", cells, kept });
}

export function pencil(session, { one_of }) {
  const onclick = () => session.jotting ? finish(session) : session.set({ jotting: [] });
  return h("button.one-of", { id: "one-of", "aria-pressed": Boolean(session.jotting), onclick }, one_of.button);
}

export function instruction({ jotting }, { one_of }) {
  return jotting && h("p.jotting", { key: "jotting", role: "status" }, one_of.instructions[jotting.length]);
}

export function noteList(session, { one_of }, notes) {
  const lines = notes.filter((note) => note.why).map(({ cells, why, number, isOwn }) => {
    const onclick = () => write(session, cells, false);
    const eraser = isOwn && h("button.rub-out", { "aria-label": one_of.rub_out, onclick }, icon("close"));
    return h("li", {}, h("b", {}, number), h("span", {}, why), eraser);
  });
  return lines.length > 0 && h("ul.shows", { key: "shows" }, lines);
}
