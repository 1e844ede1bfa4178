// MathJax's settings. Everything it needs is in one file, and nothing here loads another.
window.MathJax = {
  tex: { packages: { "[-]": ["noundefined", "noerrors", "require", "autoload"] } },
  svg: { fontCache: "none" }, // so that a formula copied to the speaker view keeps its glyphs
  options: { enableMenu: false, ignoreHtmlClass: "tex2jax_ignore|mathjax_ignore" },
};
