// Starts the engine, and listens. No rule of any game is in these scripts.

import { arrive, readAddress, stash, writeAddress } from "#scripts/address.js";
import { forgetTyping, onClick, onInput, onSubmit, play, present, sendTyping } from "#scripts/controls.js";
import { startEngine } from "#scripts/engine.js";
import { listenForGestures } from "#scripts/gestures.js";
import { onKey } from "#scripts/keys.js";
import { connect, goTo, refit, showForPaper, showForScreen, shownPlace, surface } from "#scripts/screen.js";
import { showLines } from "#scripts/viewer.js";

function listen() {
  surface.addEventListener("click", onClick);
  surface.addEventListener("input", onInput);
  surface.addEventListener("submit", onSubmit);
  // Expanding a section in the side panel takes space from the code.
  surface.addEventListener("toggle", showLines, { capture: true });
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
