// Move each control of an explorer in turn, and return the faults found.
async (explorer) => {
  const chart = explorer.querySelector("svg.marks");
  const controls = [...explorer.querySelectorAll(".vega-bind")];
  if (!chart || !controls.length) return ["dead explorer: it has no live chart with controls"];

  function moves(control) {
    const [first, ...others] = control.querySelectorAll("input, select");
    const set = (value) => () => {
      first.value = value;
      for (const kind of ["input", "change"]) first.dispatchEvent(new Event(kind, { bubbles: true }));
    };
    if (first.type === "range") return [first.min, first.max, first.value].map(set);
    if (first.options) return [...first.options, ...first.selectedOptions].map((o) => set(o.value));
    const inputs = [first, ...others];
    return [...inputs, inputs.find((input) => input.checked) ?? first].map((i) => () => i.click());
  }

  const faults = [];
  for (const control of controls) {
    const pictures = new Set([chart.innerHTML]);
    for (const move of moves(control)) {
      move(); // the last move puts the control back
      await new Promise((done) => setTimeout(() => requestAnimationFrame(done)));
      pictures.add(chart.innerHTML);
    }
    if (pictures.size === 1) faults.push(`dead explorer: "${control.innerText}" changes nothing`);
  }
  return faults;
};
