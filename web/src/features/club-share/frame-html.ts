import escape from 'escape-html';

/** Room for about three dates. The rest scroll. */
export const FRAME_HEIGHT = 480;

/** The HTML that puts a page into someone's website. */
export function frameHtml(address: string, title: string): string {
  const style = 'width:100%;max-width:720px;border:0;border-radius:16px';
  return `<iframe src="${escape(address)}" title="${escape(title)}" height="${FRAME_HEIGHT}" style="${style}" loading="lazy"></iframe>`;
}
