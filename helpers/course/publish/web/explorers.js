// Swap each explorer's still picture for the live chart. If drawing fails, the picture stays.
async function drawExplorer(explorer) {
  const spec = JSON.parse(explorer.querySelector("script").textContent);
  if (spec.config?.font) spec.config.font += ", Korean"; // from fonts.css, as a last resort
  const holder = document.createElement("div");
  await vegaEmbed(holder, spec, { renderer: "svg", actions: false, defaultStyle: false });
  explorer.querySelector("img")?.remove();
  explorer.append(holder);
}

window.explorersDrawn = Promise.allSettled(
  [...document.querySelectorAll(".explorer")].map((explorer) =>
    drawExplorer(explorer).catch(console.error),
  ),
);
