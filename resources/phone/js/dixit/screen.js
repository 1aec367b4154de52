// Dixit: what the phone shows in each phase, and the moves that come of it.

import { h } from "../dom.js";
import { button, confirm, entry, playerStrip, winnersBanner } from "../parts.js";
import { verdict } from "../words.js";
import { closeZoom } from "../zoom.js";
import { canPick, cardsOf, grid, pick, picked, picture } from "./cards.js";
import { revealed, scores, standings } from "./results.js";
import { headline, quoted } from "./words.js";

export function dixit(session) {
  const { view } = session;
  return {
    name: view.phase,
    headline: headline(view),
    tabs: [
      { id: "play", label: "Play", icon: "play", body: () => play(session) },
      { id: "hand", label: "Hand", icon: "cards", body: () => hand(session) },
      { id: "scores", label: "Scores", icon: "star", body: () => scores(session) },
    ],
    actions: view.prompt && actions(session),
    suspense: "The votes are being turned over on the big screen.",
    zoom: (group) => zoom(session, group),
  };
}

function play(session) {
  const { view } = session;
  if (view.outcome) {
    return [
      winnersBanner(session, verdict(view)),
      standings(session),
      h("h2", {}, "The last round"),
      clue(view.clue),
      revealed(session, view.revealed),
    ];
  }
  const strip = playerStrip(session, (seat) => ({
    text: String(view.scores[seat]),
    isAwaited: view.phase !== "claim" && view.waiting.includes(seat),
  }));
  if (view.revealed) return [strip, clue(view.clue), revealed(session, view.revealed)];
  return [
    strip,
    clue(view.clue),
    view.table.length ? grid(session, "table", (card, at) => ownMarks(view, card, at)) : hand(session),
  ];
}

function ownMarks(view, card, at) {
  if (view.played.includes(card)) return { label: "Your card", kind: view.prompt && "barred" };
  return view.vote === at + 1 ? { label: "Your vote", kind: "told" } : {};
}

function hand(session) {
  const { view } = session;
  const text = view.seat === view.storyteller ? "Your story’s card" : "You gave";
  const given = view.played.map((card) => picture(session, card));
  return [given.length > 0 && !view.table.length && h("p.given", { key: "given" }, text, given), grid(session, "hand")];
}

function clue(text) {
  return text !== null && h("p.clue", { key: "clue", class: (!text || text.length > 40) && "long" }, quoted(text));
}

function actions(session) {
  const { view, table } = session;
  const cards = picked(session);
  const text = session.draft.text ?? "";
  const typing = (label) => entry(label, text, table.longest[view.phase], (typed) => session.choose({ text: typed }));
  const unpicked = !cards.length && "Pick a card first";
  switch (view.phase) {
    case "claim":
      return confirm(session, "I have a clue", () => ({ do: "claim" }));
    case "tell": {
      const hasBots = table.players.some((player) => player.driver === "bot");
      const blocked = unpicked || (hasBots && !text.trim() && "Bots need the clue typed");
      return [
        typing(hasBots ? "Type your clue, in English" : "Type your clue, or say it aloud"),
        confirm(
          session,
          text.trim() ? "Give the clue" : "I said it aloud",
          () => ({ do: "tell", card: cards[0], clue: text }),
          blocked,
        ),
      ];
    }
    case "give": {
      const missing = view.rules.cards_given - cards.length;
      const blocked =
        view.rules.cards_given === 1 ? unpicked : missing > 0 && `Pick ${missing} ${cards.length ? "more" : "cards"}`;
      return confirm(
        session,
        cards.length > 1 ? "Give these cards" : "Give this card",
        () => ({ do: "give", cards }),
        blocked,
      );
    }
    case "vote": {
      const slot = view.table.indexOf(cards[0]) + 1;
      return confirm(session, `Vote for number ${slot}`, () => ({ do: "vote", slot }), unpicked);
    }
    default:
      return [
        typing("Type why it fits, or just say it"),
        confirm(session, text.trim() ? "Explain" : "Carry on", () => ({ do: "explain", text })),
      ];
  }
}

function zoom(session, group) {
  const { view } = session;
  const cards = cardsOf(view, group);
  const action = (at) => {
    const choose = () => {
      if (!picked(session).includes(cards[at])) pick(session, cards[at]);
      session.tab = "play";
      closeZoom(session);
    };
    return canPick(view, group, cards[at]) && button("Pick this", choose, { kind: "primary", id: "pick" });
  };
  const slides = cards.map((card, at) =>
    h("span.card", {}, picture(session, card), group !== "hand" && h("span.slot", {}, at + 1)),
  );
  return { caption: clue(view.history[group]?.clue ?? view.clue), slides, action };
}
