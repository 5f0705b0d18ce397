/** Each upload is kept in three sizes: for a page, for a card or a chat's preview, and for a face. */
export const PICTURE_SIZES = ['large', 'small', 'tiny'] as const;

export type PictureSize = (typeof PICTURE_SIZES)[number];

const UPLOADED = /^(https?:\/\/[^/]+)\/api\/pictures\/([\da-f]{32})\/(large|small|tiny)\.jpg$/;

export function pictureUrl(siteUrl: string, id: string, size: PictureSize = 'large'): string {
  return `${siteUrl}/api/pictures/${id}/${size}.jpg`;
}

export function isPictureId(text: string): boolean {
  return /^[\da-f]{32}$/.test(text);
}

export function uploadedId(url: string): string | undefined {
  return UPLOADED.exec(url)?.[2];
}

/** Whether an address is that of a picture which was uploaded to this site. */
export function isUploadedTo(siteUrl: string, url: string): boolean {
  return UPLOADED.exec(url)?.[1] === siteUrl;
}

/** The address of an uploaded picture in another size. Any other address stays as it is. */
export function inSize(url: string, size: PictureSize): string {
  const [, siteUrl, id] = UPLOADED.exec(url) ?? [];
  return siteUrl && id ? pictureUrl(siteUrl, id, size) : url;
}
