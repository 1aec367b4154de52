// Draws the blocks of gameshelf/games/clue_diced/presenters/phone_blocks.py.

import { addBlocks, drawBlocks, picking } from "../../js/blocks.js";
import { h } from "../../js/dom.js";
import { optionOf, warnings } from "../../js/draft.js";
import { caseBriefing, caseSolution } from "./case_story.js";
import { bonusDie, mugshot, suspectCard } from "./pieces.js";
import { detectiveSheet } from "./sheet.js";
import { suspectPicker } from "./suspect_picker.js";
import { cardFan, diceToThrow } from "./throw_and_pull.js";

addBlocks({
  accusationstakes: accusationStakes,
  bonuspanel: bonusPanel,
  cardfan: cardFan,
  casebriefing: caseBriefing,
  casesolution: caseSolution,
  detectivesheet: detectiveSheet,
  dicetothrow: diceToThrow,
  envelopepeek: envelopePeek,
  latestanswer: latestAnswer,
  olderturns: olderTurns,
  rolleddice: rolledDice,
  suspectpicker: suspectPicker,
  suspectrow: suspectRow,
});

function suspectRow({ cards, size, title, only_picked }, session) {
  const card = (suspect) => {
    const option = !only_picked && optionOf(session.step, suspect.option);
    const note = option?.note && h("span.note", {}, option.note);
    return option
      ? h("button.showable", picking(session, option.key), suspectCard(suspect), note)
      : suspectCard(suspect);
  };
  const shown = only_picked ? cards.filter((each) => session.isPicked(each.option)) : cards;
  const row = h("div.suspects", { key: size, class: size }, shown.map(card));
  return title ? h("section.hand", { key: "hand" }, h("h2", {}, title), row) : row;
}

function latestAnswer({ question, passes, result, is_unanswered }) {
  const props = { key: "latest", class: is_unanswered && "unanswered", role: "status" };
  return h("div.latest", props, h("p", {}, question, " ", passes), result && h("p.result", {}, result));
}

function olderTurns(_, session) {
  return drawBlocks(session, session.sheet?.older_turns ?? []);
}

function accusationStakes({ text }, session) {
  return h("p.stakes", { key: "stakes", role: "status" }, warnings(session.draft, session.step) || text);
}

function rolledDice({ turn, suspects, face, face_name }) {
  const named = (die, name) => h("span.named", {}, die, h("span.die-name", { dir: "auto" }, name));
  const rolled = suspects.map(([colour, name], at) => named(h("span.die", { "--order": at }, mugshot(colour)), name));
  return h("div.dice", { key: `dice ${turn}` }, rolled, named(bonusDie(face, face_name), face_name));
}

function bonusPanel({ face, face_name, text }) {
  return h(
    "div.bonus-panel",
    { key: "bonus" },
    bonusDie(face, face_name),
    h("p", {}, h("b", {}, face_name), " · ", text),
  );
}

function envelopePeek({ colour }) {
  return h("div.peek", {}, mugshot(colour), h("img", { src: "art/envelope", alt: "" }));
}
