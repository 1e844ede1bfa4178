// Anything that scrolls sideways, as wide formulas and tables do on a phone, takes the keyboard.
function markScrolling() {
  for (const box of document.querySelectorAll("article :is(div, span, pre, mjx-container, dt)")) {
    const scrolls = /auto|scroll/.test(getComputedStyle(box).overflowX);
    if (scrolls && box.scrollWidth > box.clientWidth) box.tabIndex = 0;
  }
}

window.pageReady = new Promise((loaded) => addEventListener("load", loaded))
  .then(() => Promise.all([MathJax.startup?.promise, window.explorersDrawn, document.fonts.ready]))
  .then(markScrolling);
addEventListener("resize", markScrolling);
addEventListener("toggle", markScrolling, { capture: true });

// Search quotes a page's source, in which a formula is TeX. Leave out all but the plainest.
addEventListener("DOMContentLoaded", () => {
  if (typeof Search === "undefined") return;
  const quote = Search.htmlToText;
  const plain = (_, tex) => (/[\\^_{]/.test(tex) ? "…" : tex);
  Search.htmlToText = (...page) => quote(...page).replace(/\\[([](.*?)\\[)\]]/gs, plain);
});
