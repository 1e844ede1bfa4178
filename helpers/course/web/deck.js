// One answer to a question is open at a time, and is coloured by its first word.
document.querySelectorAll(".page.question").forEach((page, number) => {
  for (const choice of page.querySelectorAll("details")) {
    choice.name = `question-${number}`;
    choice.classList.toggle("right", /^Yes\b/.test(choice.querySelector("p")?.textContent));
  }
});

// A focused control keeps the arrow keys. Any other key, such as a clicker's, is the deck's.
addEventListener(
  "keydown",
  (event) => {
    const control = event.target.closest?.("input[type=range], input[type=radio]");
    if (!control || /^(Arrow|Home|End|Tab|Shift)/.test(event.key)) return;
    control.blur();
    if (event.key === "Escape") event.stopPropagation();
  },
  { capture: true },
);

async function start() {
  await Promise.all([MathJax.startup.promise, explorersDrawn]);
  if (new URLSearchParams(location.search).has("handout")) {
    document.documentElement.className = "handout print-pdf"; // laid out by deck.css alone
    document.querySelector("link[href$='reveal.css']").remove();
    return;
  }
  Reveal.on("slidechanged", () => document.activeElement.blur());
  await Reveal.initialize({
    width: 1280,
    height: 720,
    margin: 0,
    maxScale: 4,
    center: false,
    controls: matchMedia("(pointer: coarse)").matches,
    hash: true,
    hashOneBasedIndex: true,
    transition: "none",
    scrollActivationWidth: null,
    pdfSeparateFragments: false,
    plugins: [RevealNotes],
  });
}

window.deckReady = start();
