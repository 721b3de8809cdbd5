/**
 * The browser's Back and its address, kept in step with the game. `navigation.py` is the other half.
 *
 * Below the title screen the page stands on one more entry of the history, which is there for Back to take.
 * Each of the page's entries has its depth as its state, so an entry with none is a link that was followed.
 */

export class Navigation {
  #events;
  /** @type {number} */
  #depth = history.state ?? 0;
  #fragment = location.hash;
  #returning = false;

  /** @param {import("../events.js").NavigationEvents} events */
  constructor(events) {
    this.#events = events;
    history.replaceState(this.#depth, "");
    window.addEventListener("popstate", () => this.#moved());
  }

  /** Bring the address and the history up to date with the screen. */
  follow() {
    if (this.#returning) return;
    // Someone who has only looked at the page can leave it at once.
    const hasPlayed = navigator.userActivation?.hasBeenActive ?? true;
    if (this.#depth === 0 && hasPlayed && this.#events.can_go_back()) {
      this.#show("");
      history.pushState(++this.#depth, "");
    }
    this.#show(this.#events.fragment());
  }

  #moved() {
    const [before, isNewFragment] = [this.#depth, location.hash !== this.#fragment];
    // A link to the very address that is showing takes that entry's place.
    this.#depth = history.state ?? before + Number(isNewFragment);
    this.#fragment = location.hash;
    history.replaceState(this.#depth, "");
    if (this.#returning) this.#returning = false;
    else if (this.#depth < before) this.#back();
    else if (isNewFragment) this.#events.followed_link(location.hash);
    this.follow();
  }

  #back() {
    if (!this.#events.can_go_back()) {
      history.go(-1 - this.#depth);
      return;
    }
    this.#events.go_back();
    if (this.#depth === 0 && this.#events.can_go_back()) {
      // A browser's Back skips a page that adds an entry with no new key or tap, so the old one is used again.
      this.#returning = true;
      history.forward();
    }
  }

  /** @param {string} fragment */
  #show(fragment) {
    if (fragment === this.#fragment) return;
    this.#fragment = fragment;
    history.replaceState(this.#depth, "", location.href.split("#")[0] + fragment);
  }
}
