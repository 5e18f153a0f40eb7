// Finds the language that the game will ask for, so that its catalogue can load beside the runtime.
// The order is that of game/screens/language.py, which has the last word. In old syntax, so that a
// browser that is too old can say so in that language.
(function () {
  var script = /** @type {HTMLScriptElement} */ (document.getElementById("config"));
  var config = JSON.parse(script.text);
  var aliases = config.languages.aliases;
  var key = config.storagePrefix + "language";

  /** @param {() => unknown} read may throw, as blocked storage does */
  function attempt(read) {
    try {
      return String(read());
    } catch (_error) {
      return "";
    }
  }

  /** If need be without its last parts. @type {(wish: string) => string | undefined} */
  function spoken(wish) {
    var tag = wish.toLowerCase().replace(/_/g, "-");
    while (tag && typeof aliases[tag] !== "string") tag = tag.replace(/-?[^-]*$/, "");
    return aliases[tag];
  }

  /** @param {Record<string, string>} words */
  function showTooOld(words) {
    var section = /** @type {HTMLElement} */ (document.getElementById("unsupported"));
    section.lang = language;
    section.dir = "auto";
    section.querySelectorAll("[data-words]").forEach(function (part) {
      part.textContent = words[String(part.getAttribute("data-words"))];
    });
  }

  var wishes = [
    (/[#&]lang=([\w-]+)/i.exec(location.hash) || [])[1] || "",
    attempt(function () {
      return sessionStorage.getItem(key);
    }),
    attempt(function () {
      return JSON.parse(String(localStorage.getItem(key)).split("\n")[1]);
    }),
  ].concat(navigator.languages || []);
  var language = wishes.map(spoken).filter(Boolean)[0] || "en";
  document.body.setAttribute("data-first-language", language);

  if (language !== "en" && document.body.getAttribute("data-state") === "unsupported") {
    fetch(config.languages.tooOld)
      .then(function (reply) {
        return reply.json();
      })
      .then(function (byLanguage) {
        showTooOld(byLanguage[language]);
      })
      .catch(console.warn);
  }
})();
