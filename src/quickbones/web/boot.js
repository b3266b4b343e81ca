/**
 * Starts the client, or says why it cannot start. It is a classic script in ES5, so that any browser can read it.
 * It is a file because the Content-Security-Policy allows no inline script.
 */
(function () {
  var isShown = false;

  /**
   * Marks players' text, as in kit/wording.js, which cannot be imported here.
   * @param {string} sentence
   */
  function phrase(sentence) {
    return sentence;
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
    element.textContent = text;
    return element;
  }

  /**
   * @param {string} title
   * @param {string} detail
   * @param {string} [retry] The label of a button that reloads.
   */
  function show(title, detail, retry) {
    if (isShown) return;
    if (document.readyState === "loading") {
      document.addEventListener("DOMContentLoaded", show.bind(null, title, detail, retry));
      return;
    }
    isShown = true;
    // The client may still start, and must not draw over this.
    document.getElementsByTagName("main")[0].style.display = "none";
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

  /** @param {Event} event A script's error, or a script or style sheet that did not arrive. */
  function fail(event) {
    var isOurs = event instanceof ErrorEvent ? event.filename.indexOf(location.origin) === 0 : true;
    if (!isOurs) return;
    show(
      phrase("Quickbones could not be loaded."),
      phrase("Check the connection, and that Quickbones is still running. If that does not help, update this browser."),
      phrase("Try again")
    );
  }

  if (!isNewEnough()) {
    show(
      phrase("This browser is too old for Quickbones."),
      phrase(
        "It needs Safari 16 (iOS 16), Chrome 108 or Firefox 115, or anything newer. Update it, or use another device."
      )
    );
    return;
  }

  addEventListener("error", fail, true);
  document.addEventListener("DOMContentLoaded", function () {
    var script = document.createElement("script");
    script.type = "module";
    script.src = "web/main.js";
    script.onload = function () {
      // From here on, the client reports its own trouble.
      if (document.readyState === "complete") stopWatching();
      else addEventListener("load", stopWatching);
    };
    document.head.appendChild(script);
  });

  function stopWatching() {
    removeEventListener("error", fail, true);
  }
})();
