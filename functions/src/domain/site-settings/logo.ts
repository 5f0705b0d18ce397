/** Where the site's logo is served, and how it is shown. */
export interface Logo {
  light: string;
  dark: string;
  /** A PNG that can be read on any ground, for mail and the embed. */
  anywhere: string;
  /** In the header, in CSS pixels. */
  width: number;
  height: number;
  /** A wide logo is taken to spell the name, and stands in for it. */
  isWide: boolean;
}

/** Square, for a browser's tab. */
export const ICON_PATH = '/art/logo.webp';

/** The site's own mark. A build measures an operator's logo: see scripts/lib/inline-settings.ts. */
export const LOGO: Logo = {
  light: ICON_PATH,
  dark: ICON_PATH,
  anywhere: '/art/logo.png',
  width: 32,
  height: 32,
  isWide: false,
};
