// Runs before anything else, in syntax that old browsers read. It sets the theme so that the page
// does not flash, and explains why the game cannot start where the rest would fail in silence.
(function () {
  var root = document.documentElement;
  var words = JSON.parse(document.querySelectorAll("#words")[0].textContent || "");

  /** @param {string} text As in draw/words.js, which an old browser cannot load. */
  function say(text) {
    return words[text] || text;
  }

  /**
   * @param {string} reason
   * @param {boolean} canRetry
   */
  function stop(reason, canRetry) {
    if (root.hasAttribute("data-stopped")) return;
    root.setAttribute("data-stopped", "");
    root.setAttribute("data-engine", "failed");

    function explain() {
      var main = document.createElement("main");
      main.className = "stopped";
      main.appendChild(document.createElement("h1")).textContent = say("Raybox cannot start");
      main.appendChild(document.createElement("p")).textContent = reason;
      if (canRetry) {
        var retry = main.appendChild(document.createElement("button"));
        retry.className = "action primary";
        retry.setAttribute("data-action", "retry");
        retry.textContent = say("Retry");
        retry.onclick = function () {
          location.reload();
        };
      }
      document.body.appendChild(main);
    }
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", explain);
    else explain();
  }

  function hasModuleWorkers() {
    var asked = false;
    var options = Object.defineProperty({}, "type", {
      get: function () {
        asked = true;
        return "not a type"; // The constructor then throws, so no worker starts.
      }
    });
    try {
      new Worker("", options);
    } catch (_) {
      // As planned, or there are no workers at all.
    }
    return asked;
  }

  var isDark = window.matchMedia("(prefers-color-scheme: dark)").matches;
  try {
    var theme = JSON.parse(localStorage.getItem("raybox:view") || "").settings.theme;
    isDark = theme === "system" ? isDark : theme === "dark";
  } catch (_) {
    // A first visit, or storage is refused.
  }
  root.setAttribute("data-theme", isDark ? "dark" : "light");

  if (location.protocol === "file:") {
    stop(
      say(
        "Browsers do not run this game from a file. Serve its folder instead: run " +
          "“python -m http.server” there and open http://localhost:8000, " +
          "or upload the folder to any static host."
      ),
      false
    );
  } else if (
    !window.WebAssembly ||
    !hasModuleWorkers() ||
    !window.DecompressionStream ||
    !(window.CSS && CSS.supports("color", "color-mix(in srgb, red, blue)"))
  ) {
    stop(
      say(
        "This browser is too old, or has WebAssembly switched off. " +
          "Raybox needs Safari 16.4, Chrome 112 or Firefox 114, or newer."
      ),
      false
    );
  }

  window.addEventListener(
    "error",
    function (event) {
      var part = event.target;
      var isStyle =
        part instanceof HTMLLinkElement &&
        part.rel === "stylesheet" &&
        !("optional" in part.dataset);
      if (isStyle || part instanceof HTMLScriptElement) {
        stop(say("A part of the page did not download. Check your connection."), true);
      }
    },
    true
  );
})();
