// The page from which a phone sends photos to a deck.

import { h, patch } from "../js/dom.js";
import { icon } from "../js/shapes.js";
import { word } from "../js/words.js";
import { Outbox } from "./outbox.js";

const outbox = new Outbox(redraw);
const app = document.getElementById("app");
let doubted = null; // The id of the card whose cross was tapped. A drawing just photographed may be nowhere else.

function redraw() {
  patch(app, outbox.hasEnded ? ending(outbox.photos) : sending(outbox.photos));
}

function sending(photos) {
  const { deck, number } = outbox.listing;
  const isSkipped = (photo) => photo.state === "skipped";
  return [
    h(
      "header",
      {},
      h("h1.title", {}, word("title")),
      number > 0 && h("p.deck", {}, h("bdi", {}, deck), h("span", {}, `· ${word("phone", { number })}`)),
    ),
    outbox.trouble && h("p.trouble", { key: "trouble", role: "alert" }, outbox.trouble),
    photos.length
      ? h(
        "main",
        { key: "photos" },
        h("ul.skipped", {}, photos.filter(isSkipped).map(skippedLine)),
        h("ul.tiles", {}, inViewOrder(photos.filter((photo) => !isSkipped(photo))).map(tile)),
      )
      : h(
        "main.welcome",
        { key: "welcome" },
        fan(),
        h("p.lead", {}, word("invitation")),
        h("p.quiet", {}, word("privacy")),
      ),
    h(
      "footer",
      {},
      photos.length > 0 && progress(photos),
      picker("choose", "picture", { multiple: true }),
      picker("camera", "camera", { capture: "environment" }),
    ),
  ];
}

function ending(photos) {
  const unsent = photos.filter((photo) => ["waiting", "sending"].includes(photo.state));
  return [
    h(
      "main.welcome",
      { key: "ended", id: "ended", role: "alert" },
      fan(),
      h("h1.title", {}, word("closed")),
      unsent.length > 0 && h("p.lost", {}, word("not_sent", { count: unsent.length })),
      unsent.length > 0 &&
        h("ul.unsent.quiet", { tabindex: 0 }, unsent.map((photo) => h("li", {}, h("bdi", {}, photo.name)))),
      h("p.lead", {}, word("closed_why")),
    ),
  ];
}

/** What is happening is at the top: the newest card, and the photo under way before it. Those that wait come last. */
function inViewOrder(photos) {
  const isWaiting = (photo) => photo.state === "waiting";
  return [...photos.filter((photo) => !isWaiting(photo)).reverse(), ...photos.filter(isWaiting)];
}

function fan() {
  return h("div.fan", {}, ["echoes", "dixit", "echoes"].map((back) => h("img", { src: `art/backs/${back}`, alt: "" })));
}

function tile(photo) {
  const face = photo.state === "added"
    ? h("img", { src: outbox.pictureOf(photo), alt: photo.name, loading: "lazy" })
    : h(
      "div.blank",
      {},
      h("b", {}, word(photo.state)),
      photo.state === "sending" && h("progress", { value: photo.share, "aria-label": photo.name }),
      h("bdi", {}, photo.name),
    );
  const isDoubted = doubted === photo.id;
  const doubt = () => {
    doubted = isDoubted ? null : photo.id;
    redraw();
  };
  return h(
    "li",
    { key: photo.id, "data-state": photo.state, class: isDoubted && "doubted" },
    face,
    cross({ "aria-label": word("take_back", { file: photo.name }), "aria-expanded": isDoubted, onclick: doubt }),
    isDoubted && h("button.button.danger", { key: "confirm", onclick: () => outbox.takeBack(photo) }, word("confirm")),
  );
}

function skippedLine(photo) {
  const dismiss = cross({ "aria-label": word("dismiss"), onclick: () => outbox.takeBack(photo) });
  return h("li", { key: photo.id, "data-state": photo.state }, h("p", {}, photo.why), dismiss);
}

function cross(props) {
  return h("button.cross", props, icon("close"));
}

function progress(photos) {
  const added = photos.filter((photo) => photo.state === "added").length;
  const coming = photos.filter((photo) => !["added", "skipped"].includes(photo.state));
  const arrived = coming.reduce((sum, photo) => sum + ({ adding: 1, sending: photo.share }[photo.state] ?? 0), 0);
  return h(
    "div.progress",
    {},
    h(
      "p",
      { id: "count", role: "status" },
      word(coming.length ? "progress" : "count", { added, coming: coming.length }),
    ),
    coming.length > 0 &&
      h("progress", { value: (added + arrived) / (added + coming.length), "aria-labelledby": "count" }),
  );
}

function picker(id, glyph, props) {
  const onchange = ({ target }) => {
    outbox.add([...target.files]);
    target.value = ""; // Or the same photo could not be chosen again.
  };
  const input = h("input", { id, type: "file", accept: "image/*", onchange, ...props });
  return h("label.button", { key: id, class: id === "choose" && "primary" }, icon(glyph), word(id), input);
}

addEventListener("beforeunload", (event) => !outbox.hasEnded && outbox.queue.length && event.preventDefault());
redraw();
outbox.watch();
