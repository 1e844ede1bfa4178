// What all the site's scripts use. The page sets `SITE`, its settings, before they load.
const TOP = new URL(`../${SITE.top}`, document.currentScript.src);
export const fromTop = (path) => new URL(path, TOP).href;
const STATIC = document.currentScript.src;
export const fromStatic = (name) => new URL(name, STATIC).href;
const SMALLEST_FORMULA = 0.72; // of its natural size. One that is still too wide scrolls

// A sentence from website/words.py, with its fields filled in.
export const say = (key, fields = {}) => SITE.words[key].replace(/\{(\w+)\}/g, (_, name) => fields[name]);

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// Do something once, when the reader is within a screen of an element.
export function whenNear(target, action) {
  const observer = new IntersectionObserver((entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    observer.disconnect();
    action();
  }, { rootMargin: "100% 0px" });
  observer.observe(target);
}

export async function fetchText(address) {
  const response = await fetch(address, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response.text();
}

// Wide formulas shrink a little on a phone. Anything that still scrolls sideways takes the keyboard.
export function fitWidths(within = document) {
  const formulas = [...within.querySelectorAll("article .math mjx-math")];
  for (const formula of formulas) formula.style.fontSize = "";
  const room = formulas.map((formula) => (formula.closest(".math").clientWidth + 1) / formula.offsetWidth);
  formulas.forEach((formula, k) => {
    if (room[k] < 1) formula.style.fontSize = `${Math.max(SMALLEST_FORMULA, 0.98 * room[k])}em`;
  });
  for (const box of within.querySelectorAll("article :is(div, span, pre, mjx-container, dt)")) {
    if (box.scrollWidth <= box.clientWidth || box.closest(".cm-editor")) continue;
    if (/auto|scroll/.test(getComputedStyle(box).overflowX)) box.tabIndex = 0;
  }
}

window.pageReady = new Promise((loaded) => addEventListener("load", loaded))
  .then(() => window.MathJax?.startup?.promise)
  .then(() => document.body.offsetHeight && document.fonts.ready) // the layout asks for fonts
  .then(() => fitWidths());
addEventListener("resize", () => fitWidths());
addEventListener("toggle", (event) => fitWidths(event.target), { capture: true });
