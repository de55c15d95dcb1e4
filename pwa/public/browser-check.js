// Says plainly when a browser cannot run the app. It is ES5 and outside the bundle, which such a browser cannot parse.
(function () {
  /** @param {string} condition */
  function hasStyle(condition) {
    return typeof CSS !== "undefined" && Boolean(CSS.supports) && CSS.supports(condition);
  }

  // The newest features that the app uses. They set the versions below, and the target in vite.config.ts.
  var isRecent =
    "noModule" in document.createElement("script") &&
    typeof AbortSignal !== "undefined" &&
    "timeout" in AbortSignal && // Safari 16
    hasStyle("(height: 1dvh)") && // Chrome 108
    hasStyle("selector(:has(a))"); // Firefox 121
  if (isRecent && typeof WebAssembly === "object") return;

  var app = /** @type {HTMLElement} */ (document.getElementById("app"));
  var notice = document.createElement("main");
  notice.className = "stack";

  /**
   * @param {string} tag
   * @param {string} text
   */
  function add(tag, text) {
    var element = notice.appendChild(document.createElement(tag));
    element.textContent = text;
    return element;
  }

  if (isRecent) {
    add("h1", "This browser has WebAssembly turned off");
    add("p", "Trierarch needs it to run the rules on this phone.");
    add("p", "On an iPhone in Lockdown Mode, exclude this site under Website Settings. Otherwise try another browser.");
    add("p", "Without it you can still watch a battle, and make quick rolls while the server is in reach.");
    add("button", "Go on without it").onclick = function () {
      document.body.removeChild(notice);
      app.style.display = "";
    };
  } else {
    add("h1", "This browser is too old for Trierarch");
    add("p", "It needs Safari 16 (iOS 16 on an iPhone or iPad), Chrome 108 or Firefox 121, or anything later.");
    add("p", "Update it, or use another phone. You can also play from a paper roster, which the referee can print.");
  }
  app.style.display = "none";
  document.body.insertBefore(notice, app);
})();
