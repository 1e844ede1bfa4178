// Borrowing JupyterLab's kernel client and editor, without starting JupyterLab.
//
// JupyterLab's script offers its modules to each extension (webpack's "module federation"), and
// waits for them before it starts. live.py names this file as the only extension. It takes the
// offer and never answers, so the page has none of JupyterLab's commands, and no way to save.
window._JUPYTERLAB = {
  assets: {
    init(shared) {
      const borrow = async (name) => (await Object.values(shared[name])[0].get())();
      async function python() { // JupyterLab 4.4 offers this module only through its own list
        const { EditorLanguageRegistry } = await borrow("@jupyterlab/codemirror");
        const entry = EditorLanguageRegistry.getDefaultLanguages().find(({ name }) => name === "Python");
        return { pythonLanguage: (await entry.load()).language };
      }
      const load = (name) => (name === "@codemirror/lang-python" ? python() : borrow(name));
      dispatchEvent(new CustomEvent("jupyter-modules", { detail: load }));
      return new Promise(() => {});
    },
  },
};
