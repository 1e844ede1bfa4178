// Borrowing JupyterLab's kernel client and editor, without starting JupyterLab.
//
// JupyterLab's script offers its modules to each extension (webpack's "module federation"), and
// waits for them before it starts. live.py names this file as the only extension. It takes the
// offer and never answers, so the page has none of JupyterLab's commands, and no way to save.
window._JUPYTERLAB = {
  assets: {
    init(shared) {
      const load = async (name) => (await Object.values(shared[name])[0].get())();
      dispatchEvent(new CustomEvent("jupyter-modules", { detail: load }));
      return new Promise(() => {});
    },
  },
};
