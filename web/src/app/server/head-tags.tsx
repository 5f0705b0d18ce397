import type { ReactNode } from 'react';
import { plainDescription } from '@domain/descriptions/description';
import { filterParams, readFilters } from '@domain/discover/filters';
import { coverPath, groupCoverPath } from '@domain/groups/covers';
import type { Group } from '@domain/groups/group';
import type { Language } from '@domain/language/language';
import { FIRST_VIEW_ID, type FirstView } from '@domain/pages/first-view';
import type { ServerPage } from '@domain/pages/server-pages';
import { inSize } from '@domain/pictures/picture-address';
import { SITE } from '@domain/site';
import { isWebAddress } from '@/lib/web-address';
import { eventData } from './event-data';

const SUMMARY_LENGTH = 240;

function summarise(parts: string[]): string {
  const letters = Array.from(parts.filter(Boolean).join(' · ').replace(/\s+/g, ' '));
  return letters.slice(0, SUMMARY_LENGTH).join('') + (letters.length > SUMMARY_LENGTH ? '…' : '');
}

function summary(group: Group, { t, format }: Language): string {
  const where = group.meetingType === 'online' ? t('preview.online') : group.location;
  const when = group.calledOff
    ? t('preview.calledOff')
    : format.moment(group.startsAt, group.timeZone);
  return summarise([when, where, group.price, plainDescription(group)]);
}

/** Chats show no vector pictures. */
const previewImage = (url: string) =>
  isWebAddress(url) && !/\.svg($|[?#])/i.test(url) ? inSize(url, 'small') : null;

interface Preview {
  title: string;
  description: string;
  image: string;
}

type PreviewOf = (view: FirstView, language: Language, origin: string) => Preview | null;

const ofSite: PreviewOf = (_, { t }, origin) => ({
  title: SITE.name,
  description: t('preview.site'),
  image: origin + coverPath('site'),
});

/** How a link to each page shows in a chat. Null also keeps the page out of search engines. */
const PREVIEWS: Record<ServerPage, PreviewOf> = {
  home: ofSite,
  // A search comes without its list.
  'all-groups': (view, ...rest) => (view.list ? ofSite(view, ...rest) : null),
  discover({ discover }, { t }, origin) {
    if (!discover?.dates) return null;
    const { city } = discover;
    return {
      title: city ? t('discover.titleIn', { city: city.name }) : t('discover.title'),
      description: t('preview.discover'),
      image: origin + coverPath('site'),
    };
  },
  group({ group }, language, origin) {
    if (!group) return null;
    const image = previewImage(group.imageUrl) ?? origin + groupCoverPath(group);
    return { title: group.groupName, description: summary(group, language), image };
  },
  club({ club, list }, { t, format }, origin) {
    if (!club) return null;
    const next = list?.groups.find(({ calledOff }) => !calledOff);
    const description = summarise([
      t('clubs.memberCount', { count: club.memberCount }),
      next ? t('preview.next', { when: format.moment(next.startsAt, next.timeZone) }) : '',
      plainDescription(club),
    ]);
    const cover = origin + (next ? groupCoverPath(next) : coverPath('site'));
    return {
      title: club.name,
      description,
      image: previewImage(club.imageUrl) ?? cover,
    };
  },
};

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
  const preview = PREVIEWS[view.page](view, language, address.origin);
  if (!preview) return <meta name="robots" content="noindex" />;

  const url = address.origin + address.pathname.replace(/(?<=.)\/$/, '');
  // Some chats link to `og:url`, which must therefore keep Discover's filters.
  const filters = view.discover ? String(filterParams(readFilters(address.searchParams))) : '';
  const { title, description, image } = preview;
  const { group, club } = view;
  // A group by link keeps its preview, since a chat is where its link is shared.
  const unlisted = group ? group.visibility !== 'public' : club?.awaitsApproval;
  return (
    <>
      {unlisted ? <meta name="robots" content="noindex" /> : <link rel="canonical" href={url} />}
      <meta name="description" content={description} />
      <meta property="og:type" content="website" />
      <meta property="og:site_name" content={SITE.name} />
      <meta property="og:url" content={filters ? `${url}?${filters}` : url} />
      <meta property="og:title" content={title} />
      <meta property="og:description" content={description} />
      <meta property="og:image" content={image} />
      <meta name="twitter:card" content="summary_large_image" />
      <meta name="twitter:title" content={title} />
      <meta name="twitter:description" content={description} />
      <meta name="twitter:image" content={image} />
      {group && !unlisted && (
        <JsonScript type="application/ld+json" data={eventData(group, url, image)} />
      )}
    </>
  );
}

/** The data for the browser to take the page over with. */
export function FirstViewScript({ view }: { view: FirstView }): ReactNode {
  return <JsonScript id={FIRST_VIEW_ID} type="application/json" data={view} />;
}
