// Runs in the page: sets it to a stored screen, and lists what a player could not see, hit or read there.

const NEEDED = [
  "header h1, .answer > *, .actions button, .actions input, nav button, [data-option], [data-presses]",
  ".on-stage > button:not(.story), .on-stage .fan, .on-stage > .rows.brief > *, .places > *, .dialog :is(.title, .lead, .warning, main > *)",
].join();
const NEEDED_UNLESS_TYPING = "aside :is(.tip, .speech, .table-notice), .on-stage:not(:has(> .rows)) .card, .actions .hint";
const NEEDED_IN_LARGE_PRINT = "header h1, .actions button, .actions input, nav button, #large-card[data-option]"; // The rest may scroll.
const PICTURES = ".card, .suspect, .die, .box, .tokens > img";
const LEAST_TARGET = 44;
const LEAST_CELL = 32;
const ONE_LINE = 20;

window.WebSocket = class {
  static OPEN = 1;
  readyState = 1;
  send() {}
  close() {}
};

const held = new Map(); // A picture that is still in use is not fetched again.

function hold(src) {
  return new Promise((onload) => held.set(src, Object.assign(new Image(), { onload, onerror: onload, src })));
}

history.pushState = history.go = () => {};

window.showScreen = async ({ message, sheet, show }, pictures) => {
  const { session } = await import(new URL("js/main.js", location));
  Object.assign(session.connection, { status: "online", lose() {} });
  localStorage.clear();
  session.table = { ...message, pictures };
  session.keep("secrets", show.secret ? show.secret - 1 : Number.MAX_SAFE_INTEGER);
  const hint = show.hint && { prompt: message.screen.prompt, text: show.hint, draft: {} };
  Object.assign(session, { sheet, hint, tab: show.tab ?? "play" });
  session.choose({ step: show.step ?? "", picks: show.picks ?? [], text: "Heimweh", wantsHint: Boolean(hint) });
  document.body.classList.remove("settling");
  const unseen = [...new Set([...document.images].map((each) => each.src))].filter((src) => !held.has(src));
  await Promise.all(unseen.map(hold));
  return session;
};

window.faultsOf = async (screen, pictures, isTyping) => {
  const session = await showScreen(screen, pictures);
  if (isTyping && !document.querySelector("#entry")) return [];
  const top = [...document.querySelectorAll(".frame, .overlay")].pop();
  const all = (selector) => [...top.querySelectorAll(selector)];
  const named = (fault) => (node) => `${fault}: ${node.tagName.toLowerCase()}.${node.className} ${node.textContent.slice(0, 24)}`;
  const isLarge = session.table.is_large_print;
  const needed = isLarge ? all(NEEDED_IN_LARGE_PRINT).filter((node) => node.offsetParent) : isTyping ? all(NEEDED).filter((node) => !node.closest("nav")) : all(NEEDED + (screen.show.hint ? "" : `, ${NEEDED_UNLESS_TYPING}`));
  const faults = [
    ...needed.filter((node) => !isInView(node) && !waitsForLongNotice(node)).map(named("out of view")),
    ...all("button, input, select").filter(isTooSmall).map(named("too small")),
    ...all("*:not(svg *)").filter((node) => breaksAWord(node) && !waitsForLongNotice(node)).map(named("breaks a word")),
    ...all(".revealed .label bdi").filter(showsTooLittle).map(named("cut short")),
    ...all(".table-notice, .cards:not(.revealed) .label bdi").filter(isCut).map(named("cut short")),
    ...all(".cards").filter(wrapsUnevenly).map(named("wraps unevenly")),
  ];
  if (!isLarge && top.matches(".playing:has(.on-stage)")) {
    const room = () => JSON.stringify(all("main, .actions").map((node) => node.getBoundingClientRect()));
    const before = room();
    const steps = session.screen.steps.map((step) => ({ ...step, blocks: step.blocks.filter(({ block }) => block !== "speech") }));
    session.set({ table: { ...session.table, notice: "", screen: { ...session.screen, tip: null, steps } } });
    if (room() !== before) faults.push("a notice, a tip or a remark takes room");
  }
  if (isLarge) faults.push(...await shrunkByLargePrint(screen, pictures));
  return [...new Set(faults)];
};

/** The size of each text, and the width of each kind of picture at its largest. */
async function sizesOn(screen, pictures, is_large_print) {
  await showScreen({ ...screen, message: { ...screen.message, is_large_print } }, pictures);
  const sizes = new Map();
  const note = (name, size) => sizes.set(name, Math.max(size, sizes.get(name) ?? 0));
  for (const node of [...document.querySelectorAll(".frame, .overlay")].pop().querySelectorAll("*:not(svg *)")) {
    if (!node.offsetParent) continue;
    const text = [...node.childNodes].find((child) => child.nodeType === Node.TEXT_NODE && /\p{L}/u.test(child.data));
    if (text) note(`“${text.data.slice(0, 24)}”`, parseFloat(getComputedStyle(node).fontSize));
    if (node.matches(PICTURES)) note(`${node.classList[0] ?? "token"}${node.closest(".board") ? " on the board" : ""}`, node.offsetWidth);
  }
  return sizes;
}

async function shrunkByLargePrint(screen, pictures) {
  const [usual, large] = [await sizesOn(screen, pictures, false), await sizesOn(screen, pictures, true)];
  return [...large].filter(([name, size]) => size < usual.get(name))
    .map(([name, size]) => `smaller in large print: ${name} ${usual.get(name)} to ${size}`);
}

function isInView(node) {
  const box = node.getBoundingClientRect();
  const holds = (room) =>
    box.top >= room.top - 1 && box.bottom <= room.bottom + 1 && box.left >= room.left - 1 && box.right <= room.right + 1;
  for (let parent = node.parentElement; parent !== document.body; parent = parent.parentElement) {
    const clips = parent.id === "app" || getComputedStyle(parent).overflowY !== "visible";
    if (clips && !holds(parent.getBoundingClientRect())) return false;
  }
  const onTop = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
  return box.height > 0 && (node.contains(onTop) || Boolean(onTop?.closest(".fan")));
}

function isTooSmall(node) {
  const least = node.dataset.cell ? LEAST_CELL : LEAST_TARGET;
  return node.offsetParent && Math.min(node.offsetWidth, node.offsetHeight) < least;
}

function waitsForLongNotice(node) {
  const notice = node.closest("aside > button")?.previousElementSibling;
  return notice?.matches(".table-notice") && notice.offsetHeight > ONE_LINE && node.getBoundingClientRect().left > innerWidth;
}

function isCut(node) {
  return node.scrollWidth > node.clientWidth;
}

function showsTooLittle(node) {
  return isCut(node) && node.clientWidth < 40;
}

/** The same number of rows could be shorter. */
function wrapsUnevenly(node) {
  const cards = [...node.querySelectorAll(".card")];
  const rows = [...Map.groupBy(cards, (card) => card.offsetTop).values()];
  return rows.some((row) => row.length > Math.ceil(cards.length / rows.length));
}

/** A word that lies on two lines, or that sticks out of the page. */
function breaksAWord(node) {
  const range = new Range();
  return [...node.childNodes].filter((child) => child.nodeType === Node.TEXT_NODE).some((text) =>
    getComputedStyle(node).textOverflow !== "ellipsis" &&
    [...text.data.matchAll(/[\p{L}\d]+/gu)].some((word) => {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const boxes = [...range.getClientRects()];
      return boxes.some((box) => box.top > boxes[0].top + 2 || box.right > innerWidth + 1 || box.left < -1);
    })
  );
}
