// Clue Diced: what the phone shows in each phase, and the moves that come of it.

import { h } from "../dom.js";
import { button, confirm, iconButton, playerStrip, winnersBanner } from "../parts.js";
import { badge } from "../shapes.js";
import { shortName, verdict } from "../words.js";
import { board, cardsToShow, lineUp, named, opponents, suggestion } from "./choosing.js";
import { overlay } from "./overlays.js";
import { bonusPanel, cardRow, rolledDice } from "./pieces.js";
import { sheet } from "./sheet.js";
import { cardNames, headline, told } from "./words.js";

export function clueDiced(session) {
  const { view } = session;
  const step = stepOf(session);
  return {
    name: step,
    headline: headline(view, step === "naming"),
    tabs: [
      { id: "play", label: "Play", icon: "dice", body: () => play(session, step) },
      { id: "sheet", label: "Sheet", icon: "pencil", body: () => sheet(session) },
      { id: "log", label: "Log", icon: "list", body: () => log(session) },
    ],
    actions: view.prompt && h("div.side-by-side", {}, hintButton(session), actions(session, step)),
    suspense: "An accusation! The envelope is being opened on the big screen.",
    overlay: overlay(session) || null,
  };
}

function stepOf({ view, draft }) {
  if (!view.prompt) return view.outcome ? "over" : "watching";
  if (view.phase === "bonus") return view.dice.bonus;
  return draft.isNaming ? "naming" : view.phase;
}

function play(session, step) {
  const { view } = session;
  const hand = h(
    "section.hand",
    { key: "hand" },
    h("h2", {}, view.out.includes(view.seat) ? "You are out, but still show cards" : "Your cards"),
    cardRow(view, view.hand, "small"),
  );
  switch (step) {
    case "suggest":
      return [board(session), bonusPanel(view), hand];
    case "show": {
      const asked = `${shortName(view, view.detective)} asks for ${cardNames(view, view.dice.asked, "or")}. Nobody else will see your card.`;
      return [h("p.aside", {}, asked), cardsToShow(session), hand];
    }
    case "magnifier":
    case "question":
      return [bonusPanel(view), opponents(session), thisTurn(session), hand];
    case "eye":
      return [bonusPanel(view), h("img.sealed", { src: "art/envelope", alt: "The envelope" }), thisTurn(session), hand];
    case "finger":
      return [bonusPanel(view), lineUp(session), hand];
    case "naming":
      return [lineUp(session), hand];
    case "over":
      return [
        winnersBanner(session, verdict(view)),
        h("p.aside", {}, "The envelope held"),
        cardRow(view, view.envelope, "large"),
        hand,
      ];
    default:
      return [players(session), view.dice && rolledDice(view), thisTurn(session), hand];
  }
}

function players(session) {
  const { view } = session;
  const note = (seat) => ({
    text: seat === view.seat ? "You" : view.players[seat],
    isAwaited: view.waiting.includes(seat),
    isDim: view.out.includes(seat),
  });
  return playerStrip(session, note);
}

/** The log, cut at each roll. */
function turns(view) {
  const found = [];
  for (const event of view.log.filter((each) => told(view, each))) {
    if (event.event === "rolled" || !found.length) found.push([]);
    found[found.length - 1].push(event);
  }
  return found;
}

function account(session, events) {
  const lines = events.map((event) => {
    const player = session.table.players[event.seat];
    return h(
      "li",
      { class: (event.card || (event.event === "peeked" && event.colour)) && "private" },
      player && badge(player.colour),
      h("span", {}, told(session.view, event)),
    );
  });
  return lines.length > 0 && h("ol.account", {}, lines);
}

function thisTurn(session) {
  const events = turns(session.view).pop() ?? [];
  return account(session, events.length > 1 ? events.slice(1) : events);
}

function log(session) {
  const all = turns(session.view).reverse();
  return all.length ? all.map((events) => account(session, events)) : h("p.aside", {}, "Nothing has happened yet.");
}

function hintButton(session) {
  return iconButton("bulb", "Hint", () => session.send({ type: "hint" }) && session.choose({ wantsHint: true }));
}

function actions(session, step) {
  const { view, draft } = session;
  const skip = button("Skip", () => session.answer({ do: "skip" }), { id: "skip" });
  const unnamed = view.rules.roles.find((role) => !named(session).some((card) => card.startsWith(role)));
  const incomplete = unnamed && `Name the ${unnamed}`;
  switch (step) {
    case "suggest": {
      const cards = suggestion(session);
      return confirm(
        session,
        "Suggest",
        () => ({ do: "suggest", cards }),
        ["Place two dice", "Place one more"][cards.length],
      );
    }
    case "show":
      return confirm(
        session,
        "Show this card",
        () => ({ do: "show", card: draft.card }),
        !draft.card && "Pick a card first",
      );
    case "magnifier":
    case "question": {
      const blocked = draft.target === undefined && "Pick a player";
      return [
        skip,
        confirm(
          session,
          step === "question" ? "Ask" : "See a card",
          () => ({ do: step, target: draft.target }),
          blocked,
        ),
      ];
    }
    case "eye":
      return [skip, confirm(session, "Peek", () => ({ do: "eye" }))];
    case "finger":
      return [skip, confirm(session, "Point", () => ({ do: "finger", cards: named(session) }), incomplete)];
    case "naming":
      return [
        button("Back", () => session.advance({ isNaming: false }), { id: "unname" }),
        button("Accuse…", () => session.advance({ isConfirming: true }), {
          kind: "primary",
          id: "accuse-now",
          blocked: incomplete,
        }),
      ];
    default:
      return [
        button("Accuse…", () => session.advance({ isNaming: true }), { kind: "danger", id: "accuse" }),
        confirm(session, "End turn", () => ({ do: "end" })),
      ];
  }
}
