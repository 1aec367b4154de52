// The ways of choosing: dice for roles, a suspect for each role, a card to show, an opponent.

import { h } from "../dom.js";
import { playerLine } from "../parts.js";
import { icon } from "../shapes.js";
import { capitalised } from "../words.js";
import { mugshot, roleIcon, suspectCard } from "./pieces.js";
import { markOf } from "./sheet.js";
import { cardNames, colourOf, roleOf } from "./words.js";

/** The dice on the board, as { role, die }, the longest there first. */
const placed = (session) => session.draft.placed ?? [];

export function suggestion(session) {
  return placed(session).map(({ role, die }) => `${role}:${session.view.dice.suspects[die]}`);
}

/** Each role offers all three dice, so that placing one is a single tap. */
export function board(session) {
  const { view } = session;
  const option = (role, colour, die) => {
    const isHere = placed(session).some((each) => each.role === role && each.die === die);
    const others = placed(session).filter((each) => each.role !== role && each.die !== die);
    const onclick = () => session.choose({ placed: isHere ? others : [...others, { role, die }].slice(-2) });
    const isElsewhere = !isHere && placed(session).some((each) => each.die === die);
    return suspectButton(session, `${role}:${colour}`, isHere, {
      id: `die-${role}-${die}`,
      class: isElsewhere && "spent",
      onclick,
    });
  };
  const rows = view.rules.roles.map((role) =>
    h(
      "div.role-row",
      {},
      roleLabel(role),
      view.dice.suspects.map((colour, die) => option(role, colour, die)),
    ),
  );
  return h("section.board", { key: "board" }, rows);
}

export function named(session) {
  const cards = session.draft.cards ?? [];
  return session.view.rules.roles.flatMap((role) => cards.filter((card) => roleOf(card) === role));
}

export function lineUp(session) {
  const { view } = session;
  const rows = view.rules.roles.map((role) => {
    const chosen = named(session).find((card) => roleOf(card) === role);
    const options = Object.keys(view.rules.characters).map((colour) => {
      const card = `${role}:${colour}`;
      const onclick = () => session.choose({ cards: [...named(session).filter((each) => each !== chosen), card] });
      return suspectButton(session, card, card === chosen, {
        id: `name-${role}-${colour}`,
        class: chosen && card !== chosen && "spent",
        onclick,
      });
    });
    const name = h("bdi", {}, chosen ? view.rules.characters[colourOf(chosen)] : "");
    return h("div.line-up", {}, h("div.caption", {}, roleLabel(role), name), h("div.options", {}, options));
  });
  return h("section.board", { key: "line-up" }, rows);
}

export function cardsToShow(session) {
  const { view } = session;
  const options = view.hand
    .filter((card) => view.dice.asked.includes(card))
    .map((card) => {
      const props = { "aria-pressed": session.draft.card === card, onclick: () => session.choose({ card }) };
      return h("button.showable", props, suspectCard(view, card));
    });
  return h("div.suspects.large", { key: "show" }, options);
}

export function opponents(session) {
  const { view, table, draft } = session;
  const rows = table.players.map((player, seat) => {
    const props = {
      id: `target-${seat}`,
      "aria-pressed": draft.target === seat,
      onclick: () => session.choose({ target: seat }),
    };
    const line = playerLine(player, `${view.hand_sizes[seat]} cards`, draft.target === seat && icon("check"));
    return seat !== view.seat && h("button.row", props, line);
  });
  return h("div.rows", { key: "opponents" }, rows);
}

/** The choices that a hint's move stands for. Making the move is still the player's to do. */
export function draftOf(view, move) {
  if (move.do !== "suggest")
    return { card: move.card, target: move.target, cards: move.cards, isNaming: Boolean(move.cards) };
  const dice = [...view.dice.suspects];
  const place = (card) => {
    const die = dice.indexOf(colourOf(card));
    dice[die] = null;
    return { role: roleOf(card), die };
  };
  return { placed: move.cards.map(place) };
}

function roleLabel(role) {
  return h("span.role-label", {}, roleIcon(role), capitalised(role));
}

// It repeats what the sheet says of the envelope, to save flipping to and fro.
function suspectButton(session, card, isChosen, props) {
  const mark = markOf(session, `${card}@envelope`);
  const note = session.view.hand.includes(card) ? "yours" : { cross: "ruled out", tick: "guilty" }[mark];
  const label = [cardNames(session.view, [card]), note].filter(Boolean).join(", ");
  const stamp =
    note && h("span.stamp", { class: mark }, icon(note === "yours" ? "cards" : mark === "tick" ? "check" : "close"));
  return h("button.die", { ...props, "aria-pressed": isChosen, "aria-label": label }, mugshot(colourOf(card)), stamp);
}
