// Draws the blocks of gameshelf/games/clue_diced/presenters/phone_screens.py.

import { addBlocks, drawBlocks, picking } from "../../js/blocks.js";
import { h } from "../../js/dom.js";
import { optionOf, warnings } from "../../js/draft.js";
import { board } from "./board.js";
import { file, solution } from "./case.js";
import { fan, handful } from "./hands.js";
import { bonusDie, mugshot, suspectCard } from "./pieces.js";
import { sheet } from "./sheet.js";

addBlocks({ suspects, board, stakes, dice, bonus, peek, sheet, filed, file, solution, handful, fan });

function suspects({ cards, size, title, only_picked }, session) {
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

function filed(_, session) {
  return drawBlocks(session, session.sheet?.filed ?? []);
}

function stakes({ text }, session) {
  return h("p.stakes", { key: "stakes", role: "status" }, warnings(session.draft, session.step) || text);
}

function dice({ turn, suspects, face, face_name }) {
  const named = (die, name) => h("span.named", {}, die, h("span.die-name", { dir: "auto" }, name));
  const rolled = suspects.map(([colour, name], at) => named(h("span.die", { "--order": at }, mugshot(colour)), name));
  return h("div.dice", { key: `dice ${turn}` }, rolled, named(bonusDie(face, face_name), face_name));
}

function bonus({ face, face_name, text }) {
  return h(
    "div.bonus-panel",
    { key: "bonus" },
    bonusDie(face, face_name),
    h("p", {}, h("b", {}, face_name), " ", text),
  );
}

function peek({ colour }) {
  return h("div.peek", {}, mugshot(colour), h("img", { src: "art/envelope", alt: "" }));
}
