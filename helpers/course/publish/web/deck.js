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

function fits(content) {
  const inside = () =>
    content.scrollHeight <= content.clientHeight && content.scrollWidth <= content.clientWidth;
  const fitsOpen = (choice) => {
    choice.open = true;
    const answer = inside();
    choice.open = false;
    return answer;
  };
  return inside() && [...content.querySelectorAll("details:not([open])")].every(fitsOpen);
}

// Enlarge the type on slides that have space to spare. Type is never made smaller.
function spreadOut(page) {
  const longest = (pre) => Math.max(...pre.textContent.split("\n").map((row) => row.length));
  const columns = Math.max(1, ...[...page.querySelectorAll("pre")].map(longest));
  page.style.setProperty("--columns", columns);
  for (const room of [2, 1]) {
    page.dataset.room = room;
    if (fits(page.querySelector(".content"))) return;
  }
  delete page.dataset.room;
}

async function start() {
  const fonts = ["1em Course", "600 1em Course", "italic 1em Course", "1em Korean"];
  await Promise.allSettled([
    MathJax.startup.promise,
    explorersDrawn,
    ...fonts.map((font) => document.fonts.load(font, document.body.textContent)),
  ]);
  for (const page of document.querySelectorAll(".page:not(.title, :has(.picture))")) {
    page.parentNode.style.display = "block"; // a hidden slide has no size
    spreadOut(page);
    page.parentNode.style.display = "";
  }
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
    transition: "none",
    scrollActivationWidth: null,
    pdfSeparateFragments: false,
    plugins: [RevealNotes],
  });
}

window.deckReady = start();
