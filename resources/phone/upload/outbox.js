// Sends the chosen photos one by one, and follows what the computer made of them. See upload_site.py for the requests.

import { recall, remember } from "../js/memory.js";
import { word } from "../js/words.js";

const MEGABYTES = Number(document.body.dataset.megabytes);
const RETRY_MS = 1000;
const SILENCE_MS = 20_000; // A dead link can take minutes to fail by itself.
const TRY_AGAIN = [0, 408, 429];
const ENDED = [404, 410];

export class Outbox {
  constructor(redraw) {
    this.redraw = redraw;
    this.listing = { deck: "", number: 0, room: 1, photos: [] }; // The computer's last word.
    this.unsent = []; // Each has a `why` once it has been refused.
    this.takenBack = new Set(); // Hidden while the computer is being told.
    this.trouble = "";
    this.hasEnded = false;
    this.current = null;
    const token = recall("sender", null) ?? randomId();
    remember("sender", token);
    this.path = `phones/${token}`;
  }

  /** The oldest first. */
  get photos() {
    const known = new Set(this.listing.photos.map((photo) => photo.id));
    const all = [...this.listing.photos, ...this.unsent.filter((photo) => !known.has(photo.id))];
    return all.filter((photo) => !this.takenBack.has(photo.id));
  }

  get queue() {
    return this.unsent.filter((photo) => !photo.why);
  }

  pictureOf(photo) {
    return `${this.path}/${photo.id}`;
  }

  add(files) {
    for (const file of files) {
      const photo = { id: randomId(), name: file.name, file, state: "waiting", share: 0 };
      if (file.size > MEGABYTES * 1e6) refuse(photo, word("too_large", { file: file.name, size: MEGABYTES }));
      this.unsent.push(photo);
    }
    this.carryOn();
  }

  async takeBack(photo) {
    this.unsent = this.unsent.filter((each) => each !== photo);
    if (this.current === photo) photo.request?.abort();
    if (photo.file && !photo.request) return this.redraw(); // It never left the phone.
    this.takenBack.add(photo.id);
    this.redraw();
    while (!this.hasEnded && !(await this.ask("DELETE", this.pictureOf(photo))).status) await pause();
    this.listing.photos = this.listing.photos.filter((each) => each.id !== photo.id);
    this.takenBack.delete(photo.id);
    this.watching.abort(); // It may be about to bring a list from before.
  }

  /** Only this takes the computer's list, so that an older one never replaces a newer. */
  async watch() {
    for (let seen = ""; !this.hasEnded;) {
      const answer = await this.ask("GET", `${this.path}?seen=${seen}`, (request) => (this.watching = request));
      seen = answer.version ?? "";
      if (answer.status === 200) {
        this.listing = JSON.parse(answer.text);
        const known = new Set(this.listing.photos.map((photo) => photo.id));
        this.unsent = this.unsent.filter((photo) => !known.has(photo.id));
      }
      if (!answer.isAborted) this.trouble = answer.status === 200 ? "" : answer.text || word("offline");
      this.carryOn();
      if (this.trouble) await pause();
    }
  }

  carryOn() {
    const next = this.queue.find((photo) => photo.state === "waiting");
    if (next && !this.current && !this.hasEnded && this.listing.room > 0) this.send(next);
    this.redraw();
  }

  async send(photo) {
    this.current = Object.assign(photo, { state: "sending", share: 0 });
    const queued = this.queue.filter((each) => each.state === "waiting").length;
    const address = `${this.pictureOf(photo)}?${new URLSearchParams({ name: photo.name, queued })}`;
    const follow = (request, isAlive) => {
      photo.request = request;
      request.upload.onprogress = ({ loaded, total }) => {
        isAlive();
        photo.share = loaded / total;
        this.redraw();
      };
    };
    const { status, text, isAborted } = await this.ask("PUT", address, follow, photo.file);
    if (status === 200) photo.state = "adding";
    else if (!status && !(await isReadable(photo.file))) refuse(photo, word("unreadable", { file: photo.name }));
    else if (!TRY_AGAIN.includes(status) && !this.hasEnded) refuse(photo, text);
    else {
      photo.state = "waiting";
      this.redraw();
      if (!isAborted) await pause();
    }
    this.current = null;
    this.carryOn();
  }

  /** Never fails: with no answer the status is 0. Not `fetch`, which tells nothing of an upload's progress. */
  ask(method, address, follow, body) {
    return new Promise((resolve) => {
      const request = new XMLHttpRequest();
      let silence;
      let [isSilent, isAborted] = [false, false];
      const isAlive = () => {
        clearTimeout(silence);
        silence = setTimeout(() => {
          isSilent = true;
          request.abort();
        }, SILENCE_MS);
      };
      request.onabort = () => (isAborted = !isSilent);
      request.onloadend = () => {
        clearTimeout(silence);
        const { status, responseText: text } = request;
        this.hasEnded ||= ENDED.includes(status);
        resolve({ status, text, isAborted, version: request.getResponseHeader("Version") });
      };
      request.open(method, address);
      follow?.(request, isAlive);
      isAlive();
      request.send(body);
    });
  }
}

function refuse(photo, why) {
  Object.assign(photo, { state: "skipped", why });
}

/** A phone may withdraw a chosen file, and sending it then fails just as a lost connection does. */
function isReadable(file) {
  return file.slice(0, 1).arrayBuffer().then(() => true, () => false);
}

function pause() {
  return new Promise((resolve) => setTimeout(resolve, RETRY_MS));
}

function randomId() {
  return [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
