// A classic script, since Firefox paints before a module has run, and in old syntax, since it speaks to
// browsers that cannot read the rest.
(function (root) {
  // These came last to the oldest browsers that `scripts/browser-support.js` lists.
  if (!window.CSS || !CSS.supports("selector(:has(a))") || !CSS.supports("height", "1dvh")) {
    root.className = "too-old";
    return;
  }

  /** @param {string} key */
  function chosen(key) {
    try {
      var name = "mastermind:" + new URL(".", location.href).pathname + ":" + key;
      return JSON.parse(localStorage.getItem(name) || "null");
      // eslint-disable-next-line no-unused-vars -- The old syntax must name it.
    } catch (blocked) {
      return null;
    }
  }

  // `say.js` takes over from here, and finds its words on their way.
  var listed = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=languages]"));
  var script = /** @type {HTMLScriptElement} */ (document.currentScript);
  /** @param {string | null} wish A tag such as `es-MX`. */
  function offered(wish) {
    var start = (wish + "-").toLowerCase().replace("_", "-");
    /** @param {string} tag */
    function fits(tag) {
      return start.indexOf(tag.toLowerCase() + "-") === 0;
    }
    // The longest comes last, so that pt-BR wins over pt.
    return listed.content.split(" ").filter(fits).sort().pop();
  }
  var wishes = [new URLSearchParams(location.search).get("lang"), chosen("language")];
  root.lang = wishes.concat(navigator.languages).map(offered).filter(Boolean)[0] || "en";
  var words = document.createElement("link");
  words.rel = "preload";
  words.as = "fetch";
  words.crossOrigin = "anonymous";
  words.href = new URL("../words/" + root.lang + "/first.json", script.src).href;
  document.head.appendChild(words);

  // And `preferences.js` from here.
  var dark = chosen("dark");
  if (dark === null) dark = matchMedia("(prefers-color-scheme: dark)").matches;
  var asked = /[?&]theme=(light|dark)\b/.exec(location.search);
  if (asked && /[?&]embed=true/i.test(location.search)) dark = asked[1] === "dark";
  root.dataset.theme = dark ? "dark" : "light";
})(document.documentElement);
