// Run axe, which must be loaded, and list its serious findings. Its test of contrast is slow, and
// gives texts of one look the same verdict, so it is shown one text of each look.
async () => {
  // Half of a lesson's elements are the glyphs of its formulas. They hold nothing for axe to judge,
  // as screen readers are given MathML, so each formula is an empty box of its size meanwhile.
  const formulas = [...document.querySelectorAll("mjx-math[aria-hidden]:not(:has(a))")].filter((each) => !each.textContent);
  const boxes = formulas.map((formula) => {
    const box = formula.cloneNode(false);
    Object.assign(box.style, { width: `${formula.offsetWidth}px`, height: `${formula.offsetHeight}px` });
    return box;
  });
  formulas.forEach((formula, k) => formula.replaceWith(boxes[k]));

  const backdrop = (element) => {
    if (!element) return "";
    const { backgroundColor, backgroundImage, opacity } = getComputedStyle(element);
    const isClear = backgroundColor === "rgba(0, 0, 0, 0)" && backgroundImage === "none" && opacity === "1";
    return (isClear ? "" : backgroundColor + backgroundImage + opacity) + backdrop(element.parentElement);
  };
  const looks = new Set();
  for (const element of document.body.querySelectorAll("*")) {
    const hasWords = [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && /[\p{L}\p{N}]/u.test(node.data));
    const { color, fontSize, fontWeight } = getComputedStyle(element);
    const look = hasWords && element.checkVisibility() && [element.tagName, color, fontSize, fontWeight, backdrop(element)].join();
    element.toggleAttribute("data-contrast", Boolean(look) && !looks.has(look));
    looks.add(look);
  }
  axe.configure({ rules: [{ id: "color-contrast", selector: "[data-contrast]" }] });
  const { violations } = await axe.run({ resultTypes: ["violations"], preload: false }); // or it fetches styles again
  formulas.forEach((formula, k) => boxes[k].replaceWith(formula));
  return violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`);
}
