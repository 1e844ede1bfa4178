// A JupyterLab extension that needs no build step. jupyterlab-slideshow shows the slides; this
// adds the Present button and the course's look, and makes each key press reveal something.
(() => {
  const stylesheet = new URL("present.css", document.currentScript.src);
  const presenting = () => document.body.dataset.jpDeckMode === "presenting";
  const slideType = (cell) => cell.model.getMetadata("slideshow")?.slide_type;

  // A step is what one key press reveals. Return the first and last cell of each.
  function steps(notebook) {
    const found = [];
    notebook.widgets.forEach((cell, index) => {
      const type = slideType(cell);
      if (type === "skip" || type === "notes") return;
      if (type || !found.length) found.push({ first: index, last: index });
      else found.at(-1).last = index;
    });
    return found;
  }

  function move(notebook, by) {
    const all = steps(notebook);
    const now = Math.max(0, all.findLastIndex((step) => step.first <= notebook.activeCellIndex));
    if (!all[now + by]) return;
    notebook.activeCellIndex = all[now + by].last;
    const slides = all.filter((step) => slideType(notebook.widgets[step.first]) !== "fragment");
    const seen = slides.filter((step) => step.first <= notebook.activeCellIndex);
    notebook.parent.node.dataset.slideNumber = `${seen.length} / ${slides.length}`;
  }

  // A slide's code needs the cells before it, many of which no slide shows. Run those unseen.
  const cellsRun = new WeakMap(); // by kernel
  async function runOnSlide(app, panel) {
    await panel.sessionContext.ready;
    const kernel = panel.sessionContext.session?.kernel;
    const { widgets, activeCellIndex } = panel.content;
    if (kernel && panel.content.activeCell.model.type === "code") {
      if (!cellsRun.has(kernel)) {
        kernel.statusChanged.connect((_, status) => {
          if (status.endsWith("restarting")) cellsRun.set(kernel, 0);
        });
      }
      const done = cellsRun.get(kernel) ?? 0;
      for (const { model } of widgets.slice(done, activeCellIndex)) {
        if (model.type !== "code") continue;
        const code = model.sharedModel.getSource();
        kernel.requestExecute({ code, silent: true, stop_on_error: false, allow_stdin: false });
      }
      cellsRun.set(kernel, Math.max(done, activeCellIndex + 1));
    }
    await app.commands.execute("notebook:run-cell");
  }

  function onKey(app, event) {
    const panel = app.shell.currentWidget;
    const notebook = panel?.content;
    if (!presenting() || !notebook?.activeCell || !panel.node.contains(event.target)) return;
    const onControl = event.target.matches("input, select");
    const typing = notebook.mode === "edit" || event.target.matches("input[type=text], textarea");
    const forward = { ArrowRight: 1, ArrowDown: 1, PageDown: 1, " ": event.shiftKey ? -1 : 1 };
    const by = { ...forward, ArrowLeft: -1, ArrowUp: -1, PageUp: -1 }[event.key];

    if (event.key === "Enter" && (event.shiftKey || event.ctrlKey || event.metaKey)) {
      runOnSlide(app, panel);
    } else if (onControl && event.key.startsWith("Arrow")) {
      return event.stopImmediatePropagation(); // the control keeps the arrow keys
    } else if (by && !typing) {
      move(notebook, by);
    } else {
      return;
    }
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function onClick(app, event) {
    const arrow = event.target.closest(".jp-Deck-Remote button")?.outerHTML.match(/direction-(\w+)/);
    const notebook = app.shell.currentWidget?.content;
    if (arrow && notebook?.activeCell) {
      event.stopPropagation();
      move(notebook, ["forward", "down"].includes(arrow[1]) ? 1 : -1);
    }
    const choice = event.target.closest(".jp-Deck summary")?.parentNode;
    for (const other of choice?.parentNode.querySelectorAll(":scope > details") ?? []) {
      if (other !== choice) other.open = false;
    }
  }

  function activate(app) {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet" });
    document.head.append(Object.assign(link, { href: stylesheet }));
    addEventListener("keydown", (event) => onKey(app, event), { capture: true });
    addEventListener("click", (event) => onClick(app, event), { capture: true });
    new MutationObserver(() => {
      const cell = app.shell.currentWidget?.content?.activeCell; // after the slides, stay there
      if (!presenting()) setTimeout(() => cell?.node.scrollIntoView({ block: "center" }), 200);
    }).observe(document.body, { attributeFilter: ["data-jp-deck-mode"] });
    app.commands.addCommand("linreg:present", {
      label: "Present",
      caption: "Show this lesson as slides, from the selected cell. Esc leaves them.",
      describedBy: { args: { type: "object", properties: {} } },
      execute: async () => {
        const notebook = app.shell.currentWidget.content;
        if (!presenting()) move(notebook, 0); // off a cell that no slide shows
        await app.commands.execute("deck:toggle");
        notebook.activeCell?.node.focus();
      },
    });
  }

  const plugin = { id: "linreg-present:plugin", autoStart: true, activate };
  (window._JUPYTERLAB ??= {})["linreg-present"] = {
    init() {},
    get: async () => () => ({ __esModule: true, default: plugin }),
  };
})();
