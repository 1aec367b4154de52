// Draws the blocks of gameshelf/games/dixit/presenters/phone_screens.py.

import { addBlocks, drawBlocks } from "../../js/blocks.js";
import { h } from "../../js/dom.js";
import { button } from "../../js/parts.js";
import { badge } from "../../js/shapes.js";
import { cards, clue, picture, zoomOn } from "./cards.js";
import { largeCards } from "./large_cards.js";

addBlocks({ cards: cardsAsNeeded, clue, hand, cover, given, verdict, story });

function cardsAsNeeded(block, session) {
  return (session.table.is_large_print ? largeCards : cards)(block, session);
}

function hand({ blocks, uncover }, session) {
  // The same question without its cover: the owner has pressed "Back to my cards".
  if (session.kept("covered") === session.question && session.tab === "play") session.keep("covered", false);
  if (!session.kept("covered", false)) return drawBlocks(session, blocks);
  const show = () => session.markSeen("covered", false);
  return h("div.covered", { key: "covered" }, button(uncover, show, { id: "uncover", picture: "cards" }));
}

function cover({ cards, back }, session) {
  session.keep("covered", session.question);
  const backs = Array.from({ length: cards }, () => h("img", { src: `art/${back}`, alt: "" }));
  return h("div.covered", { key: "cover" }, backs);
}

function given({ text, cards }, session) {
  return h("p.given", { key: "given" }, text, cards.map((card) => picture(session, card)));
}

function verdict({ text, gain, explanation, area }, { step }) {
  const isHeadline = area === "answer" && text === step.headline;
  return [
    h("p.outcome", { key: "outcome" }, !isHeadline && [text, " "], gain && h("span.gain", {}, gain)),
    explanation && h("p.explanation", { key: "why" }, explanation),
  ];
}

function story({ group, cards, caption, at, storyteller, text, title }, session) {
  return h(
    "button.row.story",
    { key: group, onclick: () => zoomOn(session, group, at) },
    picture(session, cards[at]),
    h(
      "span.who",
      {},
      title && h("span.name", {}, title),
      h("span.quote", {}, caption),
      h("span.status", { dir: "auto" }, text),
    ),
    badge(session.table.players[storyteller]),
  );
}
