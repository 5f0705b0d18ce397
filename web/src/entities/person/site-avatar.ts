import { AVATAR_PATHS } from './avatars';

/** The full address of one of the site's own avatars, other than the one in use. */
export function pickSiteAvatar(inUse = ''): string {
  const others = AVATAR_PATHS.filter((path) => !inUse.endsWith(path));
  const path = others[Math.floor(Math.random() * others.length)] ?? '';
  return new URL(path, window.location.origin).href;
}
