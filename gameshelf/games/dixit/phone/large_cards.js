// Large print: one card is on show, and the others wait in a strip. The twin of presenters/card_strip.py.

import { h } from "../../js/dom.js";
import { optionOf, withPick } from "../../js/draft.js";
import { icon } from "../../js/shapes.js";
import { word } from "../../js/words.js";
import { canPick, lens, MANY, marks, picture, zoomOn } from "./cards.js";

let onShow = {}; // It lasts only as long as its question, so that it cannot tell afterwards what was picked.

export function largeCards(block, session) {
  const { group, cards, is_numbered } = block;
  if (!cards.length) return null;
  const { step } = session;
  const row = [session.question, ...cards.map((each) => each.card)].join();
  const picked = step.most === 1 ? cards.findIndex((each) => session.isPicked(each.option)) : -1;
  const sought = cards.findIndex((each) => each.about && each.is_marked);
  const at = [picked, onShow.row === row ? onShow.at : -1, sought, 0].find((each) => each >= 0);
  const { card, option } = cards[at];
  const states = (each) => [
    each.is_marked && "told",
    optionOf(step, each.option)?.barred && "barred",
    session.isPicked(each.option) && "picked",
  ];

  // A single pick follows the card on show, so that "this card" is never one that is out of sight.
  const show = (to) => {
    onShow = { row, at: to };
    const follows = step.most === 1 && optionOf(step, cards[to].option);
    session.choose(follows ? withPick({ ...session.draft, picks: [] }, step, cards[to].option) : {});
  };
  const pick = () => {
    onShow = { row, at };
    if (step.most > 1) session.toggle(option);
    else show(at);
  };
  const zoom = () => zoomOn(session, group, at);
  const isPickable = canPick(session, option);
  const face = isPickable
    ? { "data-option": option, "aria-pressed": session.isPicked(option), onclick: pick }
    : { onclick: zoom };
  const large = h(
    "div.card",
    { key: card, class: states(cards[at]) },
    h("button.face", { id: "large-card", ...face }, picture(session, card, at + 1)),
    isPickable && lens(at, zoom),
    isPickable && !session.isPicked(option) && h("span.label", {}, word("pick")),
    marks(session, cards[at], is_numbered && at + 1),
  );
  const small = cards.map((each, to) =>
    h(
      "button.thumb",
      { key: each.card, class: states(each), "aria-current": to === at, onclick: () => show(to) },
      picture(session, each.card, to + 1),
      is_numbered && h("span.slot", {}, to + 1),
      session.isPicked(each.option) && h("span.chosen", {}, icon("check")),
    )
  );
  const kind = [cards.length > MANY && "many", cards[at].about && "revealed"];
  return h(
    "div.large-cards",
    { key: `cards ${group}`, class: kind },
    h("div", {}, h("div.on-show", {}, large), h("div.thumbs", {}, small)),
  );
}
