/** Imports that a server bundle leaves to functions/package.json. A table of data is bundled. */
export const PACKAGES: RegExp = /^(?![./]|[A-Z]:|.*\.json$)/;
