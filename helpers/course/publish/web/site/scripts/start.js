// Bring to life whatever this page holds.
function showProgress(line) {
  const names = line.dataset.names.split(" ");
  const show = () => {
    const passed = names.filter((name) => store.read(name).result?.verdict === "passed").length;
    const words = say("progress", { passed, total: names.length });
    const bar = element("progress", { value: passed, max: names.length, ariaHidden: "true" });
    line.replaceChildren(bar, words);
  };
  for (const name of names) store.watch(name, show);
}

document.querySelectorAll(".explorer").forEach((explorer) => whenNear(explorer, startExplorers));
if (SITE.runtime) {
  const imports = Object.fromEntries(Object.entries(SITE.modules).map(([name, path]) => [name, fromTop(path)]));
  document.head.append(element("script", { type: "importmap" }, JSON.stringify({ imports })));
  connectExercises();
  connectLab();
  document.querySelectorAll(".practice").forEach(connectPractice);
  document.querySelectorAll("a.notebook").forEach(connectDownload);
  document.querySelectorAll(".contents-list .passed").forEach(showProgress);
}
