// What lies over the screen until it is put away: a secret, the last word before a move, or a card at full size.

import { stepButtons } from "./actions.js";
import { drawBlocks } from "./blocks.js";
import { h } from "./dom.js";
import { warnings } from "./draft.js";
import { button } from "./parts.js";
import { word } from "./words.js";
import { zoomed } from "./zoom.js";

/** The one on top, as { node, close }, or null. A last word is a step, which Back leaves as it does any other. */
export function overlay(session) {
  return unseenSecret(session) || lastWord(session) || zoomed(session) || null;
}

function unseenSecret(session) {
  const secret = session.screen.secrets.find((each) => each.number > session.seen("secrets"));
  if (!secret) return null;
  const close = () => session.markSeen("secrets", secret.number);
  const gotIt = button(word("got_it"), close, { kind: "primary", id: "got-it", picture: "check" });
  return {
    close,
    node: dialog(`secret-${secret.key}`, secret.title, drawBlocks(session, secret.blocks), secret.text, gotIt),
  };
}

function lastWord(session) {
  const { key, headline, blocks, last_word } = session.step;
  if (!last_word) return null;
  const warning = warnings(session.draft, session.step);
  return { node: dialog(key, headline, drawBlocks(session, blocks), last_word, stepButtons(session), warning) };
}

export function dialog(name, title, picture, text, buttons, warning = "") {
  const props = {
    key: name,
    "data-screen": name,
    role: "dialog",
    "aria-modal": true,
    "aria-label": title,
    tabindex: -1,
  };
  return h(
    "div.overlay.dialog",
    { ...props, onappear: (node) => node.focus() },
    h("h1.title", {}, title),
    h("main", {}, picture),
    h("div.verdict", { role: "status" }, warning && h("p.warning", {}, warning), h("p.lead", {}, text)),
    h("footer.actions.last", {}, h("div.side-by-side", {}, buttons)),
  );
}
