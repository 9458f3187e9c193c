// Keeps the page's state in its address and history, so that Back and Reload lose nothing.

/**
 * What an entry of the history holds. Only the link is in the address.
 * @typedef {{ link: string, draft: string }} Place
 */

/** Browsers allow only a few changes of address each second. */
const ADDRESS_PAUSE = 250;
const STASH = "gametree";

/** The most changes of address that can happen between the start of a reload and the page's unload. */
const LATE_WRITES = 4;

let addressTimer = 0;
/**
 * The addresses that were replaced last. A reload that is under way may have read any of them.
 * @type {string[]}
 */
let replaced = [];

/**
 * A sandboxed frame has no address and no storage.
 * @template T
 * @param {() => T} use
 */
function ifAllowed(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/**
 * @param {Place} place
 * @param {"pushState" | "replaceState"} how
 */
export function writeAddress({ link, draft }, how = "replaceState", scroll = scrollY) {
  clearTimeout(addressTimer);
  replaced = [...replaced, location.hash].slice(-LATE_WRITES);
  ifAllowed(() => history[how]({ draft, scroll }, "", `#${link.replace(/^#/, "")}`));
}

/**
 * A reload reads the address before the page is notified, so any newer state is saved in storage.
 * @param {Place} place
 */
export function writeAddressSoon(place) {
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => writeAddress(place), ADDRESS_PAUSE);
  stash(place);
}

/** @param {Place} place */
export function stash(place) {
  const addresses = [...replaced, location.hash, `#${place.link}`];
  ifAllowed(() => sessionStorage.setItem(STASH, JSON.stringify({ ...place, addresses, scroll: scrollY })));
}

/** @returns {Place & { scroll: number }} */
export function readAddress() {
  clearTimeout(addressTimer);
  return { draft: "", scroll: 0, ...history.state, link: location.hash };
}

/**
 * The page's state when it opens.
 * @returns {Place & { scroll: number }}
 */
export function arrive() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const kept = ifAllowed(() => JSON.parse(sessionStorage.getItem(STASH) ?? ""));
  const isReloaded = navigation?.type === "reload" && kept?.addresses?.includes(location.hash);
  return isReloaded ? kept : readAddress();
}
