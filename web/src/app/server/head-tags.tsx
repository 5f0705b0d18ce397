import type { ReactNode } from 'react';
import type { Group } from '@domain/groups/group';
import type { Language } from '@domain/language/language';
import { FIRST_VIEW_ID, type FirstView } from '@domain/pages/first-view';
import { SITE } from '@domain/site';
import { coverPath } from '@/entities/category/cover-path';
import { isWebAddress } from '@/ui/web-address';
import { eventData } from './event-data';

const SUMMARY_LENGTH = 240;

function summary(group: Group, { t, format }: Language): string {
  const where = group.meetingType === 'online' ? t('preview.online') : group.location;
  const when = group.calledOff
    ? t('preview.calledOff')
    : format.moment(group.startsAt, group.timeZone);
  const letters = Array.from([when, where, group.description].join(' · ').replace(/\s+/g, ' '));
  return letters.slice(0, SUMMARY_LENGTH).join('') + (letters.length > SUMMARY_LENGTH ? '…' : '');
}

/** Chats show no vector pictures. */
const isRaster = (imageUrl: string) => isWebAddress(imageUrl) && !/\.svg($|[?#])/i.test(imageUrl);

function JsonScript({
  data,
  ...attributes
}: {
  data: object;
  type: string;
  id?: string;
}): ReactNode {
  // With no "<" in it, nothing that someone typed can end the element.
  const json = JSON.stringify(data).replaceAll('<', '\\u003c');
  return <script {...attributes} dangerouslySetInnerHTML={{ __html: json }} />;
}

interface Props {
  address: URL;
  view: FirstView;
  language: Language;
}

/** What chats and search engines read of a page. */
export function HeadTags({ address, view, language }: Props): ReactNode {
  const { group, list } = view;
  if (!group && !list) return <meta name="robots" content="noindex" />;

  const url = address.origin + address.pathname.replace(/(?<=.)\/$/, '');
  const title = group?.groupName ?? SITE.name;
  const description = group ? summary(group, language) : language.t('preview.site');
  const cover = address.origin + coverPath(group?.category ?? 'site');
  const image = group && isRaster(group.imageUrl) ? group.imageUrl : cover;
  return (
    <>
      <link rel="canonical" href={url} />
      <meta name="description" content={description} />
      <meta property="og:type" content="website" />
      <meta property="og:site_name" content={SITE.name} />
      <meta property="og:url" content={url} />
      <meta property="og:title" content={title} />
      <meta property="og:description" content={description} />
      <meta property="og:image" content={image} />
      <meta name="twitter:card" content="summary_large_image" />
      <meta name="twitter:title" content={title} />
      <meta name="twitter:description" content={description} />
      <meta name="twitter:image" content={image} />
      {group && <JsonScript type="application/ld+json" data={eventData(group, url, image)} />}
    </>
  );
}

/** The data for the browser to take the page over with. */
export function FirstViewScript({ view }: { view: FirstView }): ReactNode {
  return <JsonScript id={FIRST_VIEW_ID} type="application/json" data={view} />;
}
