// A Python editor, made from CodeMirror 6. It needs nothing else of the course's, and brings no
// colours: style `.cm-editor` and CodeMirror's `.tok-keyword`, `.tok-string` and so on.
//
//   const editor = await pythonEditor(load, { parent, source, label, onRun, onChange });
//
// `load(name)` gives a promise of one of CodeMirror's modules. Present borrows JupyterLab's, and a
// page with an import map passes `(name) => import(name)`. The result is an EditorView.
// Shift+Enter calls `onRun`. Tab indents, and Esc leaves the editor, so the keyboard is not trapped.
async function pythonEditor(load, { parent, source, label, onRun, onChange }) {
  const names = ["view", "commands", "language", "lang-python"].map((name) => `@codemirror/${name}`);
  const [{ EditorView, keymap }, commands, language, { pythonLanguage }, { classHighlighter }] =
    await Promise.all([...names, "@lezer/highlight"].map(load));
  const bind = (key, action) => ({ key, run: (editor) => (action(editor), true), stopPropagation: true });
  return new EditorView({
    parent,
    doc: source,
    extensions: [
      keymap.of([
        bind("Shift-Enter", () => onRun()),
        bind("Mod-Enter", () => onRun()),
        bind("Escape", (editor) => editor.contentDOM.blur()),
        commands.indentWithTab,
        ...commands.defaultKeymap,
        ...commands.historyKeymap,
      ]),
      commands.history(),
      pythonLanguage,
      language.indentUnit.of("    "),
      language.indentOnInput(),
      language.syntaxHighlighting(classHighlighter),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": label }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange(state.doc.toString())),
    ],
  });
}
