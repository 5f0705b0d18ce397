import type { Club } from '../clubs/club';
import type { Category } from '../groups/categories';
import { coverPath, groupCoverPath } from '../groups/covers';
import type { Group } from '../groups/group';
import { inSize, isUploadedTo } from '../pictures/picture-address';

/** Always on this site: an outside image would tell its host who opened the mail. */
export interface MailPicture {
  url: string;
  /** A cover spans the mail. A badge is small and square. */
  shape: 'cover' | 'badge';
}

export function siteMailPicture(siteUrl: string, category: Category): MailPicture {
  return { url: siteUrl + coverPath(category), shape: 'cover' };
}

export function groupMailPicture(siteUrl: string, group: Group): MailPicture {
  const url = isUploadedTo(siteUrl, group.imageUrl)
    ? inSize(group.imageUrl, 'small')
    : siteUrl + groupCoverPath(group);
  return { url, shape: 'cover' };
}

export function clubMailPicture(siteUrl: string, { imageUrl }: Club): MailPicture {
  return isUploadedTo(siteUrl, imageUrl)
    ? { url: inSize(imageUrl, 'small'), shape: 'badge' }
    : siteMailPicture(siteUrl, 'site');
}
