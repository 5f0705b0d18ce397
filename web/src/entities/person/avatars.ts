/** The site's own avatars, drawn by `npm run art`. */
export const AVATAR_PATHS: readonly string[] = Array.from(
  { length: 12 },
  (_, index) => `/art/avatars/${index + 1}.webp`,
);
