import { ACCENT } from '../../domain/site-settings/accent';

// The colours of web/src/theme/palette.ts, as six digits because Outlook reads no other form.
const LIGHT = {
  page: '#fbf8f3',
  card: '#ffffff',
  edge: '#e8e2d9',
  ink: '#211c29',
  soft: '#635c6b',
  accent: ACCENT.light.main,
  onAccent: ACCENT.light.onMain,
  wash: ACCENT.light.mailWash,
};

const DARK: typeof LIGHT = {
  page: '#15131a',
  card: '#1f1c26',
  edge: '#332f3d',
  ink: '#f4f0ea',
  soft: '#b0a9ba',
  accent: ACCENT.dark.main,
  onAccent: ACCENT.dark.onMain,
  wash: ACCENT.dark.mailWash,
};

export const MAIL_WIDTH = 520;

// Outlook falls back to Times unless each cell names a font, and the first must be one it knows.
const FONT = "font-family:'Segoe UI',-apple-system,system-ui,Roboto,Helvetica,Arial,sans-serif";
const TEXT = `${FONT};overflow-wrap:anywhere;word-break:break-word`;

const LAYOUT = {
  page: 'margin:0;padding:0',
  preview: 'display:none;max-height:0;overflow:hidden;mso-hide:all',
  margin: 'padding:24px 12px 32px',
  column: `max-width:${MAIL_WIDTH}px;table-layout:fixed;text-align:left`,
  mark: 'margin-right:2px;border:0;vertical-align:middle',
  name: `${FONT};font-size:20px;font-weight:800;letter-spacing:-0.4px`,
  card: 'margin-top:16px;border:1px solid;border-radius:20px;border-collapse:separate;table-layout:fixed',
  cover: 'display:block;width:100%;max-height:220px;object-fit:cover;border-radius:19px 19px 0 0',
  badge: 'display:block;margin:0 0 18px;object-fit:cover;border-radius:18px',
  content: `${TEXT};padding:28px`,
  title: 'margin:0 0 16px;font-size:25px;line-height:1.2;letter-spacing:-0.5px;overflow:hidden',
  line: 'margin:0 0 16px;font-size:16px;line-height:1.5;overflow:hidden',
  block: 'margin:0 0 16px;border-collapse:separate;table-layout:fixed',
  facts: `${TEXT};padding:14px 16px 2px;border:1px solid;border-radius:14px`,
  quote: `${TEXT};padding:12px 16px 1px;border-left:3px solid;border-radius:4px 14px 14px 4px`,
  label: 'margin:0;font-size:13px;line-height:1.5;overflow:hidden',
  fact: 'margin:0 0 12px;font-size:16px;line-height:1.4;font-weight:600;overflow:hidden',
  note: 'margin:-10px 0 12px;font-size:13px;line-height:1.5;overflow:hidden',
  smallPrint: 'margin:16px 0 0;font-size:14px;line-height:1.5',
  quoted: 'margin:0 0 12px;font-size:16px;line-height:1.5;overflow:hidden',
  actions: 'margin-top:24px',
  buttonCell: `${FONT};border-radius:12px;mso-padding-alt:14px 24px`,
  button:
    'display:block;padding:14px 24px;font-size:16px;line-height:20px;font-weight:600;text-decoration:none',
  otherActions: 'margin:8px 0 -12px;text-align:center',
  footer: `${TEXT};padding:12px 0 0;text-align:center`,
  link: 'display:inline-block;padding:12px 8px;font-size:14px;line-height:20px',
};

export type Part = keyof typeof LAYOUT;

function colours(scheme: typeof LIGHT): Partial<Record<Part, string>> {
  const { page, card, edge, ink, soft, accent, onAccent, wash } = scheme;
  return {
    page: `background-color:${page}`,
    margin: `background-color:${page}`,
    name: `color:${ink}`,
    card: `background-color:${card};border-color:${edge}`,
    content: `color:${ink}`,
    facts: `background-color:${page};border-color:${edge};color:${ink}`,
    quote: `background-color:${wash};border-color:${accent};color:${ink}`,
    label: `color:${soft}`,
    note: `color:${soft}`,
    smallPrint: `color:${soft}`,
    buttonCell: `background-color:${accent}`,
    button: `color:${onAccent}`,
    link: `color:${soft}`,
  };
}

const LIGHT_COLOURS = colours(LIGHT);

/** A part's attributes. Its styles are inline, because many mail programs drop a style sheet. */
export function styled(part: Part): string {
  return `class="mail-${part}" style="${[LAYOUT[part], LIGHT_COLOURS[part]].filter(Boolean).join(';')}"`;
}

const darkRules = Object.entries(colours(DARK)).map(
  ([part, style]) => `.mail-${part}{${style.replaceAll(';', '!important;')}!important}`,
);

/** Only refinements, which a mail reads well without. */
export const STYLE_SHEET = `@media (max-width:480px){.mail-content{padding:22px 18px!important}.mail-title{font-size:22px!important}}
@media (prefers-color-scheme:dark){
${darkRules.join('\n')}
}`;
