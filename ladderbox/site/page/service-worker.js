/** Serves the site when there is no network. */
