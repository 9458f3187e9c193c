// Starts the engine, and listens. No rule of any game is in these scripts.

import { arrive, readAddress, stash, writeAddress } from "#scripts/address.js";
import { forgetTyping, onBeforeInput, onClick, onInput, onSubmit, play, present, sendTyping } from "#scripts/controls.js";
import { startEngine } from "#scripts/engine.js";
import { listenForGestures } from "#scripts/gestures.js";
import { onKey } from "#scripts/keys.js";
import { onToggle } from "#scripts/menus.js";
import { connect, goTo, refit, showForPaper, showForScreen, shownPlace, surface } from "#scripts/screen.js";

function listen() {
  surface.addEventListener("click", onClick);
  surface.addEventListener("beforeinput", onBeforeInput);
  surface.addEventListener("input", onInput);
  surface.addEventListener("submit", onSubmit);
  surface.addEventListener("toggle", onToggle, { capture: true });
  // Expanding the editor takes space from the picture.
  surface.addEventListener("toggle", refit, { capture: true });
  addEventListener("keydown", onKey);
  listenForGestures();
  addEventListener("popstate", () => {
    play("");
    forgetTyping();
    goTo(readAddress());
    // Only Explore has a way out of Present.
    if (!surface.querySelector("#explore")) present(false);
  });
  addEventListener("pagehide", () => {
    sendTyping();
    writeAddress(shownPlace);
    stash(shownPlace);
  });
  addEventListener("resize", refit);
  addEventListener("beforeprint", showForPaper);
  addEventListener("afterprint", showForScreen);
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || present(false));
}

const source = /** @type {HTMLElement} */ (document.getElementById("engine"));

// If the engine cannot start, the lesson stays as it is, under a line that says so.
startEngine(source.textContent ?? "").then(
  (engine) => {
    connect(engine);
    document.documentElement.classList.add("scripted");
    history.scrollRestoration = "manual";
    goTo(arrive());
    listen();
  },
  () => document.documentElement.classList.remove("starting"),
);
