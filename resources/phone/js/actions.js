// The text field and the buttons that answer the open question.

import { h } from "./dom.js";
import { face } from "./draft.js";
import { button, entry, iconButton } from "./parts.js";
import { word } from "./words.js";

export function actions(session) {
  const { field, buttons } = session.step;
  const { offer } = session.screen;
  if (offer) return button(offer.text, () => session.submit({ type: "offer", offer: offer.id }), { id: "offer" });
  const typing = field &&
    entry(field.placeholder, session.draft.text, field.longest, (text) => session.choose({ text }));
  return buttons.length > 0 && [typing, h("div.side-by-side", {}, stepButtons(session))];
}

export function stepButtons(session) {
  return session.step.buttons.map((each) => {
    if (each.key === "hint") return iconButton("bulb", each.text, () => session.askForHint(), { id: each.key });
    const [text, isReady] = face(session.draft, session.step, each);
    const isSending = session.isSending && !each.goes_to && each.kind !== "";
    const blocked = isSending ? word("sending") : (!each.goes_to && session.screen.blocked) || (!isReady && text);
    return button(text, () => session.press(each), { kind: each.kind, id: each.key, blocked, picture: each.icon });
  });
}
