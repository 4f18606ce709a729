// Keeps the page as the server says, and sends taps back. It knows no rule and no sentence.
"use strict";

const RETRY_MS = 400;
const SILENT_MS = 2500; // The server sends a pulse every second.
const WOKEN_MS = 1200;
const FRESH_MS = 350; // Nobody can have read a button that is newer than this.
const REPLACED = 4001;

const root = document.documentElement;
const page = document.getElementById("page");
const state = {};
const place = new URLSearchParams(location.search).get("at") ?? "";
let socket = null;
let heard = 0;
let changed = 0;
let usualPane = "";
let lastCall = "";
let touched = null;
let audio = null;

// Some browsers refuse storage in private mode.
function stored(key, value) {
  try {
    if (value === undefined) return localStorage.getItem(key);
    localStorage.setItem(key, value);
  } catch {
    return null;
  }
}

// Showing. Elements are changed in place, so that focus, typing and scrolling survive.

const OWN = new Set(["open", "aria-current"]);

function morph(old, fresh) {
  if (old.nodeName !== fresh.nodeName || old.id !== fresh.id) return old.replaceWith(fresh);
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && !OWN.has(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  if (old.hasAttribute("data-src")) return;
  if (old.nodeName === "OPTION") old.selected = fresh.hasAttribute("selected");
  const wanted = [...fresh.childNodes];
  const ids = new Set(wanted.map((each) => each.id));
  for (const child of [...old.children]) if (child.id && !ids.has(child.id)) child.remove();
  wanted.forEach((child, at) => {
    const there = old.childNodes[at];
    if (!there || (there.id && there.id !== child.id)) old.insertBefore(child, there ?? null);
    else morph(there, child);
  });
  while (old.childNodes.length > wanted.length) old.lastChild.remove();
}

function parsed(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content.firstChild;
}

function showPane(key) {
  root.dataset.showing = key;
  for (const button of page.querySelectorAll("[data-pane]")) {
    button.setAttribute("aria-current", button.dataset.pane === key);
  }
}

function show(news) {
  const hadFocus = page.contains(document.activeElement);
  Object.assign(state, news);
  if (news.link) stored("seat", news.link);
  if (news.link || news.language) {
    history.replaceState(null, "", `${news.link ?? location.pathname.split("/").pop()}?lang=${state.language ?? root.lang}`);
  }
  if (!state.order) return;
  root.lang = state.language;
  document.title = state.title;
  page.className = state.kind;
  for (const child of [...page.children]) if (!state.order.includes(child.id)) child.remove();
  state.order.forEach((id, at) => {
    const part = document.getElementById(id);
    if (!part) page.insertBefore(parsed(state[`#${id}`]), page.children[at] ?? null);
    else if (`#${id}` in news) morph(part, parsed(state[`#${id}`]));
  });
  showPane(news.pane && news.pane !== usualPane ? news.pane : root.dataset.showing);
  usualPane = state.pane;
  const name = page.querySelector("input[name=name]");
  if (name && !name.value && news.order) name.value = stored("name") ?? "";
  if (hadFocus && !page.contains(document.activeElement)) page.querySelector("#detail")?.focus({ preventScroll: true });
  if ("fresh" in news) changed = performance.now();
  // A scene in the middle of a turn does not call again.
  if (news.call && news.call !== lastCall) call();
  lastCall = state.call || lastCall;
  root.classList.add("online");
}

function call() {
  if (root.classList.contains("quiet") || !navigator.userActivation?.hasBeenActive && !audio) return;
  navigator.vibrate?.([120, 60, 120]);
  if (!audio) return;
  audio.resume();
  [660, 880, 1320].forEach((pitch, at) => {
    const start = audio.currentTime + at * 0.11;
    const tone = new OscillatorNode(audio, { frequency: pitch });
    const level = new GainNode(audio, { gain: 0 });
    level.gain.setValueAtTime(0.2, start);
    level.gain.exponentialRampToValueAtTime(0.001, start + 0.7);
    tone.connect(level).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.7);
  });
}

// Tapping. Nothing is queued while there is no connection.

function send(command, view = state.view) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ view, ...command }));
}

// A tap answers the view that was there when the finger came down.
addEventListener("pointerdown", () => (touched = { view: state.view }), true);
addEventListener("pointercancel", () => (touched = null), true);
addEventListener("keydown", () => (touched = null), true);

addEventListener("click", (event) => {
  const view = touched?.view;
  touched = null;
  audio ??= window.AudioContext && new AudioContext();
  navigator.wakeLock?.request().catch(() => {});
  const target = event.target.closest("button, circle[data-verb]");
  if (!target || target.getAttribute("aria-disabled") === "true") return;
  const { verb, key, amount, pane, commits } = target.dataset;
  if (pane) showPane(pane);
  else if (target.id === "sound") stored("quiet", root.classList.toggle("quiet") || "");
  else if (target.closest("#veil")) root.classList.remove("replaced");
  else if (verb && (commits === undefined || performance.now() - changed > FRESH_MS)) {
    send({ verb, key, amount: Number(amount ?? 0) }, view);
  }
});

addEventListener("change", ({ target }) => {
  if (target.dataset.verb) send({ verb: target.dataset.verb, key: target.value });
});

addEventListener("submit", (event) => {
  event.preventDefault();
  const fields = Object.fromEntries(new FormData(event.target));
  stored("name", fields.name);
  send({ verb: event.target.dataset.verb, place, ...fields });
});

addEventListener("toggle", async ({ target }) => {
  const drawer = target.open && target.querySelector("[data-src]:empty");
  const answer = drawer && (await fetch(drawer.dataset.src).catch(() => null));
  if (answer?.ok) drawer.innerHTML = await answer.text();
}, true);

// The connection. Browsers delay a socket after several have failed, so a plain request looks for the server first.

function status(link) {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), SILENT_MS);
  return fetch(link, { cache: "no-store", signal: giveUp.signal }).then((answer) => answer.status, () => 0);
}

function drop() {
  if (socket) socket.onmessage = socket.onclose = null;
  socket?.close();
  socket = null;
  root.classList.remove("online");
}

function connect() {
  heard = Date.now();
  socket = new WebSocket(location.href.split("#")[0].replace("http", "ws"));
  socket.onmessage = ({ data }) => {
    heard = Date.now();
    if (data !== "{}") show(JSON.parse(data));
  };
  socket.onclose = ({ code }) => {
    drop();
    root.classList.toggle("replaced", code === REPLACED);
  };
}

async function tend(patience = SILENT_MS) {
  if (socket && Date.now() - heard > patience) drop();
  if (socket || root.classList.contains("replaced")) return;
  const answer = await status(location.href);
  // A tunnel whose far end is down may say 404 too, and its page would not come back by itself.
  if (answer === 404 && (await status("static/coin.svg")) === 200) location.reload();
  else if (answer === 200 && !socket) connect();
}

async function begin() {
  root.classList.toggle("quiet", Boolean(stored("quiet")));
  root.classList.toggle("encrypted", location.protocol === "https:");
  // Whoever scans the code again goes back to their seat.
  const seat = page.classList.contains("join") && stored("seat");
  if (seat && (await status(seat)) === 200) history.replaceState(null, "", seat + location.search);
  connect();
  setInterval(tend, RETRY_MS);
  for (const woken of ["online", "pageshow", "visibilitychange"]) addEventListener(woken, () => tend(WOKEN_MS));
  addEventListener("offline", drop);
}

begin();
