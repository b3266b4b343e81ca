/**
 * Fetches the player's language and starts the client, or says why it cannot start.
 * It is built as a classic script in ES5, so that any browser can read it, and a file because the
 * Content-Security-Policy allows no inline script.
 */

import { storagePrefix } from "../kit/storage-prefix.js";

(function () {
  var PSEUDO = "en-XA";
  var folder = /** @type {HTMLScriptElement} */ (document.currentScript).src.replace(/[^/]*$/, "");
  var isShown = false;

  /** @type {import("./language.js").Language} Shared with kit/wording.js, which cannot be imported here. */
  var language = {
    tag: "en",
    names: LANGUAGE_NAMES,
    sentences: { en: {} },
    find: find,
    preferred: preferred,
    use: use,
  };
  window.quickbonesLanguage = language;

  /** @param {string} english Its key is the checksum that scripts/client/languages.py makes. */
  function find(english) {
    if (language.tag === "en") return undefined;
    var checksum = 0;
    english.replace(/[\ud800-\udbff]?[\s\S]/g, function (letter) {
      checksum = (checksum * 131 + (letter.codePointAt(0) || 0)) % 4294967291;
      return letter;
    });
    return language.sentences[language.tag][checksum.toString(16)];
  }

  /** The first of the browser's languages that is here, if only in another country's form. */
  function preferred() {
    var tags = Object.keys(language.names);
    var matches = (navigator.languages || [navigator.language]).map(function (wanted) {
      if (wanted === PSEUDO || tags.indexOf(wanted) >= 0) return wanted;
      return tags.filter(function (tag) {
        return tag.split("-")[0] === wanted.split("-")[0];
      })[0];
    });
    return matches.filter(Boolean)[0] || "en";
  }

  /** As kit/saved.js stores it. */
  function chosen() {
    var tag;
    try {
      tag = JSON.parse(localStorage.getItem(storagePrefix(localStorage) + "prefs") || "{}").language;
    } catch (_) {
      // Storage is switched off.
    }
    return Object.keys(language.names).indexOf(tag) >= 0 ? tag : preferred();
  }

  /**
   * @param {string} tag
   * @param {() => void} done If the language did not arrive, the old one stays.
   */
  function use(tag, done) {
    function finish() {
      if (language.sentences[tag]) language.tag = tag;
      document.documentElement.lang = language.tag;
      done();
    }
    if (language.sentences[tag]) return finish();
    var script = document.createElement("script");
    script.src = folder + "languages/" + tag + ".js";
    script.className = "optional";
    script.onload = script.onerror = finish;
    document.head.appendChild(script);
  }

  /**
   * Marks players' text, as in kit/wording.js. It is translated when it is shown.
   * @param {string} sentence
   */
  function marked(sentence) {
    return sentence;
  }

  /** @param {() => void} next Runs when both the language and the page are here. */
  function whenReady(next) {
    use(chosen(), function () {
      if (document.readyState !== "loading") return next();
      // Not DOMContentLoaded, which also waits for any deferred script that the page's host has added.
      document.addEventListener("readystatechange", function once() {
        document.removeEventListener("readystatechange", once);
        next();
      });
    });
  }

  /** By the newest features of the browserslist in package.json, because a browser's name for itself may be false. */
  function isNewEnough() {
    if (!window.CSS || !CSS.supports) return false;
    var isSafari16 = CSS.supports("container-type", "size");
    var isChrome108 = CSS.supports("height", "1dvh");
    var isFirefox115 = !CSS.supports("-moz-appearance", "none") || "toSorted" in [];
    return isSafari16 && isChrome108 && isFirefox115;
  }

  /**
   * @param {HTMLElement} parent
   * @param {string} tag
   * @param {string} text
   */
  function add(parent, tag, text) {
    var element = parent.appendChild(document.createElement(tag));
    element.textContent = String(find(text) || text);
    return element;
  }

  /**
   * @param {string} title
   * @param {string} detail
   * @param {string} [retry] The label of a button that reloads.
   */
  function show(title, detail, retry) {
    if (isShown) return;
    isShown = true;
    whenReady(draw.bind(null, title, detail, retry));
  }

  /** @type {typeof show} */
  function draw(title, detail, retry) {
    // The client may still start, and must not draw over this.
    /** @type {HTMLElement} */ (document.getElementById("app")).style.display = "none";
    var page = add(document.body, "main", "");
    page.className = "trouble";
    add(page, "h1", title);
    add(page, "p", detail);
    if (!retry) return;
    var button = add(page, "button", retry);
    button.className = "button primary";
    button.onclick = function () {
      location.reload();
    };
  }

  /**
   * Hosts and proxies add files of their own, even on our origin, and the game needs none of them.
   * @param {string} address
   */
  function isOurs(address) {
    return address.indexOf(folder) === 0;
  }

  /** @param {Event} event */
  function fileAtFault(event) {
    var element = event.target;
    if (event instanceof ErrorEvent) return event.filename;
    if (element instanceof HTMLScriptElement && element.className !== "optional") return element.src;
    return element instanceof HTMLLinkElement && element.rel === "stylesheet" ? element.href : "";
  }

  /** @param {Event} event A script's error, or a file that did not arrive. */
  function fail(event) {
    if (!isOurs(fileAtFault(event))) return;
    show(
      marked("Quickbones could not be loaded."),
      marked("Check the connection, and that Quickbones is still running. If that does not help, update this browser."),
      marked("Try again")
    );
  }

  if (!isNewEnough()) {
    show(
      marked("This browser is too old for Quickbones."),
      marked(
        "It needs Safari 16 (iOS 16), Chrome 108 or Firefox 115, or anything newer. Update it, or use another device."
      )
    );
    return;
  }

  addEventListener("error", fail, true);
  whenReady(function () {
    var waiting = document.querySelector(".slow-load");
    var note = marked("Loading Quickbones… If nothing happens, reload this page.");
    if (waiting) waiting.textContent = String(find(note) || note);
    var script = document.createElement("script");
    script.type = "module";
    script.src = folder + "main.js";
    script.onload = function () {
      // From here on, the client reports its own trouble.
      removeEventListener("error", fail, true);
    };
    // The page's style sheets may be later than that.
    document.querySelectorAll("link").forEach(function (link) {
      link.addEventListener("error", fail);
    });
    document.head.appendChild(script);
  });
})();
