// Picture cards, and choosing among them.

import { picking } from "../../js/blocks.js";
import { h } from "../../js/dom.js";
import { optionOf, withPick } from "../../js/draft.js";
import { button } from "../../js/parts.js";
import { badge, icon } from "../../js/shapes.js";
import { word } from "../../js/words.js";
import { openZoom } from "../../js/zoom.js";

export const MANY = 8; // More cards than this are too small to judge, so a tap shows one large, to be picked there.

/** A plain stand-in shows until the picture has come, and stays if it never does. */
export function picture(session, card, number) {
  const found = session.table.pictures[card];
  return h("span.picture", {}, icon("cards"), found && image("img", found.src, altText(found, number)));
}

/** All of a picture that its card crops. It takes the card's place once it has come. */
function whole(session, card, number) {
  const found = session.table.pictures[card];
  return found?.is_cropped && image("img.whole", `${found.src}/whole`, altText(found, number));
}

/** A picture without words is described by what the bots saw in it, if they were sure enough. */
function altText({ alt, guess }, number) {
  if (!guess) return alt || word("picture");
  return word("perhaps", { card: number ? word("card", { number }) : word("picture"), subject: guess });
}

function image(tag, src, alt) {
  const onload = (event) => event.target.classList.add("loaded");
  return h(tag, { key: src, src, alt, draggable: "false", onload });
}

export function clue({ text, storyteller, byline }, { table }) {
  const teller = h("p.byline", {}, badge(table.players[storyteller]), byline);
  return h("div.told-by", { key: "clue" }, teller, clueText(text));
}

function clueText(text) {
  return text && h("p.clue", { key: "clue", class: [text.length > 24 && "long", text.length > 70 && "longest"] }, text);
}

export function cards({ group, cards, is_numbered }, session) {
  const items = cards.map((shown, at) => {
    const { card, option, is_marked } = shown;
    const zoom = () => zoomOn(session, group, at);
    const [isPickable, isPicked] = [canPick(session, option), session.isPicked(option)];
    const isBarred = optionOf(session.step, option)?.barred;
    const isDirect = isPickable && (isPicked || cards.length <= MANY);
    const face = {
      ...(isPickable && { class: "pickable", ...picking(session, option) }),
      ...(!isDirect && { onclick: zoom }),
    };
    return h(
      "li.card",
      { key: card, class: [is_marked && "told", isBarred && "barred", isPicked && "picked"], "--order": at },
      h("button.face", face, picture(session, card, at + 1)),
      isDirect && cards.length <= MANY && lens(at, zoom),
      marks(session, shown, is_numbered && at + 1),
    );
  });
  const kind = [cards.length > MANY && "many", cards.some((each) => each.about) && "revealed"];
  const props = { key: `cards ${group}`, class: kind, "--fit": widestThatFits(cards.length) };
  return h("div.cards", props, h("ul", {}, items));
}

export function lens(at, onclick) {
  return h("button.enlarge", { "aria-label": word("enlarge", { number: at + 1 }), onclick }, icon("zoom"));
}

/** What lies on a card: its tick, its number, its label and its votes. */
export function marks(session, { option, label, owner, voters, about }, number) {
  const { players } = session.table;
  return [
    session.isPicked(option) && h("span.chosen", {}, icon("check")),
    number && !about && h("span.slot", { "aria-label": word("slot", { number }) }, number),
    label && h("span.label", { class: owner !== null && players[owner].colour }, h("bdi", {}, label)),
    about && h("span.votes", { role: "img", "aria-label": about }, voters.map((seat) => badge(players[seat]))),
  ];
}

/** As a CSS length: the width at which all the cards are in view, in however many rows suit the room best. */
function widestThatFits(count) {
  const inRows = (rows) =>
    `min(100cqw / ${
      Math.ceil(count / rows)
    } - var(--gap) - 1px, (100cqh / ${rows} - var(--under) - var(--over)) / 1.5)`;
  return `max(${[1, 2, 3, 4].map(inRows).join()})`;
}

export function zoomOn(session, group, at) {
  openZoom(session, () => slides(session, group), at);
}

export function canPick(session, key) {
  return optionOf(session.step, key)?.barred === "";
}

function slides(session, group) {
  const blocks = [session.step, ...session.screen.tabs].flatMap((each) => each.blocks).flatMap((each) =>
    each.blocks ?? each
  );
  const row = blocks.find((block) => block.group === group);
  const shown = row?.cards.map((each) => typeof each === "string" ? { card: each } : each); // A story has only ids.
  const action = (at) => {
    const key = shown[at].option;
    const choose = () => {
      Object.assign(session, { tab: "play", zoom: null });
      session.choose(withPick(session.draft, session.step, key));
    };
    return canPick(session, key) && button(word("pick"), choose, { kind: "primary", id: "pick" });
  };
  const slide = ({ card, about }, at) => [
    h(
      "span.card",
      {},
      whole(session, card, at + 1),
      picture(session, card, at + 1),
      row.is_numbered && h("span.slot", {}, at + 1),
    ),
    about && h("p.about", {}, about),
  ];
  return row && { caption: clueText(row.caption), slides: shown.map(slide), action };
}
