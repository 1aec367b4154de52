// Throwing the dice, and pulling a card from a fan. Either presses the step's button, and the table picks the result.

import { h } from "../../js/dom.js";
import { bonusDie, mugshot } from "./pieces.js";

const FLICK_PIXELS = 24;
let pressedAt = null;

export function diceToThrow({ colours, face, label }, session) {
  const letGo = () => session.press(session.step.buttons[0]);
  const onpointermove = ({ clientX, clientY }) => {
    if (
      !pressedAt || session.screen.blocked || Math.hypot(clientX - pressedAt.x, clientY - pressedAt.y) < FLICK_PIXELS
    ) return;
    pressedAt = null;
    letGo();
  };
  const props = {
    key: "handful",
    class: session.isSending && "thrown",
    "aria-label": label,
    disabled: Boolean(session.screen.blocked),
    onclick: letGo,
    onpointerdown: ({ clientX, clientY }) => (pressedAt = { x: clientX, y: clientY }),
    onpointerup: () => (pressedAt = null),
    onpointermove,
  };
  return h("button.handful", props, colours.map((each) => h("span.die", {}, mugshot(each))), bonusDie(face, ""));
}

export function cardFan({ labels }, session) {
  const onclick = () => session.press(session.step.buttons[0]);
  const disabled = Boolean(session.screen.blocked);
  const cards = labels.map((label, at) =>
    h(
      "button",
      { "aria-label": label, "--offset": at - (labels.length - 1) / 2, onclick, disabled },
      h("img", { src: "art/backs/clue-diced", alt: "" }),
    )
  );
  return h("div.fan", { key: "fan" }, cards);
}
