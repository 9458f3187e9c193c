// Keeps the page's state in its address and history, so that Back and Reload lose nothing.

/**
 * What an entry of the history holds. Only the link is in the address.
 * @typedef {{ link: string, draft: string }} Place
 */

/** Browsers allow only a few changes of address each second. */
const ADDRESS_PAUSE = 250;
const STASH = "gametree";

let addressTimer = 0;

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
  ifAllowed(() => history[how]({ draft, scroll }, "", `#${link.replace(/^#/, "")}`));
}

/** @param {Place} place */
export function writeAddressSoon(place) {
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => writeAddress(place), ADDRESS_PAUSE);
}

/** @returns {Place & { scroll: number }} */
export function readAddress() {
  clearTimeout(addressTimer);
  return { draft: "", scroll: 0, ...history.state, link: location.hash };
}

/**
 * Reload has read the address before the page hears of it, so what is newer goes beside it.
 * @param {Place} place
 * @param {string} address The one that Reload has read.
 */
export function leave(place, address) {
  writeAddress(place);
  const addresses = [address, location.href];
  ifAllowed(() => sessionStorage.setItem(STASH, JSON.stringify({ ...place, scroll: scrollY, addresses })));
}

/** @returns {Place & { scroll: number }} */
export function arrive() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const stash = ifAllowed(() => JSON.parse(sessionStorage.getItem(STASH) ?? ""));
  const isReloaded = navigation?.type === "reload" && stash?.addresses.includes(location.href);
  return isReloaded ? stash : readAddress();
}
