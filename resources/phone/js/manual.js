// How to play, and the switch for this phone's language.

import { drawBlocks } from "./blocks.js";
import { h } from "./dom.js";
import { recall, remember } from "./memory.js";
import { button, iconButton } from "./parts.js";
import { word } from "./words.js";

const LANGUAGES = Object.entries(JSON.parse(document.body.dataset.languages));

export function helpButton(session) {
  return iconButton("question", word("help"), () => session.openManual(), { id: "help" });
}

/** For the pages before the game, which have room for both. */
export function helpAndLanguage(session) {
  return h("div.extras", {}, button(word("help"), () => session.openManual(), { id: "help" }), languageSwitch());
}

/** As { node, close }, or null. */
export function manual(session) {
  if (!session.isReading) return null;
  const close = () => session.set({ isReading: false });
  const props = { key: "manual", "data-screen": "manual", role: "dialog", "aria-modal": true, tabindex: -1 };
  const node = h(
    "div.overlay.manual",
    { ...props, "aria-label": word("help"), onappear: (node) => node.focus() },
    h(
      "main",
      {},
      h("div.extras", {}, h("h1.title", {}, word("help")), languageSwitch()),
      drawBlocks(session, session.manual?.blocks ?? []),
    ),
    h("footer.actions.last", {}, button(word("close"), close, { kind: "primary", id: "close-manual" })),
  );
  return { node, close };
}

// The page's language is in its address. The choice is also remembered, for when the code is scanned again.
const chosen = recall("language", "");
if (chosen && !location.search && chosen !== document.documentElement.lang) location.replace(`?language=${chosen}`);

function languageSwitch() {
  const onchange = (event) => {
    remember("language", event.target.value);
    location.replace(`?language=${event.target.value}`);
  };
  const options = LANGUAGES.map(([code, name]) =>
    h("option", { value: code, lang: code, selected: code === document.documentElement.lang }, name)
  );
  return LANGUAGES.length > 1 &&
    h("span.menu", {}, h("select.button", { id: "language", "aria-label": word("language"), onchange }, options));
}
