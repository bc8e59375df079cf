/**
 * Each version of each copy of the site has a cache of its own: one origin may serve several copies.
 * @param {string} folder The site's absolute URL, ending in a slash.
 * @param {string} version
 */
export const cacheName = (folder, version) => `nonsingular:${new URL(folder).pathname} ${version}`;
