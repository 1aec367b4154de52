// Notes that a player showed one of several cards. The table numbers them, and sends the rules for making one as
// steps (presenters/sheet/one_of_notes.py). Changes that it has not yet confirmed are laid over its list.

import { h } from "../../js/dom.js";
import { at, EMPTY, face, optionOf, toggled } from "../../js/draft.js";
import { icon } from "../../js/shapes.js";

const keyOf = ({ cells }) => [...cells].sort().join();
const stepWith = ({ sheet }, cell) => sheet.note_steps.find((step) => optionOf(step, cell));

/** The table's list, with the unconfirmed notes and the one in the making last in their columns. */
export function notesOf(session, block) {
  const { sheet, unconfirmed, noteDraft } = session;
  const notes = sheet.numbered_notes.filter((note) => unconfirmed[keyOf(note)]?.kept !== false);
  const added = Object.values(unconfirmed).filter((entry) =>
    entry.kept && !notes.some((note) => keyOf(note) === keyOf(entry))
  ).map(({ cells }) => ({ cells, why: unconfirmedMeaning(block, cells), is_own: true }));
  for (const note of [...added, ...(noteDraft?.picks.length ? [{ cells: noteDraft.picks }] : [])]) {
    const above = notes.filter(({ cells }) => stepWith(session, cells[0]) === stepWith(session, note.cells[0])).pop();
    notes.push({ ...note, number: (above?.number ?? 0) + 1 });
  }
  return notes;
}

/** Stands in for the table's sentence, so that the note is listed, and can be rubbed out, on a dead link too. */
function unconfirmedMeaning({ columns, sections }, cells) {
  const [place, name] = columns.find(([each]) => cells[0].endsWith(`@${each}`));
  const suspects = sections.flat().filter(({ role, colour }) => cells.includes(`${role}:${colour}@${place}`));
  return `${name}: ${suspects.map((each) => each.label).join(" / ")}`;
}

export function pickForNote(session, cell) {
  const step = stepWith(session, cell);
  if (!step) return;
  session.set({ noteDraft: toggled(at(session.noteDraft, step), step, cell) });
  if (session.noteDraft.picks.length === step.most) finish(session);
}

function progress({ sheet, noteDraft }) {
  const step = sheet.note_steps.find(({ key }) => key === noteDraft.step) ?? sheet.note_steps[0];
  const [text, isReady] = face(noteDraft, step, step.buttons[0]);
  return { text, isReady };
}

function finish(session) {
  if (progress(session).isReady) write(session, session.noteDraft.picks, true);
  session.set({ noteDraft: null });
}

function write(session, cells, kept) {
  session.writeNote(keyOf({ cells }), { type: "one-of", cells, kept });
}

export function oneOfButton(session, { one_of }) {
  const onclick = () => session.noteDraft ? finish(session) : session.set({ noteDraft: EMPTY });
  return h("button.one-of", { id: "one-of", "aria-pressed": Boolean(session.noteDraft), onclick }, one_of);
}

export function instruction(session) {
  return session.noteDraft && h("p.note-instruction", { key: "instruction", role: "status" }, progress(session).text);
}

export function noteList(session, { erase_note }, notes) {
  const lines = notes.filter((note) => note.why).map(({ cells, why, number, is_own }) => {
    const onclick = () => write(session, cells, false);
    const eraser = is_own && h("button.rub-out", { "aria-label": erase_note, onclick }, icon("close"));
    return h("li", {}, h("b", {}, number), h("span", {}, why), eraser);
  });
  return lines.length > 0 && h("ul.shows", { key: "shows" }, lines);
}
