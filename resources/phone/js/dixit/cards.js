// Picture cards, and choosing among them.

import { h } from "../dom.js";
import { icon } from "../shapes.js";
import { openZoom } from "../zoom.js";

/** A plain stand-in shows until the picture has come, and stays if it never does. */
export function picture(session, card) {
  const found = session.table.pictures[card];
  const onload = (event) => event.target.classList.add("loaded");
  const props = found && {
    key: found.src,
    src: found.src,
    alt: found.alt || "A picture card",
    draggable: "false",
    onload,
  };
  return h("span.picture", {}, icon("cards"), props && h("img", props));
}

/** The cards of a group: "hand", "table", or an earlier round by its place in the history. */
export function cardsOf(view, group) {
  if (group === "hand") return view.hand;
  return (group === "table" ? view.table : view.history[group]?.table) ?? [];
}

/** The group that the open question chooses from, if it chooses cards at all. */
export function groupInQuestion(view) {
  return view.prompt && { tell: "hand", give: "hand", vote: "table" }[view.phase];
}

export function canPick(view, group, card) {
  return groupInQuestion(view) === group && !view.played.includes(card);
}

export function picked(session) {
  return session.draft.cards ?? [];
}

/** Picking one card too many puts the first one back. */
export function pick(session, card) {
  const most = session.view.phase === "give" ? session.view.rules.cards_given : 1;
  const others = picked(session).filter((each) => each !== card);
  session.choose({ cards: picked(session).includes(card) ? others : [...others, card].slice(-most) });
}

/** `decorate` gives a card's { label, kind, extras }. */
export function grid(session, group, decorate = () => ({})) {
  const cards = cardsOf(session.view, group);
  const items = cards.map((card, at) => {
    const { label, kind, extras } = decorate(card, at);
    const isPickable = canPick(session.view, group, card);
    const isPicked = isPickable && picked(session).includes(card);
    const zoom = () => openZoom(session, group, at);
    const face = isPickable
      ? { class: "pickable", "aria-pressed": isPicked, onclick: () => pick(session, card) }
      : { onclick: zoom };
    return h(
      "li.card",
      { key: card, class: [kind, isPicked && "picked"], "--order": at },
      h("button.face", face, picture(session, card)),
      isPickable && h("button.enlarge", { "aria-label": `Enlarge card ${at + 1}`, onclick: zoom }, icon("zoom")),
      isPicked && h("span.chosen", {}, icon("check")),
      group !== "hand" && h("span.slot", { "aria-label": `Number ${at + 1}` }, at + 1),
      label && h("span.label", {}, label),
      extras,
    );
  });
  return h("ul.cards", { key: `cards ${group}`, "data-count": cards.length }, items);
}
