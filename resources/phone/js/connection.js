// The WebSocket to the table. It comes back by itself after sleep, lost Wi-Fi or a restart of the app.

import { recall, remember } from "./memory.js";

const PING_MS = 3000;
const ANSWER_MS = 5000;
const WAKING_ANSWER_MS = 1500;
const RETRY_MS = [100, 300, 700, 1500, 2500];
const TOKEN = `token${location.pathname}`;
const FAILURES_BEFORE_ASKING = 4;
const PAGE_ANSWER_MS = 4000; // A retired address is answered late on purpose.

export class Connection {
  /**
   * `status` is "online", "lost" (for a moment), "between" (games), "closed" (at the computer), "gone" (the computer
   * does not answer), "retired" (the address, for good) or "replaced" (by another tab).
   */
  constructor(heard, changed) {
    this.heard = heard;
    this.changed = changed;
    this.status = "lost";
    this.failures = 0;
    this.token = "";
    this.isAtTable = false; // When last heard from.
    setInterval(() => this.probe(ANSWER_MS), PING_MS);
    addEventListener("online", () => this.wake());
    addEventListener("pageshow", () => this.wake());
    document.addEventListener("visibilitychange", () => this.wake());
    this.open();
  }

  get isOver() {
    return this.status === "replaced" || this.status === "retired";
  }

  /** The page came, so the table is there; yet its socket fails again and again, or hangs. */
  get isBlocked() {
    return this.failures > 0 && performance.now() > ANSWER_MS;
  }

  open() {
    this.hangUp();
    this.socket = new WebSocket(`ws://${location.host}${location.pathname}socket`);
    this.socket.onopen = () => {
      const token = this.token || recall(TOKEN, "");
      this.send({ type: "hello", token, language: document.documentElement.lang });
    };
    this.socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    this.socket.onclose = () => this.lose();
    this.expectAnswer(ANSWER_MS);
  }

  /** False if there is no connection to send it on. */
  send(message) {
    const isOpen = this.socket?.readyState === WebSocket.OPEN;
    if (isOpen) this.socket.send(JSON.stringify(message));
    return isOpen;
  }

  receive(message) {
    clearTimeout(this.deadline);
    this.deadline = null;
    if (message.type === "token") {
      this.offered = message.token;
      this.token = "";
    } else if (message.type === "bye") {
      // When it is moving to or from a table, it connects anew at once.
      if (message.why !== "moving") this.status = message.why;
      this.lose();
    } else if (message.type === "between") {
      [this.status, this.failures, this.isAtTable] = ["between", 0, false];
      this.changed();
    } else if (message.type !== "pong") {
      const isBack = this.status !== "online";
      this.failures = 0;
      this.status = "online";
      this.isAtTable = true;
      this.heard(message, isBack);
      if (isBack) fetchBrokenPictures();
    }
  }

  /** Only on asking to play or watch, so that a tab which just looks on never overwrites a seated tab's token. */
  keepToken() {
    this.token = this.offered;
    remember(TOKEN, this.token);
  }

  lose() {
    this.hangUp();
    if (this.status === "online") this.status = "lost";
    if (!this.isOver) {
      this.retry = setTimeout(() => this.open(), RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)]);
    }
    if (!this.isOver && this.failures >= FAILURES_BEFORE_ASKING) this.findOutWhy();
    this.changed();
  }

  // A socket that fails does not say why, but the page's own address does.
  async findOutWhy() {
    const limit = new AbortController();
    setTimeout(() => limit.abort(), PAGE_ANSWER_MS);
    const answer = await fetch(location.pathname, { method: "HEAD", signal: limit.signal }).catch(() => null);
    if (this.isOver || this.failures === 0) return;
    if (answer?.status === 404) {
      this.status = "retired";
      this.hangUp();
    } else if (answer) {
      this.status = "lost";
    } else if (this.status !== "closed" && navigator.onLine) {
      this.status = "gone";
    }
    this.changed();
  }

  hangUp() {
    clearTimeout(this.retry);
    clearTimeout(this.deadline);
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = this.deadline = null;
  }

  // A connection that has died quietly looks open for minutes. Only a missing answer gives it away.
  probe(patience) {
    if (!this.deadline && this.send({ type: "ping" })) this.expectAnswer(patience);
  }

  expectAnswer(patience) {
    this.deadline = setTimeout(() => this.lose(), patience);
  }

  wake() {
    if (document.hidden || this.isOver) return;
    if (this.socket) this.probe(WAKING_ANSWER_MS);
    else this.open();
  }
}

// A browser never asks again for a picture that failed while the connection was down.
function fetchBrokenPictures() {
  for (const image of document.images) {
    if (!image.naturalWidth) image.setAttribute("src", image.getAttribute("src"));
  }
}
