/** Choosing which of a host's stores is this site's. `site/identity.py` gives a site its ids. */

/**
 * Return the store that one of the site's ids has used, or else that this address has, and remember it for both.
 * @param {string[]} ids
 */
export function storeName(ids) {
  const here = `ladderbox-address:${new URL(".", location.href).pathname}`;
  const keys = ids.map((id) => `ladderbox-id:${id}`);
  let name = ids[0];
  try {
    const known = keys.flatMap((key) => localStorage.getItem(key) ?? []);
    const last = localStorage.getItem(here);
    name = last !== null && known.includes(last) ? last : (known[0] ?? last ?? name);
    localStorage.setItem(here, name);
    for (const key of keys) localStorage.setItem(key, localStorage.getItem(key) ?? name);
  } catch {
    // The storage is full or refused, and the game says so at its first save.
  }
  return name;
}
