import type { PaletteOptions, SimplePaletteColorOptions } from '@mui/material/styles';
import type { EmbedTheme } from '@domain/pages/embed';
import { darkPalette, lightPalette } from '@/theme/palette';
import { RADIUS, TARGET } from '@/theme/tokens';
import { DISPLAY_FONT, TEXT_FONT } from '@/theme/typography';

function colours(scheme: EmbedTheme, palette: PaletteOptions): string {
  const main = (name: 'primary' | 'error') => (palette[name] as SimplePaletteColorOptions).main;
  const values = {
    page: palette.background?.default,
    card: palette.background?.paper,
    edge: palette.divider,
    ink: palette.text?.primary,
    soft: palette.text?.secondary,
    accent: main('primary'),
    bad: main('error'),
  };
  const properties = Object.entries(values).map(([name, value = '']) => `--${name}:${value}`);
  return `:root{color-scheme:${scheme};${properties.join(';')}}`;
}

const COLOURS = { light: colours('light', lightPalette), dark: colours('dark', darkPalette) };

const LAYOUT = `
*{box-sizing:border-box;margin:0}
body{padding:12px;background:var(--page);color:var(--ink);font:0.875rem/1.45 ${TEXT_FONT};overflow-wrap:anywhere}
main{display:flex;flex-direction:column;gap:10px;max-width:880px;min-height:calc(100vh - 24px);margin:auto}
h1,h2,.tile b{font-family:${DISPLAY_FONT};font-weight:700;letter-spacing:-0.01em;line-height:1.25}
h1{font-size:1.25rem}
h2{font-size:1.0625rem}
h1,h2,p{clip-path:inset(-0.3em)}
header{padding:2px 4px}
p{color:var(--soft)}
a{color:inherit;text-decoration:none}
:focus-visible{outline:2px solid var(--accent);outline-offset:2px}
ul{display:grid;gap:8px;padding:0;list-style:none}
li a,.note{border:1px solid var(--edge);border-radius:${RADIUS.surface};background:var(--card)}
li a{display:grid;grid-template-columns:48px minmax(0,1fr);gap:6px 12px;padding:12px}
li a:hover{border-color:var(--accent)}
.tile{display:grid;place-content:center;height:52px;border:1px solid var(--edge);border-radius:${RADIUS.control};text-align:center}
.tile small{color:var(--accent);font-size:0.6875rem;font-weight:700;letter-spacing:0.06em;text-transform:uppercase}
.tile b{font-size:1.375rem;line-height:1}
.when{display:flex;flex-wrap:wrap;column-gap:8px;font-size:0.8125rem}
.when :first-child{color:var(--ink)}
.state{display:flex;flex-wrap:wrap;grid-column:2;gap:4px 6px}
.state span{padding:3px 10px;border-radius:${RADIUS.control};background:color-mix(in srgb,currentColor 10%,transparent);font-size:0.8125rem;font-weight:600}
.state .open{color:var(--accent)}
.state .off{color:var(--bad)}
.called-off h2{color:var(--soft);text-decoration:line-through}
.note{display:grid;flex:1;place-content:center;gap:4px;padding:24px 16px;text-align:center;text-wrap:balance}
.club{display:flex;align-items:center;align-self:center;gap:8px;min-height:${TARGET}px;margin-top:auto;color:var(--accent);font-weight:600}
.club:hover{text-decoration:underline}
@media (max-width:339px){li a{grid-template-columns:minmax(0,1fr)}.tile{display:none}.state{grid-column:1}}
@media (min-width:560px){li a{grid-template-columns:48px minmax(0,1fr) auto;align-items:center}.state{flex-direction:column;grid-column:3;align-items:end}}
`;

/** The site's look in a few rules, since the embed has none of its components. */
export function embedStyles(theme: EmbedTheme | undefined): string {
  const either = `${COLOURS.light}@media (prefers-color-scheme:dark){${COLOURS.dark}}`;
  return (theme ? COLOURS[theme] : either) + LAYOUT;
}
