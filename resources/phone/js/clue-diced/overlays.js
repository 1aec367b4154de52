// What lies over the screen until it is put away: a secret, a hint, or the last question before accusing.

import { h } from "../dom.js";
import { button, confirm } from "../parts.js";
import { shortName } from "../words.js";
import { draftOf, named } from "./choosing.js";
import { cardRow, mugshot } from "./pieces.js";
import { cardNames, character, stakes } from "./words.js";

// A phone that takes a seat late has the earlier ones on its sheet.
const MOST_SECRETS_OWED = 3;

export function overlay(session) {
  return (
    unseenSecret(session) ??
    (session.draft.isConfirming ? lastQuestion(session) : session.draft.wantsHint && hint(session))
  );
}

function unseenSecret(session) {
  const { view, table } = session;
  const seen = session.seen("log");
  const owed = view.log
    .map((event, at) => ({ event, number: table.log_start + at + 1 }))
    .filter(({ event, number }) => number > seen && secret(view, event));
  if (!owed.length || view.outcome) return null;
  const [{ event, number }] = owed.slice(-MOST_SECRETS_OWED);
  const gotIt = button("Got it", () => session.markSeen("log", number), { kind: "primary", id: "got-it" });
  return dialog(`secret-${event.event}`, ...secret(view, event), gotIt);
}

/** A title, a picture and a sentence, if this seat learnt something from the event that the room did not. */
function secret(view, event) {
  const isOwn = event.seat === view.seat;
  const ofCard = (title, text) => [title, cardRow(view, [event.card], "huge"), text];
  const held = (seat) =>
    `${shortName(view, seat)} holds ${cardNames(view, [event.card])}, so it is not in the envelope.`;
  if (event.event === "showed" && event.card && !isOwn)
    return ofCard(`${shortName(view, event.seat)} shows you`, held(event.seat));
  if (event.event === "picked" && event.card) {
    if (isOwn) return ofCard("Under your magnifier", held(event.target));
    return ofCard(`${shortName(view, event.seat)} saw your card`, "The magnifier picked it at random.");
  }
  if (event.event === "peeked" && event.colour) {
    const text = `The front card is ${character(view, event.colour)}. You cannot see in which role.`;
    return [
      "Inside the envelope",
      h("div.peek", {}, mugshot(event.colour), h("img", { src: "art/envelope", alt: "" })),
      text,
    ];
  }
  if (event.event === "accused" && !event.right && event.envelope.length) {
    return [
      "Wrong: you are out",
      cardRow(view, event.envelope, "large"),
      "This is what the envelope holds. Keep it secret: you still show cards.",
    ];
  }
  return null;
}

function lastQuestion(session) {
  const cards = named(session);
  const back = button("Not yet", () => session.advance({ isConfirming: false }), { id: "back" });
  const accuse = confirm(session, "Accuse them", () => ({ do: "accuse", cards }));
  return dialog(
    "accusing",
    "Your final accusation",
    cardRow(session.view, cards, "large"),
    stakes(session.view),
    back,
    accuse,
  );
}

function hint(session) {
  const { view } = session;
  const advice = session.hint?.prompt === view.prompt.id && session.hint;
  const close = button("I will choose", () => session.advance({ wantsHint: false }), { id: "back" });
  const canSetUp = advice && !["skip", "eye", "end"].includes(advice.move.do);
  const setUp = () => session.advance({ ...draftOf(view, advice.move), wantsHint: false });
  const take = canSetUp && button("Set it up", setUp, { kind: "primary", id: "take-hint" });
  return dialog("hint", "Hint", null, advice ? advice.why : "Thinking…", close, take);
}

function dialog(name, title, picture, text, ...buttons) {
  const props = {
    key: name,
    "data-screen": name,
    role: "dialog",
    "aria-modal": true,
    "aria-label": title,
    tabindex: -1,
  };
  return h(
    "div.overlay",
    { ...props, onappear: (node) => node.focus() },
    h("main.middle", {}, h("h1.title", {}, title), picture, h("p.lead", { role: "status" }, text)),
    h("footer.actions.last", {}, h("div.side-by-side", {}, buttons)),
  );
}
